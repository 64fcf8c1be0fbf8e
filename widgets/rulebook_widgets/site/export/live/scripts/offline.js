// The page's end of service-worker.js: it has the site saved, says truly whether it is, and looks for a new export.
import { fetchPage } from "./navigation.js";

const LOOK_EVERY_MS = 10 * 60 * 1000;

const versionOf = (page) => page.getElementById("page-export")?.content;

// `onOutdated` hears that loading this page again would bring another export, or none.
export class OfflineCopy {
  #registration;

  constructor(root, onOutdated) {
    Object.assign(this, { root, onOutdated });
    const look = () => document.hidden || this.look();
    document.addEventListener("visibilitychange", look);
    addEventListener("online", look);
    setInterval(look, LOOK_EVERY_MS);
  }

  async save() {
    if (this.#registration) return;
    try {
      this.#watch(await navigator.serviceWorker.register(`${this.root}service-worker.js`));
      this.#ask();
    } catch (error) {
      console.warn(`The site is not kept for use offline: ${error}`);
    }
  }

  async look() {
    const found = await navigator.serviceWorker?.getRegistration(this.root).catch(() => null);
    if (found?.scope === this.root && found.active) {
      this.#watch(found);
      this.#ask();
      // Neither registering nor a link that the page follows by itself makes the browser look.
      found.update().catch(() => {});
      return;
    }
    this.#show(false);
    if (this.#registration) {
      // The last attempt came to nothing, or the browser has cleared it.
      this.#registration = null;
      this.save();
    }
    // This page may have come from the browser's own cache.
    const [shown, hosted] = [versionOf(document), await fetchPage(location.href)];
    if (hosted && versionOf(hosted) && versionOf(hosted) !== shown) this.onOutdated();
  }

  #watch(registration) {
    this.#registration = registration;
    registration.onupdatefound = () => {
      const worker = registration.installing ?? registration.waiting;
      if (worker) worker.onstatechange = () => worker.state === "activated" && this.#takeOver();
    };
    registration.onupdatefound();
  }

  async #takeOver() {
    this.#ask({ isNew: true });
    // The worker of a static export only clears ours away, and answers nothing.
    if (!(await navigator.serviceWorker.getRegistration(this.root))) this.onOutdated();
  }

  // Only a worker that has just taken over is sure to be newer than this page.
  #ask({ isNew = false } = {}) {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data: { version, isWhole } }) => {
      this.#show(isWhole);
      if (!version || (isNew && version !== versionOf(document))) this.onOutdated();
    };
    this.#registration?.active?.postMessage("check up", [port2]);
  }

  #show(isWhole) {
    document.getElementById("page-offline").hidden = !isWhole;
  }
}
