// Answers from the screens of premade.py until a slot's panel is live, and then hands over to it.
// Each screen's bookmark is stored as the panel would store it, so the panel, or a reload, starts from there.
import {
  BOARD_KEYS, BrowserStorage, DRAG_PIXELS, Viewpoint, controlNamed, delayUnreadPresses, fillFields,
  followCopy, keepingFocus, listenToControls, morph, parsed, shiftPage, showStage, watchForDoubles,
} from "./panel-parts.js";

// A tap's click comes a moment after the finger is lifted.
const CLICK_FOLLOWS_MS = 100;
const LONGEST_PRESS_MS = 2000;

// What activities/learning/saved.py stores of learners' work.
const PROGRESS = { prefixes: [], exact: [], last_keys: { "learner:": 1 } };

const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

async function download(address) {
  const { body } = await fetch(address);
  return new Response(body.pipeThrough(new DecompressionStream("gzip"))).json();
}

function isWithin(outline, [x, y]) {
  const crossings = outline.filter(([x0, y0], index) => {
    const [x1, y1] = outline.at(index - 1);
    return y0 > y !== y1 > y && x < x0 + ((y - y0) * (x1 - x0)) / (y1 - y0);
  });
  return crossings.length % 2 === 1;
}

function isLead({ control, value, outlines = [] }, input) {
  if (input.type === "press") return control === input.control && value === input.value;
  return input.type === "point" && outlines.length > 0 && [input.from, input.to].every((point) => outlines.every((outline, index) => isWithin(outline, point) === !index));
}

export class PremadePanel {
  #screens = null;
  #runs = null;
  #screen = null;
  // Inputs that came before the screens did.
  #early = [];
  // The latest input that no screen answers. The learner has yet to see a reply, so another takes its place.
  #held = null;
  // Once the live panel has its bookmark: the inputs that were answered here since, which it has to catch up on.
  #owed = null;
  #isWaiting = false;
  #pressEnds = 0;
  #listening = new AbortController();

