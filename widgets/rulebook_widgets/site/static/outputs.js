// Puts each cell's output in its slot, and swaps the slot's stored picture for it once it answers clicks.
(() => {
  const waiting = new Set();

  for (const slot of document.querySelectorAll(".page-slot")) {
    const outputs = document.querySelectorAll(`script[data-for-cell="${slot.dataset.cell}"]`);
    slot.querySelector(".page-live").append(...outputs);
    if (outputs.length) waiting.add(slot);
  }

  const failure = document.getElementById("page-failure");
  for (const slot of document.querySelectorAll(".page-slot")) {
    if (waiting.has(slot)) continue;
    const still = slot.querySelector(".page-still");
    if (failure && still) still.querySelector(".page-waiting").replaceWith(failure.content.cloneNode(true));
    else slot.remove();
  }
  if (failure && !document.querySelector(".rt-fault")) document.getElementById("page").append(failure.content);

  function isLive(slot) {
    const live = slot.querySelector(".page-live");
    if (live.querySelector("script[data-for-cell]") || !live.offsetHeight) return false;
    if (live.querySelector(".jupyter-widgets-error-widget, .rt-fault")) return true;
    const shown = [...live.querySelectorAll(".rt-board")].filter((board) => board.offsetParent);
    if (shown.length) return shown.every((board) => board.dataset.ready === "true");
    // Until its model arrives a widget is a line of text, and a board's frame comes before the board.
    const empty = [...live.children].some((output) => output.matches(".jupyter-widgets") && !output.children.length);
    const table = live.querySelector(".rt-table");
    return !empty && !table?.offsetParent;
  }

  function followAnchor() {
    // The target may lie inside a widget, which was not there when the browser looked for it.
    const target = document.getElementById(decodeURIComponent(location.hash.slice(1)));
    if (!target?.closest(".page-live")) return;
    location.replace(location.hash);
    target.scrollIntoView();
  }

  function reveal() {
    for (const slot of waiting) {
      if (!isLive(slot)) continue;
      slot.querySelector(".page-still")?.remove();
      waiting.delete(slot);
    }
    if (waiting.size) return;
    changes.disconnect();
    sizes.disconnect();
    document.documentElement.dataset.live = "true";
    followAnchor();
  }

  const changes = new MutationObserver(reveal);
  const sizes = new ResizeObserver(() => requestAnimationFrame(() => waiting.size && reveal()));
  changes.observe(document.getElementById("page"), { childList: true, subtree: true, attributeFilter: ["data-ready"] });
  for (const slot of waiting) sizes.observe(slot.querySelector(".page-live"));
  reveal();
})();
