// The browser's side of panel.py. The other scripts in this folder, morph.js and view.js are joined with it into one module.
const ANSWER_WITHIN_MS = 2500;
const LONGEST_WAIT_MS = 30000;
const LONGEST_HEAD_START_MS = 1000;

// One view of a panel. It shows the kernel's latest screen, and asks for it again whenever it may have missed one.
class PanelView {
  name = Math.random().toString(36).slice(2);
  sent = 0;
  answered = 0;
  // The numbers of the last message that the kernel has replied to in any way, and of the last report.
  heard = 0;
  lastReport = 0;
  probes = 0;
  // Another tab has stored something since the last report.
  hasNews = false;
  isReported = false;
  ready = new Promise((resolve) => (this.becomeReady = resolve));
  voice = Object.assign(document.createElement("div"), { className: "rt-unseen", ariaLive: "polite" });
  waiting = Object.assign(document.createElement("div"), { className: "rt-waiting", role: "status" });

  constructor(model, settings, canvas, el, signal) {
    Object.assign(this, { model, settings, canvas, signal, screen: model.get("screen") });
    this.storage = new BrowserStorage(settings.key, this.screen.wanted, settings.formerKey);
    this.panel = parsed(this.screen.html);
    this.viewpoint = new Viewpoint(this.panel);
    el.dataset.lmSuppressShortcuts = "true";
    el.append(this.panel, this.waiting);
    this.listen();
    this.draw();
    this.report();
    this.followFragment();
  }

  listen() {
    const { panel, canvas, signal } = this;
    const listen = (target, type, handler, options) => target.addEventListener(type, handler, { ...options, signal });
    const send = (message, buffers) => {
      this.send(message, buffers);
      this.watchResult(message);
    };
    const report = () => this.report();
    let turn = Promise.resolve();
    this.model.on("change:screen", () => {
      const screen = this.model.get("screen");
      this.store(screen);
      // The board's drawing comes just ahead of its screen, and is shown first: laying out the text can take a frame.
      turn = turn.then(() => canvas?.shown).then(() => signal.aborted || this.show(screen)).catch(reportError);
    });
    this.model.on("change:aside", () => signal.aborted || this.takeAside(this.model.get("aside")));
    // The live site passes on what was done to its pre-made screens.
    listen(panel, "rulebook-input", ({ detail: { input, onAnswer } }) => {
      this.onAnswer = onAnswer;
      (getComputedStyle(panel).visibility === "hidden" ? this.send.bind(this) : send)(input);
    });
    listen(panel, "rulebook-phones", () => this.report({ repaint: false }));
    this.showCopy = followCopy(panel, listen);
    listenToControls(panel, this.settings.mostBytes, listen, send);
    listen(panel, "click", (event) => offerPasting(event, panel, this.settings.otherWay));
    this.delayUnreadPresses = delayUnreadPresses(panel, listen);
    if (canvas) {
      listenToBoard(panel, canvas, listen, send);
      listen(canvas, "contextrestored", report);
    }
    this.storage.onChange(listen, () => {
      this.hasNews = true;
      this.passOnNews();
    });
    for (const query of ["(prefers-color-scheme: dark)", "(prefers-reduced-motion: reduce)"]) listen(matchMedia(query), "change", report);
    listen(document, "visibilitychange", () => document.hidden || report());
    listen(window, "hashchange", () => this.followFragment());
    // A link to the fragment that the address already has changes nothing, and so would go unheard.
    listen(panel, "click", ({ target }) => target.closest("a")?.getAttribute("href") === location.hash && this.followFragment());
    const connection = this.model.widget_manager.kernel?.connectionStatusChanged;
    const reconnected = (_, status) => status === "connected" && report();
    connection?.connect(reconnected);
    signal.addEventListener("abort", () => {
      connection?.disconnect(reconnected);
      for (const timer of [this.overdue, this.autoplay]) clearTimeout(timer);
    });
  }

  send(message, buffers) {
    if (this.hasNews) this.report({ repaint: false });
    if (this.sent === this.answered) this.expectAnswer(ANSWER_WITHIN_MS);
    clearTimeout(this.autoplay);
    this.post({ number: ++this.sent, screen: this.screen.number, stored: this.storage.stored, ...message }, buffers);
  }

  post(message, buffers) {
    try {
      this.model.send({ view: this.name, ...message }, undefined, buffers);
    } catch {
      // The kernel has gone. That is told like any other answer that doesn't come.
    }
  }

  // Only what the learner did may scroll the page. Typing does so only for a question, whose answers come below it.
  watchResult({ type, control, value }) {
    const pressed = control ? controlNamed(this.panel, control) : this.panel.querySelector(".rt-board");
    if (!pressed || type === "leave") return;
    if (pressed.type === "text" && !value) {
      if (pressed.dataset.prepares && pressed.value) this.showResult = () => this.viewpoint.makeRoomBelow(control);
      return;
    }
    const { situation } = this.screen;
    this.viewpoint.notePress(pressed);
    this.showResult = () => this.viewpoint.showAnswer(situation !== this.screen.situation);
  }

  expectAnswer(milliseconds) {
    clearTimeout(this.overdue);
    this.overdue = setTimeout(() => {
      this.waiting.textContent = this.settings.waiting;
      // Sending anything again would slow a slow link further. Replies come in order, so the probe's shows whether one was lost.
      this.post({ type: "probe", number: this.sent, probe: ++this.probes });
      this.expectAnswer(Math.min(2 * milliseconds, LONGEST_WAIT_MS));
    }, milliseconds);
  }

