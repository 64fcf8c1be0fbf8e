// Brings each page to life: runs its cells in turn, and swaps each stored likeness for the live output.
import { Kernel } from "./kernel.js";
import { keepRuntime, settings } from "./navigation.js";

const BUSY_MS = 3000;
// The rest of the bar is for starting Python.
const DOWNLOAD_SHARE = 0.8;
const root = new URL("../../", import.meta.url).href;
const { dataset } = document.documentElement;
const byId = (id) => document.getElementById(id);
let [loaded, hasRun, hasFailed, views, visit] = [0, false, false, [], null];

function fail(cause) {
  console.error(cause);
  hasFailed = true;
  byId("page-loading").hidden = true;
  byId("page-failure").hidden = false;
  document.documentElement.toggleAttribute("data-stalled", true);
}

function count(bytes) {
  loaded += bytes;
  byId("page-progress").value = DOWNLOAD_SHARE * Math.min(1, loaded / settings().bytes);
}

function whenReady(holder) {
  // A box is put on the page before its children are, and a panel's script fills it in later still.
  const isReady = () =>
    holder.querySelector(".jupyter-widgets-error-widget, .rt-fault") ||
    !holder.querySelector(".widget-box:empty, .widget-box > .lm-Widget:empty, .rt-panel:not([data-ready])");
  return new Promise((resolve) => {
    const check = () => (isReady() || !holder.isConnected ? resolve() : setTimeout(check, 8));
    check();
  });
}

async function runCell(slot, source, thisVisit) {
  const [outputs, widgets] = await Promise.all([kernel.call("run", source).then(JSON.parse), manager]);
  for (const { html, widget } of visit === thisVisit ? outputs : []) {
    const holder = slot.querySelector(".page-live").appendChild(document.createElement("div"));
    if (widget) views.push(await widgets.show(widget, holder));
    else holder.innerHTML = html;
  }
  // The next cell would keep this board waiting for its first answer.
  await whenReady(slot.querySelector(".page-live"));
  slot.querySelector(".page-still")?.remove();
  if (!outputs.length) slot.remove();
}

async function arrive() {
  const thisVisit = (visit = {});
  const { path, cells } = settings();
  // A learner may follow a link while Python is still loading.
  byId("page-loading").hidden = hasRun;
  kernel.call("enter", path, document.documentElement.lang);
  for (const slot of document.querySelectorAll(".page-slot")) {
    await runCell(slot, cells[slot.dataset.cell], thisVisit);
    if (visit !== thisVisit) return;
    hasRun = true;
  }
  byId("page-loading").hidden = true;
  dataset.live = "true";
  const target = location.hash && byId(decodeURIComponent(location.hash.slice(1)));
  if (target && target.closest(".page-live")) target.scrollIntoView();
  await manager;
  await kernel.call("catch_up");
  keepForOffline();
}

// The answer to the last press may hold a save, so it is awaited. False if Python can't serve another page.
async function leave() {
  const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds, false));
  const wasLive = views.length > 0;
  visit = null;
  const isFree = !hasFailed && (!wasLive || (await Promise.race([kernel.call("catch_up").then(() => true), pause(BUSY_MS)])));
  await pause(0);
  for (const view of views.splice(0)) view.remove();
  return isFree;
}

// Only now, so that saving every page doesn't slow the first.
function keepForOffline() {
  const saved = navigator.serviceWorker?.register(`${root}service-worker.js`).then(async (registration) => {
    await navigator.serviceWorker.ready;
    if (registration.active) byId("page-offline").hidden = false;
  });
  saved?.catch((error) => console.warn(`The site is not kept for use offline: ${error}`));
}

// The first page that anyone opens speaks the language that they chose before, or else their browser's.
function twinToPrefer() {
  const wanted = document.cookie.match(/\brulebook-language=(\w+)/)?.[1] ?? navigator.language.split("-")[0];
  return settings().path === "index.ipynb" && document.querySelector(`.page-language[lang="${CSS.escape(wanted)}"]`);
}

let kernel, manager;
dataset.started = "true";
const twin = twinToPrefer();
if (twin) location.replace(twin.href);
else {
  kernel = new Kernel(settings().env, count, fail);
  manager = import("./widgets.js").then(({ widgetManager }) => widgetManager(kernel));
  keepRuntime(root, leave, () => arrive().catch(fail));
  addEventListener("pointerdown", ({ target }) => {
    if (hasFailed || !target.closest?.(".page-still") || target.closest("a, summary")) return;
    byId("page-loading").hidden = byId("page-too-soon").hidden = false;
  });
  arrive().catch(fail);
}
