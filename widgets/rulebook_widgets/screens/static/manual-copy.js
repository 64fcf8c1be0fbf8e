// A reader's own copy of a manual, shown around its figures. It goes to localStorage and nowhere else, and is only
// ever written into the page as text. activities/manual/surroundings.py makes the form and the places for the text.
const COPY_FORMAT = 1;
// Many times a manual with a site's menus, and a small share of the storage that games and progress need.
const LONGEST_COPY = 200000;

// A saved web page is mostly scripts and styles.
const LARGEST_FILE = 5000000;

// What a saved web page says. A parsed document runs no script and fetches nothing.
function textOfWebPage(html) {
  const { body } = new DOMParser().parseFromString(html, "text/html");
  for (const unseen of body.querySelectorAll("script, style, noscript")) unseen.remove();
  for (const block of body.querySelectorAll("br, p, div, li, tr, h1, h2, h3, h4, h5, h6")) block.after("\v");
  return body.textContent.replace(/\v[ \t]*\n?/g, "\n");
}

// A file read in each encoding that editors save Japanese in, since a browser decodes only one that it is told.
function readingsOf(bytes) {
  const utf16 = { "255,254": "utf-16le", "254,255": "utf-16be" }[bytes.slice(0, 2).join()];
  const readings = (utf16 ? [utf16] : ["utf-8", "shift_jis", "euc-jp", "utf-16le", "utf-16be"]).map((name) => new TextDecoder(name).decode(bytes));
  return readings.filter((text) => !text.includes("\0"));
}

// Runs of lines as paragraphs and headings. Shift_JIS's ① to ⑳ are mended, since the figures have them.
function blocksOfCopy(lines, from, to, levelAt) {
  const blocks = [];
  let isOpen = false;
  for (let number = from; number < to; number++) {
    const text = lines[number].replace(/\ufffd([@-S])/g, (_, letter) => String.fromCharCode(0x2460 + letter.charCodeAt(0) - 64));
    const [level, hasText] = [levelAt(number), text.trim()];
    if (hasText && isOpen && !level) blocks.at(-1).append(`\n${text}`);
    else if (hasText) blocks.push(Object.assign(document.createElement(level ? `h${level + 1}` : "p"), { textContent: text, lang: "ja" }));
    isOpen = hasText && !level;
  }
  return blocks;
}

class ManualCopy {
  // A copy that could not be stored, which lasts as long as the page.
  static unsaved = new Map();
  // What "Forget" has just removed.
  forgotten = null;

  constructor(panel) {
    this.panel = panel;
  }

  get form() {
    return this.panel.querySelector(".rt-copy > [data-game]");
  }

  get key() {
    return `rulebook-tutor:manual:${this.form.dataset.game}`;
  }

  get outline() {
    return JSON.parse(this.form.dataset.outline);
  }

  // What storage holds: `written`, and from that `text`, or else why it can't be read.
  get stored() {
    let written = null;
    try {
      written = localStorage.getItem(this.key);
      if (written === null) return { written };
      const { format, text } = JSON.parse(written);
      if (format > COPY_FORMAT) return { written, problem: "newer" };
      if (format === COPY_FORMAT && typeof text === "string") return { written, text };
    } catch {}
    return { written, problem: written !== null && "damaged" };
  }

  store(written) {
    try {
      if (written === null) localStorage.removeItem(this.key);
      else localStorage.setItem(this.key, written);
    } catch (error) {
      return error.name === "QuotaExceededError" ? "full" : "blocked";
    }
  }

  tell(what, isGood = false) {
    const note = Object.assign(document.createElement("div"), { className: `rt-notice ${isGood ? "rt-good" : "rt-problem"}` });
    note.textContent = this.form.getAttribute(`data-told-${what}`);
    this.form.querySelector(".rt-live").replaceChildren(...(what ? [note] : []));
    return note;
  }

