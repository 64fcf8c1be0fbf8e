// Tells the learner when the page has lost its kernel, and gives the kernel back when the page goes.
(() => {
  const CHECK_EVERY_MS = 5000;
  const LIVE_WITHIN_MS = 60000;
  const ANSWER_WITHIN_MS = 15000;
  // Some browsers drop a page's connections as soon as a link is followed, which is no cause for a notice.
  const LEAVING_MS = 3000;
  const { baseUrl, kernelId } = JSON.parse(document.getElementById("jupyter-config-data").textContent);
  const notice = document.getElementById("page-notice");
  const xsrf = () => document.cookie.match(/\b_xsrf=([^;]*)/)?.[1] ?? "";
  let shownForMs = 0;
  let stopped = false;
  let leaving = false;
  let checking = null;
  let watched = null;

  function show(reason) {
    if (leaving) return;
    notice.hidden = !reason;
    document.documentElement.toggleAttribute("data-stalled", Boolean(reason));
    for (const line of notice.querySelectorAll("[data-reason]")) line.hidden = line.dataset.reason !== reason;
  }

  function stop() {
    stopped = true;
    show("stopped");
  }

  function watch() {
    if (watched || !(watched = window.jupyterapp?.widgetManager?.kernel)) return;
    // A restarted kernel is alive, but knows nothing of this page's widgets.
    watched.statusChanged.connect((_, status) => /restarting|dead|terminating/.test(status) && stop());
    watched.connectionStatusChanged.connect(() => setTimeout(check, 500));
  }

  async function ask() {
    try {
      const url = `${baseUrl}api/kernels/${kernelId}?no_track_activity=1`;
      const answer = await fetch(url, { headers: { "X-XSRFToken": xsrf() }, cache: "no-store", signal: AbortSignal.timeout(ANSWER_WITHIN_MS) });
      if (answer.status >= 502) throw new Error("A proxy answered in the server's place");
      if (!answer.ok || stopped) stop();
      else if (!document.documentElement.dataset.live) show(shownForMs > LIVE_WITHIN_MS ? "failed" : null);
      else show(watched && watched.connectionStatus !== "connected" ? "offline" : null);
      return true;
    } catch {
      show("offline");
      return false;
    }
  }

  function check() {
    if (leaving || stopped) return;
    watch();
    checking ??= ask().finally(() => (checking = null));
  }

  function release() {
    const form = new FormData();
    form.append("_xsrf", xsrf());
    navigator.sendBeacon(`${baseUrl}voila/api/shutdown/${kernelId}`, form);
  }

  // Reloading with the server away would trade the lesson's text for the browser's error page.
  notice.querySelector("button").addEventListener("click", async () => (await ask()) && location.reload());
  setInterval(() => {
    if (document.hidden) return;
    shownForMs += CHECK_EVERY_MS;
    check();
  }, CHECK_EVERY_MS);
  new MutationObserver(watch).observe(document.documentElement, { attributeFilter: ["data-live"] });
  document.addEventListener("visibilitychange", () => document.hidden || check());
  addEventListener("offline", check);
  addEventListener("online", check);
  addEventListener("beforeunload", (event) => {
    // Voila's later listener would end the kernel now, though the learner may yet stop the next page from loading.
    event.stopImmediatePropagation();
    leaving = true;
    setTimeout(() => {
      leaving = false;
      if (stopped) stop();
    }, LEAVING_MS);
  });
  addEventListener("pagehide", release);
  addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
})();
