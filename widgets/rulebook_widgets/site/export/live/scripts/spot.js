// Where the learner is on each page of the tab's history. The browser can't restore that, since boards change their
// height as they come alive. So a spot is a block of the page and its distance from the window's top.
const storedAs = (entry) => `rulebook-tutor:spot:${entry}`;
const blocks = () => [...document.getElementById("page").children].filter((block) => block.offsetHeight);
// A cell that shows nothing loses its slot, so only the other blocks can be counted.
const nameOf = (block) => (block.dataset.cell ? `cell ${block.dataset.cell}` : `text ${blocks().filter((each) => !each.dataset.cell).indexOf(block)}`);
const folds = () => [...document.querySelectorAll(".page-prose details, .page-live details")];
const foldName = (fold) => {
  const block = fold.closest("#page > *");
  return `${nameOf(block)} ${[...block.querySelectorAll(":not(.page-still *) > details")].indexOf(fold)}`;
};

let [entry, held] = [null, null];

function here() {
  const block = blocks().findLast((each) => each.getBoundingClientRect().top <= innerHeight / 2);
  const open = folds().filter((fold) => fold.open).map(foldName);
  return { block: block && scrollY ? nameOf(block) : null, top: block?.getBoundingClientRect().top, open };
}

function returnTo({ block, top, open }) {
  for (const fold of open.length ? folds() : []) fold.open = open.includes(foldName(fold));
  const found = blocks().find((each) => nameOf(each) === block);
  scrollTo(0, found ? scrollY + found.getBoundingClientRect().top - top : 0);
}

function fragmentsTarget() {
  return document.getElementById(new URLSearchParams(`id=${location.hash.slice(1).replace(/[+&]/g, encodeURIComponent)}`).get("id"));
}

// Keeping one's spot is a convenience, so a browser that refuses is not reported.
export function noteSpot() {
  try {
    sessionStorage.setItem(storedAs(entry), JSON.stringify(held?.spot ?? here()));
  } catch {}
}

function notedSpot() {
  try {
    return JSON.parse(sessionStorage.getItem(storedAs(entry)));
  } catch {
    return null;
  }
}

export const isRevisit = () => Boolean(history.state?.entry);

// Goes to the spot of the history's current entry, or else to the address's fragment, and stays there until `settle`.
export function takeSpot() {
  if (!isRevisit()) history.replaceState({ entry: Math.random().toString(36).slice(2) }, "");
  history.scrollRestoration = "manual";
  entry = history.state.entry;
  held = { spot: notedSpot() };
  hold();
}

function hold() {
  if (held?.spot) returnTo(held.spot);
  else if (held && location.hash) fragmentsTarget()?.scrollIntoView();
}

export function settle() {
  hold();
  held = null;
}

new ResizeObserver(hold).observe(document.body);
for (const type of ["wheel", "pointerdown", "keydown"]) addEventListener(type, () => (held = null), { capture: true, passive: true });
addEventListener("pagehide", () => entry && noteSpot());
// A phone may discard a hidden tab with no further word.
document.addEventListener("visibilitychange", () => entry && document.hidden && noteSpot());
