// What the learner is told while the boards start: a bar that moves, or else a notice that says why not.
// unstarted.js has the same limit.
const LONGEST_SILENCE_MS = 30000;
// The rest of the bar is for starting Python.
const DOWNLOAD_SHARE = 0.8;
const byId = (id) => document.getElementById(id);

export class StartUp {
  hasFailed = false;
  #hasRun = false;
  // The learner has all that they need from pre-made screens, so the bar would only be in the way.
  #isQuiet = false;
  #loaded = 0;
  #silence = null;

  constructor(bytes) {
    this.bytes = bytes;
    addEventListener("pointerdown", ({ target }) => {
      if (!byId("page-failure").hidden || !target.closest?.(".page-still:not([data-premade])") || target.closest("a, summary")) return;
      byId("page-loading").hidden = byId("page-too-soon").hidden = this.#isQuiet = false;
    });
  }

  arrive() {
    this.#isQuiet = Boolean(document.querySelector("[data-premade]")) && !document.querySelector(".page-still:not([data-premade])");
    this.advance();
  }

  // For an input on a pre-made screen.
  showWait(isWaiting) {
    this.#isQuiet = !isWaiting;
    byId("page-too-soon").hidden = true;
    byId("page-loading").hidden = byId("page-held").hidden = !isWaiting || !byId("page-failure").hidden;
  }

  // Something has moved, so a start that seemed stuck is not.
  advance() {
    if (this.hasFailed) return;
    this.#tell(null);
    byId("page-loading").hidden &&= this.#hasRun || this.#isQuiet;
    byId("page-progress").value = DOWNLOAD_SHARE * Math.min(1, this.#loaded / this.bytes);
    this.#silence = setTimeout(() => this.#tell("slow"), LONGEST_SILENCE_MS);
  }

  count(bytes) {
    this.#loaded += bytes;
    if (!this.#hasRun) this.advance();
  }

  cellRan() {
    this.#hasRun = true;
    this.advance();
  }

  finish() {
    if (!this.hasFailed) this.#tell(null);
    byId("page-loading").hidden = true;
  }

  // The first failure is the cause of those that follow.
  fail(cause, reason = "other") {
    console.error(cause);
    if (this.hasFailed) return;
    this.hasFailed = true;
    this.#tell(reason);
    document.documentElement.toggleAttribute("data-stalled", true);
  }

  #tell(reason) {
    clearTimeout(this.#silence);
    window.tellWhyUnstarted(reason);
    if (reason) byId("page-loading").hidden = true;
  }
}