  // However much another tab stores, only one report of it is on its way at a time.
  passOnNews() {
    if (this.hasNews && this.heard >= this.lastReport) this.report({ repaint: false });
  }

  takeAside({ answers: [view, number], wanted }) {
    if (view !== this.name) return;
    const isLost = !wanted && this.heard < number;
    this.heard = Math.max(this.heard, number);
    if (wanted) this.storage.wanted = wanted;
    // A later report will have its own reply.
    if ((wanted || isLost) && this.lastReport <= number) this.report({ repaint: isLost });
  }

  report({ repaint = true } = {}) {
    [this.hasNews, this.lastReport] = [false, this.sent + 1];
    this.send({
      type: "report",
      ...this.storage.read(),
      bookmark: this.storage.bookmark,
      problem: this.storage.problem,
      mayForget: MAY_FORGET,
      phones: this.panel.querySelector("rt-phones")?.address,
      minutesEast: -new Date().getTimezoneOffset(),
      narrow: matchMedia("(max-width: 480px)").matches,
      still: matchMedia("(prefers-reduced-motion: reduce)").matches,
      dark: getComputedStyle(document.body).getPropertyValue("--rt-scheme").trim() === "dark",
      lacks: lackingIn(this.panel).map((section) => section.dataset.lacking),
      repaint,
    });
  }

  followFragment() {
    if (location.hash) this.send({ type: "fragment", text: location.hash.slice(1) });
  }

  store({ answers, wanted, writes, bookmark }) {
    this.storage.wanted = wanted;
    if (answers?.[0] === this.name) this.heard = answers[1];
    // Until the kernel has had this view's report, its screen knows nothing of what is stored here.
    this.isReported ||= answers?.[0] === this.name;
    if (!this.isReported) return;
    this.storage.bookmark = bookmark;
    if (this.storage.write(writes)) this.report({ repaint: false });
    this.passOnNews();
  }

  show(screen) {
    const [view, number] = screen.answers ?? [];
    const isAnswer = view === this.name;
    const hasMissed = screen.number > this.screen.number + 1 || (isAnswer && screen.lost);
    this.screen = screen;
    if (isAnswer) this.answered = number;
    this.draw();
    if (isAnswer && this.answered === this.sent && lackingIn(this.panel).length) this.report({ repaint: false });
    if (isAnswer) this.takeAnswer(screen);
    if (hasMissed && this.answered) this.report();
  }

  takeAnswer({ download: file, scroll, autoplay }) {
    const board = this.panel.querySelector(".rt-board");
    if (file) handOver(file, this.panel, this.settings.otherWay);
    if (scroll) {
      this.panel.scrollIntoView();
      this.showResult = null;
      board?.focus({ preventScroll: true });
    }
    if (this.answered < this.sent) return this.expectAnswer(ANSWER_WITHIN_MS);
    clearTimeout(this.overdue);
    this.waiting.textContent = "";
    fillFields(this.panel);
    this.showResult?.();
    this.showResult = null;
    // On its own page, a game, a question or a figure that was waiting in the browser comes up by itself.
    if (!this.panel.dataset.ready && this.panel.matches(".page-live :is(.rt-full, .rt-manual)") && !scrollY) this.showOnceSeen();
    if (autoplay) this.autoplay = setTimeout(() => this.send({ type: "press", control: autoplay.action, typed: {} }), autoplay.milliseconds);
    const { onAnswer } = this;
    requestAnimationFrame(() => {
      for (const part of [this.panel, board]) if (part) part.dataset.ready ??= "true";
      this.becomeReady();
      onAnswer?.();
    });
  }

  // The panel grows unseen behind its stored placeholder, and has no height until that goes.
  showOnceSeen() {
    if (this.signal.aborted) return;
    if (getComputedStyle(this.panel).visibility === "hidden") requestAnimationFrame(() => this.showOnceSeen());
    else showStage(this.panel);
  }

  draw() {
    const { panel, screen } = this;
    this.viewpoint.keepingStill(() => {
      keepingFocus(panel, () => morph(panel, parsed(screen.html)));
      if (fillLasting(panel, screen.lasting)) this.showCopy();
      const board = panel.querySelector(".rt-board");
      if (board) fillBoard(board, this.canvas, this.voice, screen.cursor);
    });
    this.delayUnreadPresses(screen.situation);
  }
}

async function startView({ model, el, host, signal }) {
  const settings = model.get("settings");
  const canvas = settings.canvas && (await canvasOf(model.widget_manager, settings.canvas));
  return new PanelView(await host.getModel(`anywidget:${settings.panel}`), settings, canvas, el, signal);
}

// A page's first panel has the browser and the kernel to itself until it answers clicks. The others start after that.
// Each panel may load its own copy of this module, so they share the wait through the window.
export default {
  async render(context) {
    if (window.rulebookHeadStart) {
      await window.rulebookHeadStart;
      if (!context.signal.aborted) await startView(context);
      return;
    }
    const first = startView(context);
    window.rulebookHeadStart = new Promise((end) => {
      setTimeout(end, LONGEST_HEAD_START_MS);
      first.then(({ ready }) => ready).then(() => requestAnimationFrame(() => setTimeout(end)), end);
    });
    await first;
  },
};