  // `onInput` hears whether each input has to wait for the engine.
  constructor(still, { key, address, mayStartLater }, onInput) {
    Object.assign(this, { still, onInput, panel: still.querySelector(".rt-panel") });
    this.storage = new BrowserStorage(key, PROGRESS);
    this.viewpoint = new Viewpoint(this.panel);
    this.#listen();
    const { bookmark } = this.storage;
    if (mayStartLater && (location.hash || (!bookmark && this.storage.read().keys.length))) {
      this.#giveUp();
      return;
    }
    // A tab that was further on is not shown the first screen meanwhile.
    if (bookmark) this.panel.style.visibility = "hidden";
    download(address).then((made) => this.#open(made, bookmark), () => this.#giveUp());
  }

  #listen() {
    const { panel } = this;
    const listen = (target, type, handler, options) => target.addEventListener(type, handler, { ...options, signal: this.#listening.signal });
    listenToControls(panel, 0, listen, (input) => this.#take(input));
    followCopy(panel, listen)();
    this.delayUnreadPresses = delayUnreadPresses(panel, listen);
    const isSecondHalf = watchForDoubles(panel, listen);
    let pressed = null;
    listen(panel, "pointerdown", (event) => {
      this.#pressEnds = performance.now() + LONGEST_PRESS_MS;
      pressed = event.button === 0 && event.isPrimary && event.target.closest(".rt-board") ? event : null;
    });
    for (const type of ["pointerup", "pointercancel"]) listen(window, type, () => (this.#pressEnds = Math.min(this.#pressEnds, performance.now() + CLICK_FOLLOWS_MS)));
    listen(panel, "pointerup", (event) => {
      const area = pressed && event.target.closest(".rt-board")?.firstElementChild.getBoundingClientRect();
      if (!area) return;
      const isDragged = Math.hypot(event.clientX - pressed.clientX, event.clientY - pressed.clientY) > DRAG_PIXELS;
      const share = ({ clientX, clientY }) => [(clientX - area.left) / area.width, (clientY - area.top) / area.height];
      if (isDragged || !isSecondHalf()) this.#take({ type: "point", from: share(isDragged ? pressed : event), to: share(event) });
      pressed = null;
    });
    // The keyboard's cursor is the engine's to draw.
    listen(panel, "keydown", (event) => {
      if (!event.target.matches(".rt-board") || !BOARD_KEYS.includes(event.key)) return;
      event.preventDefault();
      this.#take({ type: "key", key: event.key });
    });
  }

  #open({ screens, runs }, bookmark) {
    if (!this.still.isConnected || this.#owed) return;
    const screen = bookmark ? screens.find((each) => each.bookmarks.includes(bookmark)) : screens[0];
    if (!screen) return this.#giveUp();
    [this.#screens, this.#runs] = [screens, runs];
    this.#show(screen);
    if (this.panel.matches(":is(.rt-full, .rt-manual):has(.rt-stage)") && !scrollY) showStage(this.panel);
    this.still.dataset.answers = "true";
    for (const input of this.#early.splice(0)) this.#take(input);
  }

  // Only the engine knows where this tab is, or the screens didn't come. What is left is an ordinary placeholder.
  #giveUp() {
    this.#listening.abort();
    this.panel.style.visibility = "";
    delete this.still.dataset.premade;
    for (const control of this.panel.querySelectorAll("[data-control]")) control.disabled = true;
  }

  #take(input) {
    if (!this.#screen) {
      this.#early.push(input);
      return this.#tell(true);
    }
    if (input.type !== "press" && !this.#screen.hearsTaps) return this.#tell(Boolean(this.#held));
    const lead = this.#screen.leads.find((each) => isLead(each, input));
    this.#held = lead ? null : input;
    this.#tell(!lead);
    if (!lead) return;
    const screen = this.#screens[lead.to];
    if (this.#owed) this.#owed.push(input);
    else this.storage.bookmark = screen.bookmarks[0];
    this.viewpoint.notePress(this.#pressedBy(input, this.panel));
    this.#show(screen);
    this.viewpoint.showAnswer(false);
  }

  #tell(isWaiting) {
    this.#isWaiting = isWaiting;
    this.onInput(isWaiting);
  }

  #pressedBy({ control }, panel) {
    return control ? controlNamed(panel, control) : panel.querySelector(".rt-board");
  }

  #show(screen) {
    const { panel } = this;
    this.#screen = screen;
    const fresh = parsed(screen.html.map((run) => this.#runs[run]).join(""));
    if (screen.hearsTaps) fresh.querySelector(".rt-board").tabIndex = 0;
    this.viewpoint.keepingStill(() => keepingFocus(panel, () => morph(panel, fresh)));
    fillFields(panel);
    this.delayUnreadPresses(this.#screens.indexOf(screen));
  }

  // For just before the live panel starts, and reads its bookmark.
  stopBookmarking() {
    this.#owed = [];
  }

  // Brings the live panel to the screen that is shown, puts it in that one's place, and gives it what was waiting.
  async handOver(live) {
    const give = (input) => new Promise((onAnswer) => live.dispatchEvent(new CustomEvent("rulebook-input", { detail: { input, onAnswer } })));
    this.#owed.unshift(...this.#early.splice(0));
    while (live && this.still.isConnected && (this.#owed.length || this.#early.length || performance.now() < this.#pressEnds)) {
      const input = this.#owed.shift() ?? this.#early.shift();
      await (input ? give(input) : pause(20));
    }
    this.#listening.abort();
    if (!live || !this.still.isConnected) return;
    this.#swapFor(live);
    if (this.#held) give(this.#held);
    if (this.#isWaiting) this.#tell(false);
  }

  #swapFor(live) {
    const { panel, viewpoint } = this;
    const focused = panel.contains(document.activeElement) && document.activeElement.closest("[data-control], .rt-board");
    const folds = [...live.querySelectorAll("details")];
    panel.querySelectorAll("details").forEach(({ open }, index) => folds[index]?.toggleAttribute("open", open));
    const { pressed } = viewpoint;
    const twin = pressed && this.#pressedBy(pressed.dataset, live);
    const top = pressed?.getBoundingClientRect().top;
    this.still.remove();
    const drift = twin && top > 0 && top < innerHeight ? twin.getBoundingClientRect().top - top : 0;
    if (Math.abs(drift) >= 1) shiftPage(live, drift);
    if (focused) this.#pressedBy(focused.dataset, live)?.focus({ preventScroll: true });
  }
}
