// The two elements of the host's script that act in the browser alone: its keys, and the QR code for phones.
(() => {
  // Each panel loads its own copy of this script.
  if (customElements.get("rt-clicker")) return;

  const TURNS = { ArrowRight: "next", PageDown: "next", ArrowLeft: "back", PageUp: "back" };
  // Some clickers send these. They are left to a page that needs them for scrolling.
  const SCROLLING_TURNS = { ArrowDown: "next", ArrowUp: "back" };
  const THIS_MACHINE = /^((.+\.)?localhost\.?|(127|0)(\.\d+){3}|\[::1?\]|\[::ffff:7f\w\w:\w+\])$/;

  customElements.define("rt-clicker", class extends HTMLElement {
    connectedCallback() {
      this.listening = new AbortController();
      // In JupyterLab the keys are the notebook's, unless the focus is in the panel.
      document.addEventListener("keydown", (event) => this.hear(event), { signal: this.listening.signal });
    }

    disconnectedCallback() {
      this.listening.abort();
    }

    hear(event) {
      const { key, target } = event;
      const panel = this.closest(".rt-panel");
      const isOurs = panel.contains(target) || (this.closest(".page-main") && !target.closest(".rt-panel, input, select, textarea"));
      if (!isOurs || event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
      const fits = document.scrollingElement.scrollHeight <= innerHeight;
      const turn = TURNS[key] ?? (fits && SCROLLING_TURNS[key]);
      const opened = [...panel.querySelectorAll("details[open]")].at(-1);
      const button = turn && panel.querySelector(`[data-control="${turn}"]:enabled`);
      if (opened && (turn || key === "Escape")) opened.open = false;
      else if (!button) return;
      else if (!event.repeat) button.click();
      event.preventDefault();
    }
  });

  // Only our own site names the library, and only if it asks for no token. So JupyterLab, Binder and a hub show no code.
  // It is first asked for as a stranger would, since a proxy or a host may want a login that only this browser has.
  async function qrLibrary(address) {
    const answer = await fetch(address, { method: "HEAD", credentials: "omit", cache: "no-store", redirect: "error" });
    return answer.ok ? import(address) : null;
  }

  // What it shows is in its shadow, which a new screen leaves alone.
  customElements.define("rt-phones", class extends HTMLElement {
    async connectedCallback() {
      if (this.shadowRoot) return;
      const shadow = this.attachShadow({ mode: "open" });
      const named = document.getElementById("page-qr")?.getAttribute("href");
      if (!location.protocol.startsWith("http") || THIS_MACHINE.test(location.hostname)) return;
      if (document.getElementById("page-locked")) shadow.append(Object.assign(document.createElement("small"), { part: "note", textContent: this.dataset.locked }));
      // The origin has no user name or password, and a relative link takes on no query.
      const page = location.origin + location.pathname;
      const library = named && (await qrLibrary(new URL(named, page).href).catch(() => null));
      if (!library) return;
      const canvas = Object.assign(document.createElement("canvas"), { part: "code", ariaHidden: "true" });
      const address = new URL(this.querySelector("a").getAttribute("href"), page).href;
      library.generate(address).toCanvas(canvas, { on: [0, 0, 0, 255], off: [255, 255, 255, 255] });
      shadow.append(canvas, document.createElement("slot"));
    }
  });
})();
