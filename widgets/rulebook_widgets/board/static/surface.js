// Takes the board's input before ipycanvas can, which would swallow scrolling and every key.
const SWALLOWED = ["mousedown", "mousemove", "mouseup", "mouseout", "wheel", "touchstart", "touchmove", "touchend"];
const BOARD_KEYS = ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "Enter", " "];
const DRAG_PIXELS = 8;

const darkScheme = matchMedia("(prefers-color-scheme: dark)");
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
const narrowScreen = matchMedia("(max-width: 480px)");

function listenToPointer(board, model, listen) {
  const ghost = Object.assign(document.createElement("div"), { className: "rt-ghost" });
  let pressed = null;
  const fraction = (event) => {
    const area = board.querySelector("canvas").getBoundingClientRect();
    return [(event.clientX - area.left) / area.width, (event.clientY - area.top) / area.height];
  };
  const dragged = (event) => Math.hypot(event.clientX - pressed.clientX, event.clientY - pressed.clientY) > DRAG_PIXELS;
  for (const type of SWALLOWED) listen(board, type, (event) => event.stopPropagation(), { capture: true, passive: true });
  listen(board, "pointerdown", (event) => (pressed = event.button === 0 ? event : null));
  listen(board, "pointermove", (event) => {
    if (!pressed || !model.get("draggable") || !dragged(event)) return;
    const [across, down] = fraction(event);
    Object.assign(ghost.style, { left: `${across * 100}%`, top: `${down * 100}%` });
    board.append(ghost);
  });
  listen(board, "pointerup", (event) => {
    if (pressed) model.send({ type: "point", from: fraction(dragged(event) ? pressed : event), to: fraction(event) });
  });
  for (const type of ["pointerup", "pointercancel", "pointerleave"]) {
    listen(board, type, () => {
      pressed = null;
      ghost.remove();
    });
  }
}

function attach(board, voice, model, listen) {
  Object.assign(board, { tabIndex: 0, role: "application", ariaLabel: model.get("label") });
  const canvas = board.querySelector("canvas");
  canvas.removeAttribute("tabindex");
  canvas.ariaHidden = "true";

  const fit = () => {
    const [width, height] = model.get("size");
    board.style.setProperty("--rt-board-width", `${width}px`);
    board.style.setProperty("--rt-board-ratio", width / height);
  };
  const announceShown = () => {
    const dark = getComputedStyle(board).getPropertyValue("--rt-scheme").trim() === "dark";
    model.send({ type: "shown", dark, still: reducedMotion.matches, narrow: narrowScreen.matches });
  };
  model.on("change:size", fit);
  model.on("msg:custom", (message) => {
    if (message.type === "painted") requestAnimationFrame(() => (board.dataset.ready = "true"));
    if (message.type === "say") {
      voice.textContent = message.text;
      board.dataset.cursor = message.place;
    }
  });
  listenToPointer(board, model, listen);
  listen(board, "keydown", (event) => {
    if (!BOARD_KEYS.includes(event.key) || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    event.stopPropagation();
    model.send({ type: "key", key: event.key });
  });
  listen(board, "blur", () => {
    delete board.dataset.cursor;
    model.send({ type: "leave" });
  });
  listen(darkScheme, "change", announceShown);
  listen(reducedMotion, "change", announceShown);
  fit();
  announceShown();
}

export default {
  render({ model, el }) {
    const life = new AbortController();
    const listen = (target, type, handler, options) => target.addEventListener(type, handler, { ...options, signal: life.signal });
    el.classList.add("rt-unseen");
    el.ariaLive = "polite";
    // A view is rendered before it is put into its box.
    (function whenPlaced() {
      const board = el.closest(".rt-board");
      if (board?.isConnected && board.querySelector("canvas")) attach(board, el, model, listen);
      else if (!life.signal.aborted) setTimeout(whenPlaced, 10);
    })();
    return () => life.abort();
  },
};
