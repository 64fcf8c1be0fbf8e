// The browser's side of panel.py.
const placeName = (model) => `rulebook-tutor:place:${model.get("key")}`;

// Keeping one's place is a convenience, so a browser that refuses is not reported.
function inTabStorage(use) {
  try {
    return use(sessionStorage);
  } catch {
    return null;
  }
}

function download({ name, text }) {
  const href = URL.createObjectURL(new Blob([text], { type: "text/plain;charset=utf-8" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 10000);
}

function listenToUploads(panel, model, listen) {
  listen("click", ({ target }) => {
    const handler = target.closest("button")?.className.match(/rt-upload-(\d+)/)?.[1];
    if (!handler) return;
    panel.querySelector("input[type=file]")?.remove();
    const input = Object.assign(document.createElement("input"), { type: "file", hidden: true });
    input.addEventListener("change", async () => {
      // One byte over the limit is enough for the kernel to refuse it.
      const content = await input.files[0].slice(0, model.get("most_bytes") + 1).arrayBuffer();
      model.send({ type: "file", handler: Number(handler) }, undefined, [content]);
    });
    panel.append(input);
    input.click();
  });
}

function setRoles(panel) {
  for (const region of panel.querySelectorAll(".rt-live:not([aria-live])")) region.ariaLive = "polite";
  for (const button of panel.querySelectorAll(".rt-button")) {
    button.removeAttribute("title");
    button.ariaPressed = button.classList.contains("rt-chosen") ? "true" : null;
    button.ariaKeyShortcuts = button.className.match(/rt-key-(\w+)/)?.[1] ?? null;
  }
}

function listenToShortcuts(panel, listen) {
  panel.dataset.lmSuppressShortcuts = "true";
  // A text box reports Enter before its change, so the kernel would act on the old text. Its keys don't bubble.
  listen("keydown", (event) => {
    if (event.key === "Enter" && !event.isComposing && event.target.matches("input")) event.target.dispatchEvent(new Event("change", { bubbles: true }));
  }, { capture: true });
  listen("keydown", (event) => {
    if (event.altKey || event.ctrlKey || event.metaKey || event.target.matches("input, select, textarea")) return;
    const button = /^[a-z]$/i.test(event.key) && panel.querySelector(`.rt-key-${event.key.toLowerCase()}`);
    if (!button) return;
    event.preventDefault();
    button.click();
  });
}

// After the first click another button may lie under the pointer, so the second goes nowhere at all.
function ignoreDoubleClicks(listen) {
  let pressedOnce = false;
  listen("click", (event) => {
    if (event.detail > 1 && pressedOnce) event.stopPropagation();
    else pressedOnce = Boolean(event.target.closest(".rt-once"));
  }, { capture: true });
}

// Returns what to call after the panel changes: it moves focus from a control that has gone to its neighbour.
function keepFocus(panel, listen) {
  let focused = null;
  let row = null;
  listen("focusin", (event) => {
    focused = event.target;
    row = focused.closest(".rt-buttons");
  });
  return () => {
    if (!focused || focused.isConnected || document.activeElement !== document.body) return;
    const heir = row?.querySelector(".rt-primary, button:last-child") ?? panel.querySelector(".rt-primary, .rt-board, button");
    heir?.focus({ preventScroll: true });
  };
}

// Returns what to call after the panel changes: while it is playing, it turns the page at a reader's pace.
function autoplay(panel) {
  let timer = null;
  return () => {
    clearTimeout(timer);
    if (!panel.querySelector(".rt-playing")) return;
    const letters = panel.querySelector(".rt-caption .rt-step span")?.textContent.length ?? 0;
    const pause = 900 + letters * (panel.lang === "ja" ? 75 : 32);
    timer = setTimeout(() => panel.querySelector(".rt-key-n")?.click(), pause);
  };
}

// What the reader has unfolded stays so when its HTML is replaced.
function keepUnfolded(panel, listen) {
  const unfolded = new Set();
  const nameOf = (details) => details.className.match(/rt-keep-\w+/)?.[0];
  listen("toggle", ({ target }) => nameOf(target) && unfolded[target.open ? "add" : "delete"](nameOf(target)), { capture: true });
  return () => unfolded.forEach((name) => panel.querySelector(`.${name}:not([open])`)?.setAttribute("open", ""));
}

function followFragment(panel, model, signal, listen) {
  const report = (hash) => hash && model.send({ type: "fragment", text: hash.slice(1) });
  addEventListener("hashchange", () => report(location.hash), { signal });
  // A link to the fragment that the address already has changes nothing, and so would go unheard.
  listen("click", ({ target }) => target.closest("a")?.getAttribute("href") === location.hash && report(location.hash));
  model.on("msg:custom", ({ type }) => {
    if (type !== "reveal") return;
    panel.scrollIntoView();
    panel.querySelector(".rt-board")?.focus({ preventScroll: true });
  });
  report(location.hash);
}

function attach(panel, model, signal) {
  const listen = (type, handler, options) => panel.addEventListener(type, handler, { ...options, signal });
  panel.lang = model.get("language");
  listenToShortcuts(panel, listen);
  ignoreDoubleClicks(listen);
  listenToUploads(panel, model, listen);
  followFragment(panel, model, signal, listen);
  const upkeep = [() => setRoles(panel), keepFocus(panel, listen), autoplay(panel), keepUnfolded(panel, listen)];
  const observer = new MutationObserver(() => upkeep.forEach((task) => task()));
  observer.observe(panel, { subtree: true, childList: true, attributeFilter: ["class"] });
  signal.addEventListener("abort", () => observer.disconnect());
  setRoles(panel);

  const cameBack = performance.getEntriesByType("navigation")[0]?.type !== "navigate";
  const text = inTabStorage((storage) => (cameBack ? storage.getItem(placeName(model)) : storage.removeItem(placeName(model))));
  if (text) model.send({ type: "restore", text });
  panel.dataset.ready = "true";
}

export default {
  initialize({ model }) {
    model.on("msg:custom", (message) => {
      if (message.type === "download") download(message);
      if (message.type === "remember") inTabStorage((storage) => storage.setItem(placeName(model), message.text));
    });
  },
  render({ model, el }) {
    const life = new AbortController();
    el.hidden = true;
    // A view is rendered before it is put into its box.
    (function whenPlaced() {
      const panel = el.closest(".rt-panel");
      if (panel) attach(panel, model, life.signal);
      else if (!life.signal.aborted) setTimeout(whenPlaced, 10);
    })();
    return () => life.abort();
  },
};
