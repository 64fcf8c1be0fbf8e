// The browser's side of activities/storage.py.
const STORAGE_PREFIX = "rulebook-tutor:";
// Panels on one page get no storage events from each other.
const STORED_HERE = "rulebook-tutor-stored";
// Safari, whose engine every browser on an iPhone has, clears a site's storage after seven days of use
// without a visit, unless the site is on the home screen.
const MAY_FORGET = navigator.vendor.startsWith("Apple") && !navigator.standalone;

// Once for each tab, and only with something to lose, since Firefox puts the question to the learner.
function askForLastingStorage() {
  try {
    if (sessionStorage.getItem(`${STORAGE_PREFIX}asked-to-last`)) return;
    sessionStorage.setItem(`${STORAGE_PREFIX}asked-to-last`, "true");
    navigator.storage?.persist?.().catch(() => {});
  } catch {}
}

const sizeOf = (name, text) => (text === null ? 0 : name.length + text.length);
const put = (name, text) => (text === null ? localStorage.removeItem(name) : localStorage.setItem(name, text));

// Throws unless that many more characters fit. No browser tells how much room is left.
function demandRoom(characters) {
  localStorage.setItem("~", " ".repeat(characters - 1));
  localStorage.removeItem("~");
}

// Stores all of the texts, or throws and leaves storage as it was.
function storeTogether(texts, leavesFree) {
  const changes = Object.entries(texts).map(([key, text]) => {
    const name = STORAGE_PREFIX + key;
    const before = localStorage.getItem(name);
    return { name, text, before, growth: sizeOf(name, text) - sizeOf(name, before) };
  });
  const growth = changes.reduce((sum, change) => sum + change.growth, 0);
  // Other tabs would hear of a write that is taken back, and two that were both refused would wake each other for ever.
  if (growth > 0 && (changes.length > 1 || leavesFree)) demandRoom(growth + leavesFree);
  const attempt = () => {
    const made = [];
    try {
      for (const change of changes) {
        put(change.name, change.text);
        made.unshift(change);
      }
    } catch (error) {
      for (const { name, before } of made) put(name, before);
      throw error;
    }
  };
  // What is replaced goes last, unless its room is needed.
  changes.sort((a, b) => b.growth - a.growth);
  try {
    attempt();
  } catch {
    changes.reverse();
    attempt();
  }
}

class BrowserStorage {
  // "full" or "blocked", while something can't be stored.
  problem = "";
  // The numbers of the last screen's writes that are done.
  stored = [];

  constructor(key, wanted, formerKey) {
    this.bookmarkName = `${STORAGE_PREFIX}place:${key}`;
    this.formerName = formerKey && `${STORAGE_PREFIX}place:${formerKey}`;
    this.wanted = wanted;
  }

  watches = (name) => name === null || this.wanted.exact.some((key) => name === STORAGE_PREFIX + key) || [...this.wanted.prefixes, ...Object.keys(this.wanted.last_keys)].some((prefix) => name.startsWith(STORAGE_PREFIX + prefix));

  // The answer to what is wanted.
  read() {
    const { wanted } = this;
    let stored = [];
    try {
      stored = Object.entries(localStorage);
    } catch {}
    const ours = stored.filter(([name]) => name.startsWith(STORAGE_PREFIX)).map(([name, text]) => [name.slice(STORAGE_PREFIX.length), text]);
    const keys = ours.map(([key]) => key).sort();
    const texts = ours.filter(([key]) => wanted.exact.includes(key) || wanted.prefixes.some((prefix) => key.startsWith(prefix)));
    return {
      wanted,
      texts: Object.fromEntries(texts.map(([key, text]) => [key, text.toWellFormed()])),
      keys: Object.entries(wanted.last_keys).flatMap(([prefix, most]) => keys.filter((key) => key.startsWith(prefix)).slice(-most)),
      used: stored.reduce((sum, [name, text]) => sum + sizeOf(name, text), 0),
    };
  }

  // Says whether the kernel should hear at once how it went.
  write(writes) {
    const { stored: done, problem } = this;
    [this.stored, this.problem] = [[], ""];
    for (const { number, texts, leaves_free } of writes) {
      try {
        if (!done.includes(number)) storeTogether(texts, leaves_free);
        this.stored.push(number);
      } catch (error) {
        this.problem = error.name === "QuotaExceededError" ? "full" : "blocked";
      }
    }
    const stored = writes.filter(({ number }) => this.stored.includes(number));
    const names = stored.filter(({ number }) => !done.includes(number)).flatMap(({ texts }) => Object.keys(texts).map((key) => STORAGE_PREFIX + key));
    if (names.length) askForLastingStorage();
    if (names.length) dispatchEvent(new CustomEvent(STORED_HERE, { detail: { by: this, names } }));
    return problem !== this.problem || stored.some((write) => write.wants_receipt);
  }

  onChange(listen, report) {
    listen(window, "storage", ({ key }) => this.watches(key) && report());
    listen(window, STORED_HERE, ({ detail }) => detail.by !== this && detail.names.some(this.watches) && report());
  }

  // A bookmark is a convenience, so a browser that refuses is not reported.
  get bookmark() {
    try {
      return sessionStorage.getItem(this.bookmarkName) ?? (this.formerName ? sessionStorage.getItem(this.formerName) : null);
    } catch {
      return null;
    }
  }

  set bookmark(text) {
    try {
      if (text === null) sessionStorage.removeItem(this.bookmarkName);
      else sessionStorage.setItem(this.bookmarkName, text);
    } catch {}
  }
}
