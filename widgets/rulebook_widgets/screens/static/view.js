// What the window shows after a press. The pressed control stays in its spot, and the page moves only to bring up an
// answer that would otherwise go unseen.
const NEWS = ".rt-verdict, .rt-refused, .rt-notice";

const topOf = (part) => part.getBoundingClientRect().top;
const bottomOf = (part) => part.getBoundingClientRect().bottom;
const controlNamed = (panel, name) => panel.querySelector(`[data-control="${CSS.escape(name)}"]`);

function isInWindow(part) {
  const { top, bottom } = part.getBoundingClientRect();
  return top < innerHeight - 10 && bottom > 10;
}

// The page, or in JupyterLab the notebook.
function scrollerOf(part) {
  const parent = part.parentElement;
  if (!parent || parent === document.body) return document.scrollingElement;
  return /auto|scroll/.test(getComputedStyle(parent).overflowY) && parent.scrollHeight > parent.clientHeight ? parent : scrollerOf(parent);
}

// Each control and notice, under a name that lasts from screen to screen.
function landmarks(panel) {
  return new Map([...panel.querySelectorAll("[data-control], .rt-notice")].map((part) => [part.dataset.control ?? part.textContent, part]));
}

// Scrolls as little as it can. Where they don't all fit, the later parts win.
function bringIntoView(parts) {
  for (const part of parts) part?.scrollIntoView({ block: "nearest", behavior: "instant" });
}

// Brings the dialogue out from under its dock. If it is taller than the window, the reading starts at the topmost of `firsts`.
function showDialogue(panel, firsts) {
  const dialogue = panel.querySelector(".rt-dialogue");
  if (bottomOf(dialogue) + 4 > innerHeight) dialogue.scrollIntoView({ block: "end", behavior: "instant" });
  for (const part of firsts) if (topOf(part) < 0) part.scrollIntoView({ block: "start", behavior: "instant" });
}

// A stage that is new is read from its top. Otherwise what was just said matters most.
function showStage(panel, { fromTop = true } = {}) {
  if (!panel.querySelector(".rt-stage")) return;
  const parts = (...names) => names.map((name) => panel.querySelector(`.rt-stage .rt-${name}`));
  bringIntoView(parts("tools", "heading", "glance", "mat"));
  showDialogue(panel, parts("caption", "actions"));
  if (fromTop) bringIntoView(parts("mat", "glance", "heading"));
}

// Scrolls by `distance`. Where the page begins or ends too soon, the panel is padded until its next screen.
function shiftPage(panel, distance) {
  const scroller = scrollerOf(panel);
  const wanted = scroller.scrollTop + distance;
  const spare = () => scroller.scrollHeight - scroller.clientHeight - wanted;
  if (wanted < 0) panel.style.paddingTop = `${parseFloat(getComputedStyle(panel).paddingTop) - wanted}px`;
  if (spare() < 0) {
    const ample = innerHeight - spare();
    panel.style.marginBottom = `${ample}px`;
    panel.style.marginBottom = `${ample - spare()}px`;
  }
  scroller.scrollTo({ top: wanted, behavior: "instant" });
}

// Decides what part of a panel the window shows.
class Viewpoint {
  // The latest press: the control's name, or none for the board, and what the panel had then.
  press = null;

  constructor(panel) {
    this.panel = panel;
  }

  notePress(pressed) {
    const isOnStage = Boolean(pressed.closest(".rt-stage"));
    this.press = { name: pressed.dataset.control, top: topOf(pressed), known: landmarks(this.panel), title: this.title, isOnStage };
  }

  get title() {
    return this.panel.querySelector(".rt-heading")?.firstChild?.textContent;
  }

  // The next question may have a button of the same name, but that one wasn't pressed.
  get pressed() {
    const { panel, press } = this;
    if (!press || (press.isOnStage && press.title !== this.title)) return null;
    return press.name ? controlNamed(panel, press.name) : panel.querySelector(".rt-board");
  }

