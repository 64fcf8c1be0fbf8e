// Puts each cell's output in its slot, and swaps the slot's stored placeholder for it once it answers clicks.
(() => {
  const waiting = new Set();

  const results = document.getElementById("page-results")?.content;
  // The page was cut short. connection.js will say so.
  if (!results) return;
  for (const slot of document.querySelectorAll(".page-slot")) {
    const outputs = results.querySelectorAll(`[data-for-cell="${slot.dataset.cell}"]`);
    slot.querySelector(".page-live").append(...outputs);
    if (outputs.length) waiting.add(slot);
    else slot.remove();
  }

  // Until its model arrives, a widget's output holds a bare line of text; if it fails, it takes this class.
  const isRendered = (output) => output.matches(".jupyter-widgets, .lm-Widget:has(> *), [data-mime-type], .page-printed, .rt-fault");

  function isLive(slot) {
    const live = slot.querySelector(".page-live");
    if (![...live.querySelectorAll(":scope > * > *")].every(isRendered)) return false;
    if (live.querySelector(".jupyter-widgets-error-widget, .rt-fault")) return true;
    // A VBox is put on the page before its children are, and a panel's script fills it in later still.
    if (live.querySelector(".jp-OutputArea-output > .widget-box > div.lm-Widget:empty:not(.jupyter-widgets)")) return false;
    return [...live.querySelectorAll(".rt-panel")].every((panel) => panel.dataset.ready === "true");
  }

  function followAnchor() {
    // The target may lie inside a widget, which was not there when the browser looked for it.
    const target = document.getElementById(new URLSearchParams(`id=${location.hash.slice(1)}`).get("id"));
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
    document.documentElement.dataset.live = "true";
    followAnchor();
  }

  const changes = new MutationObserver(reveal);
  changes.observe(document.getElementById("page"), { childList: true, subtree: true, attributeFilter: ["data-ready", "class"] });
  reveal();
})();
