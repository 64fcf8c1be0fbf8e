// Going to another page of the site without unloading this one, so that Python needn't start again.
import { isRevisit, noteSpot, settle, takeSpot } from "./spot.js";

const settingsOf = (page) => JSON.parse(page.getElementById("page-settings")?.textContent ?? "null");
// Hosts give a page's address with or without its `.html`, and a folder's with or without its slash.
const pageAt = ({ pathname }) => pathname.replace(/\.html$/, "").replace(/\/(index)?$/, "");

export const settings = () => settingsOf(document);

export async function fetchPage(url) {
  const text = await fetch(url, { cache: "no-cache" }).then((answer) => answer.text()).catch(() => null);
  return text && new DOMParser().parseFromString(text, "text/html");
}

// The page that is shown works on until the next is there. Then `finish` says whether Python can serve another,
// `leave` closes this one and `arrive` brings that one to life. `onLeaving` hears whether a page is on its way.
export function keepRuntime(root, { finish, leave, arrive, onLeaving }) {
  const { version } = settings();
  let [shown, awaited] = [new URL(location.href), null];

  function wait(attempt) {
    awaited?.link?.removeAttribute("aria-busy");
    attempt?.link?.setAttribute("aria-busy", "true");
    awaited = attempt;
    onLeaving(Boolean(attempt));
    return attempt;
  }

  // With no link, the history has moved already.
  async function go(url, link) {
    const attempt = wait({ link });
    const next = await fetchPage(url);
    if (attempt !== awaited) return;
    // A newer export needs its own runtime, and an error is the browser's to show.
    const canStay = next && settingsOf(next)?.version === version && (await finish());
    if (attempt !== awaited) return;
    if (!canStay) return link ? location.assign(url) : location.reload();
    noteSpot();
    leave();
    // The page's relative links hold only at its own address.
    if (link) history.pushState(null, "", root + settingsOf(next).address + url.search + url.hash);
    shown = new URL(location.href);
    [document.title, document.documentElement.lang] = [next.title, next.documentElement.lang];
    // Made this way, the page's own scripts run.
    document.body.replaceChildren(document.createRange().createContextualFragment(next.body.innerHTML));
    document.getElementById("page").focus({ preventScroll: true });
    scrollTo(0, 0);
    takeSpot();
    arrive();
    wait(null);
  }

  addEventListener("click", (event) => {
    const link = event.target.closest?.("a[href]");
    if (!link || event.defaultPrevented || event.button || link.target || link.hasAttribute("download")) return;
    if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    noteSpot();
    const url = new URL(link.getAttribute("href"), shown);
    const isOurs = url.href.startsWith(root) && /(\.html|\/[^./]*)$/.test(url.pathname);
    if (!isOurs) return;
    event.preventDefault();
    if (pageAt(url) === pageAt(shown) && pageAt(location) === pageAt(shown) && url.hash) {
      wait(null);
      location.assign(url.hash);
    } else {
      go(url, link);
    }
  });
  addEventListener("popstate", () => {
    if (pageAt(location) !== pageAt(shown)) return go(new URL(location.href));
    if (isRevisit() && !awaited) noteSpot();
    wait(null);
    takeSpot();
    settle();
  });
  // Back from the back/forward cache, the page is no longer on its way anywhere.
  addEventListener("pageshow", ({ persisted }) => persisted && pageAt(location) === pageAt(shown) && wait(null));
  takeSpot();
}
