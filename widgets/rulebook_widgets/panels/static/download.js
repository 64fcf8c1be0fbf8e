// Hands a file to the learner. Some browsers, such as those inside messengers, drop it without a word, and a page
// can't tell. So a file's text can also be copied out, and pasted in wherever a file is asked for.
function download({ name, text }) {
  // An iPhone would add ".txt" to the name of a text/plain file.
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 10000);
}

// Without a share sheet, or if the browser finds the press too long ago, the file is downloaded. Closing the sheet cancels.
async function share(file) {
  const files = [new File([file.text], file.name, { type: "text/plain" })];
  if (!navigator.canShare?.({ files })) return download(file);
  await navigator.share({ files }).catch((error) => error.name === "AbortError" || download(file));
}

// A folded offer at the window's foot, with a text field and one button. It goes at the next press elsewhere.
function offerOtherWay(panel, labels, way) {
  document.querySelector(".rt-other-way")?.remove();
  const offer = parsed(`<aside class="rt-other-way"><details><summary></summary><label><span></span>
    <textarea rows="4" spellcheck="false" autocapitalize="none"></textarea></label><button type="button" aria-live="polite"></button>
    </details><button type="button">×</button></aside>`);
  const [summary, label, field, button, cross] = offer.querySelectorAll("summary, span, textarea, button");
  [summary.textContent, label.textContent, button.textContent, cross.ariaLabel] = [labels[way], labels[`${way}-advice`], labels[`${way}-action`], labels.close];
  offer.lang = panel.lang;
  cross.onclick = () => offer.remove();
  addEventListener("pointerdown", function dismiss({ target }) {
    if (offer.contains(target)) return;
    offer.remove();
    removeEventListener("pointerdown", dismiss, true);
  }, true);
  panel.after(offer);
  return { offer, field, button };
}

function handOver(file, panel, labels) {
  (file.shares ? share : download)(file);
  const { field, button } = offerOtherWay(panel, labels, "copy");
  Object.assign(field, { value: file.text, readOnly: true });
  button.onclick = () => {
    field.focus();
    field.setSelectionRange(0, field.value.length);
    // The newer clipboard needs HTTPS, and a permission that browsers inside apps withhold.
    if (document.execCommand("copy")) button.textContent = labels.copied;
  };
}

// For a click on the panel, after controls.js has opened its file input.
function offerPasting({ target }, panel, labels) {
  if (!target.matches("[data-upload], [data-drop]") || target.ariaDisabled) return;
  const input = panel.parentElement.querySelector("input[type=file]");
  const { offer, field, button } = offerOtherWay(panel, labels, "paste");
  input.addEventListener("change", () => offer.remove());
  button.onclick = () => {
    if (!field.value.trim()) return field.focus();
    const pasted = new DataTransfer();
    pasted.items.add(new File([field.value], labels.pasted));
    input.files = pasted.files;
    input.dispatchEvent(new Event("change"));
  };
}
