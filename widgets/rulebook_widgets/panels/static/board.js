// Takes the board's input before ipycanvas can, which would swallow scrolling and every key.
const SWALLOWED = ["mousedown", "mousemove", "mouseup", "mouseout", "wheel", "touchstart", "touchmove", "touchend"];
const BOARD_KEYS = ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "Enter", " "];
const DRAG_PIXELS = 8;
const DOUBLE_TAP_PIXELS = 20;

// A window that is covered may have no frames, though it doesn't count as hidden.
const LONGEST_FRAME_MS = 50;

const nextFrameShown = () => new Promise((resolve) => {
  requestAnimationFrame(() => setTimeout(resolve));
  setTimeout(resolve, document.hidden ? 0 : LONGEST_FRAME_MS);
});

// The canvas's `shown` is a promise, kept once its latest drawing is on the screen.
async function canvasOf(manager, id) {
  const view = await manager.create_view(await manager.get_model(id));
  const { el } = view;
  // The event is ipycanvas's own, which tells its views to copy a finished drawing to the page.
  view.listenTo(view.model, "new-frame", () => (el.shown = nextFrameShown()));
  el.removeAttribute("tabindex");
  el.ariaHidden = "true";
  return el;
}

// Returns a test of whether the latest press is the second half of a double click or tap. The first half may have
// moved a piece there, or been on a button where the board now lies.
function watchForDoubles(panel, listen) {
  let [tap, isSecondHalf] = [null, false];
  listen(panel, "pointerup", (event) => (tap = event.pointerType === "touch" ? event : null), { capture: true });
  listen(panel, "pointerdown", ({ clientX, clientY, timeStamp }) => {
    isSecondHalf = tap && timeStamp < tap.timeStamp + DOUBLE_TAP_MS && Math.hypot(clientX - tap.clientX, clientY - tap.clientY) < DOUBLE_TAP_PIXELS;
  }, { capture: true });
  // Only a mouse's own events count its clicks, at the speed that its user has set.
  listen(panel, "mousedown", ({ detail }) => (isSecondHalf = detail > 1), { capture: true });
  return () => isSecondHalf;
}

function listenToBoard(panel, canvas, listen, send) {
  const ghost = Object.assign(document.createElement("div"), { className: "rt-ghost" });
  const card = ghost.appendChild(document.createElement("canvas"));
  const isSecondHalf = watchForDoubles(panel, listen);
  let pressed = null;
  const fraction = (event) => {
    const area = canvas.getBoundingClientRect();
    return [(event.clientX - area.left) / area.width, (event.clientY - area.top) / area.height];
  };
  const gripAt = (event) => {
    const [x, y] = fraction(event);
    return JSON.parse(canvas.parentElement.dataset.grips ?? "[]").find(([left, top, right, bottom]) => left <= x && x <= right && top <= y && y <= bottom);
  };
  const lift = ([left, top, right, bottom]) => {
    [card.width, card.height] = [(right - left) * canvas.width, (bottom - top) * canvas.height];
    card.getContext("2d").drawImage(canvas, -left * canvas.width, -top * canvas.height);
    ghost.style.width = `${(right - left) * 100}%`;
    canvas.after(ghost);
  };
  const isDragged = (event) => Math.hypot(event.clientX - pressed.clientX, event.clientY - pressed.clientY) > DRAG_PIXELS;
  for (const type of SWALLOWED) {
    listen(panel, type, (event) => event.target === canvas && event.stopPropagation(), { capture: true, passive: true });
  }
  // A finger on a piece that can move drags it. Anywhere else it scrolls the page.
  listen(panel, "touchstart", (event) => {
    if (event.target === canvas && event.cancelable && event.touches.length === 1 && gripAt(event.touches[0])) event.preventDefault();
  }, { capture: true, passive: false });
  listen(canvas, "pointerdown", (event) => (pressed = event.button === 0 && event.isPrimary ? event : null));
  listen(canvas, "pointermove", (event) => {
    const grip = pressed && isDragged(event) && gripAt(pressed);
    if (!grip) return;
    if (!ghost.isConnected) lift(grip);
    const [across, down] = fraction(event);
    Object.assign(ghost.style, { left: `${across * 100}%`, top: `${down * 100}%` });
  });
  listen(canvas, "pointerup", (event) => {
    if (!pressed || (isSecondHalf() && !isDragged(event))) return;
    send({ type: "point", from: fraction(isDragged(event) ? pressed : event), to: fraction(event) });
  });
  for (const type of ["pointerup", "pointercancel", "pointerleave"]) {
    listen(canvas, type, () => {
      pressed = null;
      ghost.remove();
    });
  }
  listen(panel, "keydown", (event) => {
    if (event.target !== canvas.parentElement || !BOARD_KEYS.includes(event.key)) return;
    if (event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    event.stopPropagation();
    if (!event.repeat || event.key.startsWith("Arrow")) send({ type: "key", key: event.key });
  });
  listen(panel, "focusout", ({ target }) => target === canvas.parentElement && target.dataset.cursor && send({ type: "leave" }));
}

// Puts the canvas on the screen's board, and reads out where the keyboard's cursor is.
function fillBoard(board, canvas, voice, cursor) {
  if (canvas.parentElement !== board) board.append(canvas, voice);
  if (cursor) board.dataset.cursor = cursor.place;
  else delete board.dataset.cursor;
  if (voice.textContent !== (cursor?.label ?? "")) voice.textContent = cursor?.label ?? "";
}