  // Runs `redraw`, and then puts the control that was last pressed back where it was in the window.
  keepingStill(redraw) {
    const top = this.pressed && isInWindow(this.pressed) ? topOf(this.pressed) : null;
    redraw();
    const { panel, pressed } = this;
    if (top === null || !pressed) return;
    const drift = () => topOf(pressed) - top;
    // At the top of the page, a gap above the control's own block moves the least.
    const block = [".rt-dock", ".rt-actions, .rt-tray, .rt-side"].map((names) => pressed.closest(names)).find((it) => it?.offsetHeight);
    if (block && drift() <= -1 && scrollerOf(panel).scrollTop < -drift()) block.style.marginTop = `${-drift()}px`;
    if (Math.abs(drift()) >= 1) shiftPage(panel, drift());
    // A dock that has just begun to stick lies further down the page than it seemed.
    if (block?.matches(".rt-dock") && drift() >= 1) shiftPage(panel, bottomOf(block.parentElement) + 4 - bottomOf(block) + drift());
  }

  // For when the answer to the press is drawn. `hasMovedOn` says that the subject or the position is another.
  showAnswer(hasMovedOn) {
    const { panel, pressed, press } = this;
    const now = landmarks(panel);
    const fresh = [...now].filter(([name]) => !press.known.has(name)).map(([, part]) => part);
    if (!panel.querySelector(".rt-stage")) {
      const isAnotherPage = !pressed && (hasMovedOn || press.isOnStage || 2 * fresh.length >= now.size);
      if (isAnotherPage) this.showTop();
      else this.showOpened(fresh);
    } else if (press.isOnStage || hasMovedOn || (!pressed && press.title !== this.title)) {
      this.showOnStage(hasMovedOn, fresh);
    } else {
      this.showOpened(fresh);
    }
    const alerts = [...panel.querySelectorAll('[role="alert"]')];
    bringIntoView(alerts.filter((part) => fresh.includes(part) || (!press.isOnStage && !hasMovedOn)).slice(0, 1));
  }

  // Lifts a field that is still being typed in from the lower half of the window.
  makeRoomBelow(name) {
    const field = controlNamed(this.panel, name);
    if (field === document.activeElement && isInWindow(field) && topOf(field) > innerHeight / 2) {
      scrollerOf(this.panel).scrollBy({ top: topOf(field) - innerHeight / 6, behavior: "instant" });
    }
  }

  showTop() {
    if (topOf(this.panel) < 0 || topOf(this.panel) > innerHeight / 2) this.panel.scrollIntoView({ behavior: "instant" });
  }

  showOnStage(hasMovedOn, fresh) {
    const { panel, pressed, press } = this;
    const [caption, board] = [".rt-caption", ".rt-board"].map((part) => panel.querySelector(part));
    const fromTop = press.title !== this.title;
    if (!pressed || !isInWindow(pressed)) {
      showStage(panel, { fromTop });
    } else if (pressed === board) {
      // A tap that only chooses a piece is followed by another, so the board stays.
      if (hasMovedOn || caption.querySelector(NEWS)) showStage(panel, { fromTop });
    } else if (pressed.closest(".rt-dock")) {
      this.showPastDock(fresh.find((part) => part.closest(".rt-tray"))?.parentElement ?? caption);
    } else if (!press.isOnStage && pressed.matches("button") && topOf(pressed) > topOf(board)) {
      if (topOf(caption) < 0 || !isInWindow(board)) showStage(panel, { fromTop });
    }
  }

  // A dock at the window's foot stays there while the page moves under it. Any other moves only if it must.
  showPastDock(answer) {
    const { panel, pressed } = this;
    const scroller = scrollerOf(panel);
    const [top, before] = [topOf(pressed), scroller.scrollTop];
    showDialogue(panel, [answer]);
    if (Math.abs(topOf(pressed) - top) < 1) return;
    scroller.scrollTo({ top: before, behavior: "instant" });
    const dock = pressed.closest(".rt-dock");
    const foot = dock.offsetHeight ? Math.min(topOf(dock), innerHeight) : innerHeight;
    // What a tool says, such as a hint, comes at the caption's start.
    const isAbove = pressed.closest(".rt-tools") ? topOf(answer) < -1 : bottomOf(answer) < 48;
    if (isAbove || topOf(answer) > foot - 16) showDialogue(panel, [answer]);
  }

  // Brings up what a press has opened, such as a list or a question. A form's value opens nothing, though buttons may come.
  showOpened(fresh) {
    const { pressed, press } = this;
    if (!fresh.length || (pressed && (!pressed.matches(".rt-button") || fresh.some(isInWindow)))) return;
    const distance = (part, from) => Math.abs(topOf(part) - from);
    fresh.sort((one, other) => distance(other, press.top) - distance(one, press.top));
    const nearest = topOf(fresh.at(-1));
    bringIntoView(fresh.filter((part) => distance(part, nearest) < innerHeight / 2));
  }
}
