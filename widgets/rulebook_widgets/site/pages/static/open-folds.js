// A fold that was opened in a placeholder stays open when the live panel takes its place.
addEventListener("toggle", ({ target: fold }) => {
  const still = fold.closest(".page-still");
  if (!still || !fold.id) return;
  new MutationObserver((_, changes) => {
    if (still.isConnected) return;
    changes.disconnect();
    document.getElementById(fold.id)?.toggleAttribute("open", fold.open);
  }).observe(still.parentNode, { childList: true });
}, true);
