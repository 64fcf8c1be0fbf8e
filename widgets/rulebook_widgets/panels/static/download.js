// Hands a file to the learner.
function download({ name, text }) {
  const href = URL.createObjectURL(new Blob([text], { type: "text/plain;charset=utf-8" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 10000);
}

// Without a share sheet, or if the browser finds the press too long ago, the file is downloaded. Closing the sheet cancels.
async function share(file) {
  const files = [new File([file.text], file.name, { type: "text/plain" })];
  if (!navigator.canShare?.({ files })) return download(file);
  await navigator.share({ files }).catch((error) => error.name === "AbortError" || download(file));
}

function handOver(file) {
  (file.shares ? share : download)(file);
}
