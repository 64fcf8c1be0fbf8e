// Going to another page of the site without unloading this one, so that Python needn't start again.
const settingsOf = (page) => JSON.parse(page.getElementById("page-settings")?.textContent ?? "null");

export const settings = () => settingsOf(document);

// `leave` finishes with the page that is shown, and `arrive` brings the next one to life.
export function keepRuntime(root, leave, arrive) {
  const { version } = settings();
  let [shown, latest] = [location.pathname, null];

  async function go(url, isNew) {
    const attempt = (latest = {});
    delete document.documentElement.dataset.live;
    const fetched = fetch(url).then((answer) => answer.text()).catch(() => "");
    const [text, hasLeft] = await Promise.all([fetched, leave()]);
    if (attempt !== latest) return;
    const next = new DOMParser().parseFromString(text, "text/html");
    // A newer export needs its own runtime, and an error is the browser's to show.
    if (!hasLeft || settingsOf(next)?.version !== version) return isNew ? location.assign(url) : location.reload();
    if (isNew) {
      history.replaceState({ scrollY }, "");
      history.pushState(null, "", url);
    }
    shown = location.pathname;
    [document.title, document.documentElement.lang] = [next.title, next.documentElement.lang];
    // Made this way, the page's own scripts run.
    document.body.replaceChildren(document.createRange().createContextualFragment(next.body.innerHTML));
    document.getElementById("page").focus({ preventScroll: true });
    scrollTo(0, history.state?.scrollY ?? 0);
    if (isNew && location.hash) document.getElementById(location.hash.slice(1))?.scrollIntoView();
    arrive();
  }

  addEventListener("click", (event) => {
    const link = event.target.closest?.("a[href]");
    if (!link || event.defaultPrevented || event.button || link.target || link.hasAttribute("download")) return;
    if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    const isOurs = link.href.startsWith(root) && link.pathname.endsWith(".html");
    if (!isOurs || (link.pathname === shown && link.hash)) return;
    event.preventDefault();
    go(link.href, true);
  });
  addEventListener("popstate", () => location.pathname === shown || go(location.href, false));
}
