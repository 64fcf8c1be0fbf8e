// The two elements of the host's script that act in the browser alone: its keys, and the address for phones.
(() => {
  // Except on a served page, each panel loads its own copy of this script.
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
      this.addEventListener("click", (event) => this.keepSpotInList(event), { signal: this.listening.signal });
    }

    // An open rule takes the list's place, which on a phone shortens the page and loses how far it was scrolled.
    keepSpotInList({ target }) {
      const rule = target.closest(".rt-cue-rule > summary")?.parentElement;
      if (!rule) return;
      if (!rule.open) this.scrolled = scrollY;
      else requestAnimationFrame(() => scrollTo({ top: this.scrolled, behavior: "instant" }));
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
      else if (!event.repeat) this.turn(panel, turn);
      event.preventDefault();
    }

    // A clicker has two keys. So at a question Back gives the next answer, and goes back only after the last.
    turn(panel, turn) {
      const answers = turn === "back" ? [...panel.querySelectorAll(".rt-tabs button")] : [];
      const next = answers[answers.findIndex((answer) => answer.matches(".rt-chosen")) + 1];
      (next ?? answers[0])?.click();
      if (!next) panel.querySelector(`[data-control="${turn}"]`).click();
    }
  });

  // Whether a stranger is given this file. A proxy or a host may want a login that only this browser has.
  async function isPublic(address) {
    const answer = await fetch(address, { method: "HEAD", credentials: "omit", cache: "no-store", redirect: "error" }).catch(() => null);
    return answer?.ok;
  }

  // Where a phone can open a link of this page. Only our exports and `serve --host` invite phones, so JupyterLab, Binder and a hub give none.
  async function addressForPhones(link) {
    const invitation = document.getElementById("page-phones")?.dataset;
    if (!invitation || !location.protocol.startsWith("http")) return null;
    const isLocal = THIS_MACHINE.test(location.hostname);
    // A phone seldom knows a computer by its bare name.
    const printed = (isLocal || !/[.:]/.test(location.hostname)) && invitation.origin;
    // The origin has no user name or password, and a relative link takes on no query.
    const page = (printed || location.origin) + location.pathname;
    if (!printed && (isLocal || !(await isPublic(new URL(invitation.public, page))))) return null;
    const address = new URL(link, page);
    if (invitation.token) address.searchParams.set("token", invitation.token);
    return address;
  }

  // Its panel reports `address`, and Python draws the code. Its shadow, which a new screen leaves alone, has the address as text.
  customElements.define("rt-phones", class extends HTMLElement {
    async connectedCallback() {
      if (this.shadowRoot) return;
      const shadow = this.attachShadow({ mode: "open" });
      const address = await addressForPhones(this.querySelector("a").getAttribute("href"));
      if (!address) return;
      this.address = address.href;
      shadow.append(document.createElement("slot"));
      if (!address.search) shadow.append(Object.assign(document.createElement("div"), { part: "address", textContent: address.href.split("#")[0] }));
      this.dispatchEvent(new Event("rulebook-phones", { bubbles: true }));
    }
  });
})();
