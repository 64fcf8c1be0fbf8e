// Brings each page to life: runs its cells in turn, and swaps each stored placeholder for the live output.
import { adviseOnHomeScreen } from "./home-screen.js";
import { Kernel } from "./kernel.js";
import { keepRuntime, settings } from "./navigation.js";
import { OfflineCopy } from "./offline.js";
import { PremadePanel } from "./premade.js";
import { isRevisit, settle } from "./spot.js";
import { StartUp } from "./start-up.js";

const BUSY_MS = 3000;
const root = new URL("../../", import.meta.url).href;
const { dataset } = document.documentElement;
const startUp = new StartUp(settings().bytes);
const views = [];
let kernel, manager, offlineCopy, visit;
let [isLeaving, isOutdated] = [false, false];

function showState() {
  document.getElementById("page-leaving").hidden = !isLeaving;
  if (visit.isLive && !isLeaving) dataset.live = "true";
  else delete dataset.live;
}

// A learner at work is not interrupted: their next link leads to the new export. The old one's files may be gone.
function leaveOutdatedPage() {
  if (isOutdated && !isLeaving && (!visit.isTouched || startUp.hasFailed)) location.reload();
}

function fail(cause, reason) {
  startUp.fail(cause, reason);
  leaveOutdatedPage();
}

function whenReady(holder) {
  // A panel's script fills in its widget some time after that is on the page.
  const isReady = () =>
    holder.querySelector(".jupyter-widgets-error-widget, .rt-fault") ||
    !holder.querySelector(".widget-box > div.lm-Widget:empty:not(.jupyter-widgets), .rt-panel:not([data-ready])");
  return new Promise((resolve) => {
    const check = () => (isReady() || !holder.isConnected ? resolve() : setTimeout(check, 8));
    check();
  });
}

async function runCell(slot, source, thisVisit) {
  const [outputs, widgets] = await Promise.all([kernel.call("run", source).then(JSON.parse), manager]);
  const premade = thisVisit.premade.get(slot);
  premade?.stopBookmarking();
  for (const output of visit === thisVisit ? outputs : []) {
    const holder = slot.querySelector(".page-live").appendChild(document.createElement("div"));
    const view = await widgets.show(output, holder);
    if (view) views.push(view);
  }
  // The next cell would keep this board waiting for its first answer.
  await whenReady(slot.querySelector(".page-live"));
  await premade?.handOver(slot.querySelector(".page-live .rt-panel[data-ready]"));
  slot.querySelector(".page-still")?.remove();
  if (!outputs.length) slot.remove();
}

function premadePanels() {
  return new Map(Object.entries(settings().premade).map(([cell, made]) => {
    const slot = document.querySelector(`.page-slot[data-cell="${cell}"]`);
    return [slot, new PremadePanel(slot.querySelector(".page-still"), { ...made, address: root + made.address }, (isWaiting) => startUp.showWait(isWaiting))];
  }));
}

async function arrive() {
  const thisVisit = (visit = { premade: premadePanels() });
  const { path, cells, parts } = settings();
  adviseOnHomeScreen();
  offlineCopy.look();
  // A learner may follow a link while Python is still loading.
  startUp.arrive();
  kernel.call("enter", path, document.documentElement.lang);
  for (const slot of document.querySelectorAll(".page-slot")) {
    await runCell(slot, cells[slot.dataset.cell], thisVisit);
    if (visit !== thisVisit) return;
    startUp.cellRan();
  }
  startUp.finish();
  settle();
  visit.isLive = true;
  showState();
  await manager;
  await kernel.call("catch_up");
  // Only now, so that saving every page doesn't slow the first.
  await kernel.call("stock", parts);
  offlineCopy.save();
}

// The answer to the last press may hold a save, so it is awaited. False if Python can't serve another page.
async function finish() {
  const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds, false));
  const isFree = !views.length || startUp.hasFailed || (await Promise.race([kernel.call("catch_up").then(() => true), pause(BUSY_MS)]));
  await pause(0);
  return isFree && !startUp.hasFailed;
}

// Whoever comes in from outside gets the language that they chose before, or else their browser's.
function twinToPrefer() {
  if (settings().path !== "index.ipynb" || isRevisit() || document.referrer.startsWith(root)) return null;
  const wanted = document.cookie.match(/\brulebook-language=(\w+)/)?.[1] ?? navigator.language.split("-")[0];
  return document.querySelector(`.page-language[lang="${CSS.escape(wanted)}"]`);
}

function start() {
  offlineCopy = new OfflineCopy(root, () => {
    isOutdated = true;
    leaveOutdatedPage();
  });
  kernel = new Kernel(settings(), (bytes) => startUp.count(bytes), fail);
  manager = import("./widgets.js").then(({ widgetManager }) => widgetManager(kernel));
  manager.catch((error) => fail(error, error instanceof TypeError ? "download" : "other"));
  keepRuntime(root, {
    finish,
    leave() {
      for (const view of views.splice(0)) view.remove();
    },
    arrive() {
      isOutdated = false;
      arrive().catch(fail);
    },
    onLeaving(isOnItsWay) {
      isLeaving = isOnItsWay;
      showState();
    },
  });
  for (const type of ["pointerdown", "keydown", "click"]) addEventListener(type, () => (visit.isTouched = true), true);
  arrive().catch(fail);
}

const twin = twinToPrefer();
if (twin) location.replace(twin.href);
else if (window.WebAssembly && window.DecompressionStream && "".toWellFormed) start();
else startUp.fail("This browser lacks WebAssembly, DecompressionStream or toWellFormed", "browser");
dataset.started = "true";
