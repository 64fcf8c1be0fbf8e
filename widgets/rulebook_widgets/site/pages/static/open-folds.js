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

// A door that is opened low in the window is brought up, or what lies behind it would go unseen.
addEventListener("click", ({ target }) => {
  const door = target.closest?.(".rt-door > summary, .rt-drawer > summary")?.parentElement;
  if (!door || door.open || door.getBoundingClientRect().top < innerHeight / 2) return;
  const behavior = matchMedia("(prefers-reduced-motion)").matches ? "instant" : "smooth";
  requestAnimationFrame(() => door.scrollIntoView({ behavior }));
});
