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

class BrowserStorage {
  // "full" or "blocked", while something can't be stored.
  problem = "";
  // The numbers of the last screen's writes that are done.
  stored = [];

  constructor({ key, prefixes }) {
    this.placeName = `${STORAGE_PREFIX}place:${key}`;
    this.watches = (name) => name === null || prefixes.some((prefix) => name.startsWith(STORAGE_PREFIX + prefix));
  }

  texts() {
    try {
      const ours = Object.keys(localStorage).filter(this.watches);
      return Object.fromEntries(ours.map((name) => [name.slice(STORAGE_PREFIX.length), localStorage.getItem(name)?.toWellFormed() ?? ""]));
    } catch {
      return {};
    }
  }

  write(writes) {
    const done = this.stored;
    [this.stored, this.problem] = [[], ""];
    for (const { number, key, text, superseded } of writes) {
      try {
        if (!done.includes(number)) {
          if (text === null) localStorage.removeItem(STORAGE_PREFIX + key);
          else localStorage.setItem(STORAGE_PREFIX + key, text);
          for (const old of superseded) localStorage.removeItem(STORAGE_PREFIX + old);
        }
        this.stored.push(number);
      } catch (error) {
        this.problem = error.name === "QuotaExceededError" ? "full" : "blocked";
      }
    }
    const names = writes.filter(({ number }) => this.stored.includes(number) && !done.includes(number)).map(({ key }) => STORAGE_PREFIX + key);
    if (names.length) askForLastingStorage();
    if (names.length) dispatchEvent(new CustomEvent(STORED_HERE, { detail: { by: this, names } }));
  }

  onChange(listen, report) {
    listen(window, "storage", ({ key }) => this.watches(key) && report());
    listen(window, STORED_HERE, ({ detail }) => detail.by !== this && detail.names.some(this.watches) && report());
  }

  // Keeping one's place is a convenience, so a browser that refuses is not reported.
  get place() {
    try {
      return sessionStorage.getItem(this.placeName);
    } catch {
      return null;
    }
  }

  set place(text) {
    try {
      if (text === null) sessionStorage.removeItem(this.placeName);
      else sessionStorage.setItem(this.placeName, text);
    } catch {}
  }
}