  // Of several readings of a file, the one that places the most figures is the right one.
  take(readings) {
    const { outline } = this;
    const usable = readings.filter((text) => text.length <= LONGEST_COPY).map((text) => ({ text, found: placeFigures(linesOfCopy(text), outline).figureLines.size }));
    const [best] = usable.sort((one, other) => other.found - one.found);
    const fault = !readings.length ? "not-text" : !readings[0].trim() ? "empty" : !best ? "too-large" : !best.found ? "not-the-manual" : this.stored.problem;
    if (fault) return this.tell(fault).scrollIntoView({ block: "nearest" });
    const failure = this.store(JSON.stringify({ format: COPY_FORMAT, text: best.text }));
    if (failure) ManualCopy.unsaved.set(this.key, { text: best.text, failure });
    else ManualCopy.unsaved.delete(this.key);
    this.forgotten = null;
    this.form.querySelector("textarea").value = "";
    this.form.querySelector("details").open = false;
    this.show();
    if (!failure) this.tell("kept", true);
    this.form.querySelector("summary").focus();
  }

  async open(input) {
    const [file] = input.files;
    if (!file) return;
    const textOf = /\.html?$/i.test(file.name) ? textOfWebPage : String;
    if (file.size > LARGEST_FILE) this.tell("too-large");
    else this.take(await file.arrayBuffer().then((content) => readingsOf(new Uint8Array(content)).map(textOf), () => []));
    input.value = "";
  }

  forget() {
    this.forgotten = { written: this.stored.written, unsaved: ManualCopy.unsaved.get(this.key) };
    ManualCopy.unsaved.delete(this.key);
    this.store(null);
    this.show();
    this.tell("forgotten", true);
    this.form.querySelector("summary").focus();
  }

  bringBack() {
    const { written, unsaved } = this.forgotten;
    const failure = written !== null && this.store(written);
    if (failure) return this.tell(failure);
    if (unsaved) ManualCopy.unsaved.set(this.key, unsaved);
    this.forgotten = null;
    this.show();
    this.form.querySelector("summary").focus();
  }

  show() {
    if (!this.form) return;
    const [stored, unsaved] = [this.stored, ManualCopy.unsaved.get(this.key)];
    const text = unsaved?.text ?? stored.text;
    const hasCopy = Boolean(unsaved) || stored.written !== null;
    for (const [name, isShown] of Object.entries({ "offer": !hasCopy, "change": hasCopy, "forget": hasCopy, "bring-back": !hasCopy && this.forgotten })) {
      this.form.querySelector(`[data-copy="${name}"]`).hidden = !isShown;
    }
    this.tell(unsaved?.failure ?? stored.problem);
    for (const heading of this.panel.querySelectorAll(".rt-our-heading")) heading.hidden = text !== undefined;
    const between = text === undefined ? [] : this.between(linesOfCopy(text));
    this.panel.querySelectorAll(".rt-copy-text").forEach((holder, index) => holder.replaceChildren(...(between[index] ?? [])));
  }

  // The text before each figure, and after the last. A figure whose passage is missing ends its section, under a note.
  between(lines) {
    const { outline } = this;
    const { figureLines, headings } = placeFigures(lines, outline);
    let from = 0;
    return [...outline.figures, Infinity].map((section, figure) => {
      const nextLine = [...figureLines].find(([each]) => each >= figure)?.[1] ?? lines.length;
      const laterHeadings = [...headings].filter(([line, each]) => each > section && line >= from).map(([line]) => line);
      const to = figureLines.get(figure) ?? Math.min(nextLine, ...laterHeadings);
      const blocks = blocksOfCopy(lines, from, to, (line) => outline.levels[headings.get(line)]);
      from = to;
      if (figureLines.has(figure) || section === Infinity) return blocks;
      return [...blocks, Object.assign(document.createElement("div"), { className: "rt-aside", textContent: this.form.dataset.toldUnplaced })];
    });
  }
}

// Works a panel's form for a copy, if it has or gets one. Returns what to call once the form and the text's places are there.
function followCopy(panel, listen) {
  const copy = new ManualCopy(panel);
  const presses = {
    "use": () => copy.take([copy.form.querySelector("textarea").value]),
    "open": () => copy.form.querySelector("input").click(),
    "forget": () => copy.forget(),
    "bring-back": () => copy.bringBack(),
  };
  listen(panel, "click", ({ target, detail }) => detail < 2 && !target.ariaDisabled && presses[target.dataset.copy]?.());
  listen(panel, "change", ({ target }) => target.matches(".rt-copy input") && copy.open(target));
  listen(window, "storage", ({ key }) => copy.form && [null, copy.key].includes(key) && copy.show());
  return () => copy.show();
}
