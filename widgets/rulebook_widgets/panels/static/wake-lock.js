// Keeps the screen on while the page has a panel of the class rt-awake. A browser without the API, or one that refuses, just dims.
function keepAwakeWhenAsked() {
  let lock = null;
  let isAsking = false;
  const isWanted = () => !document.hidden && document.querySelector(".rt-panel.rt-awake") !== null;
  async function update() {
    if (isAsking) return;
    // The browser itself releases the lock of a tab that is hidden.
    if (isWanted() && (!lock || lock.released)) {
      isAsking = true;
      lock = await navigator.wakeLock.request("screen").catch(() => null);
      isAsking = false;
    }
    if (lock && !isWanted()) {
      lock.release();
      lock = null;
    }
  }
  new MutationObserver(update).observe(document.body, { subtree: true, childList: true, attributeFilter: ["class"] });
  document.addEventListener("visibilitychange", update);
}

// Each panel may load its own copy of this module, and one watcher serves them all.
if (navigator.wakeLock && !window.rulebookKeepsAwake) {
  window.rulebookKeepsAwake = true;
  keepAwakeWhenAsked();
}
