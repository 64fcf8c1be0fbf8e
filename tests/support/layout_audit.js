// Replays recorded screens in a page, and says what is wrong with their layout. Runs with morph.js and view.js.
const rectangle = (part) => part.getBoundingClientRect();
const isShown = (part) => part.checkVisibility({ visibilityProperty: true }) && rectangle(part).height > 1;
const nameOf = (part) => part.dataset.control ?? (part.className || part.localName);
const isForScreenReaders = (part) => getComputedStyle(part).clipPath === "inset(50%)";

function* smallControls(panel) {
  for (const control of panel.querySelectorAll("[data-control], a.rt-button")) {
    if (!control.checkVisibility()) continue;
    const { width, height } = rectangle(control);
    // The spots on a component's picture are as large as the picture allows.
    const least = control.closest(".rt-pad") ? 24 : 40;
    if (height < least || width < (control.type === "range" ? 200 : least)) yield `small: ${nameOf(control)} is ${width | 0}×${height | 0}`;
    const menu = control.matches("button") && control.parentElement.querySelector(":scope.rt-menus select");
    if (menu && control.textContent.length < 20 && height > rectangle(menu).height + 8) yield `stretched: ${nameOf(control)}`;
  }
  const board = panel.querySelector(".rt-board");
  if (board && Math.max(rectangle(board).width, rectangle(board).height) < 215) yield "small: the board";
}

function* stripsAndSpills(panel) {
  if (document.documentElement.scrollWidth > document.documentElement.clientWidth) yield "sideways: the page";
  for (const part of panel.querySelectorAll(":not(svg, svg *, option, select, input, progress)")) {
    const [down, across] = [part.scrollHeight - part.clientHeight, part.scrollWidth - part.clientWidth];
    if ((down < 3 && across < 3) || !part.clientWidth || !isShown(part)) continue;
    if (getComputedStyle(part).overflow !== "visible") yield `strip: ${nameOf(part)} hides ${Math.max(down, across)} px`;
    else if (across > 8) yield `spill: ${nameOf(part)} by ${across} px`;
  }
}

// A menu that has a whole row can't be wider, and the list of moves only fills in the text field beside it.
function* clippedMenus(panel) {
  const pen = new OffscreenCanvas(1, 1).getContext("2d");
  for (const menu of panel.querySelectorAll(".rt-menus:not(.rt-move-entry) > * > select")) {
    pen.font = getComputedStyle(menu).font;
    const text = menu.querySelector("[selected]")?.text ?? "";
    const isWidest = menu.offsetWidth >= Math.min(menu.closest(".rt-menus").offsetWidth, 480) - 2;
    if (isShown(menu) && !isWidest && pen.measureText(text).width > menu.clientWidth - 36) yield `clipped: "${text}" in ${nameOf(menu)}`;
  }
}

// Japanese may break between any two characters, so only Latin words can be broken.
function* brokenWords(panel) {
  const [texts, range] = [document.createTreeWalker(panel, NodeFilter.SHOW_TEXT), new Range()];
  while (texts.nextNode()) {
    const text = texts.currentNode;
    range.selectNode(text);
    if (range.getClientRects().length < 2 || text.parentElement.closest("svg, pre") || !isShown(text.parentElement) || isForScreenReaders(text.parentElement)) continue;
    for (const { 0: word, index } of text.data.matchAll(/[A-Za-z]{2,}/g)) {
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      if (new Set([...range.getClientRects()].map(({ top }) => top)).size > 1) yield `broken: "${word}" in ${nameOf(text.parentElement)}`;
    }
  }
}

// Whether a finger could reach the part at that share of its height, with no scrolling.
function isReachable(part, share = 0.5) {
  const { left, top, width, height } = rectangle(part);
  return part.contains(document.elementFromPoint(left + width / 2, top + Math.max(height * share, 6)));
}

// A mark's area for a finger is larger than the mark, and must leave the middle of each link free.
function* coveredLinks(panel) {
  for (const link of panel.querySelectorAll("a[href]")) {
    const box = link.getClientRects()[0];
    const found = box && isShown(link) && document.elementFromPoint(box.left + box.width / 2, box.top + box.height / 2);
    if (found && !link.contains(found) && found.matches(".rt-source > summary, .rt-rule")) yield `covered: "${link.textContent}"`;
  }
}

const unseen = (panel, selectors) => selectors.filter((selector) => {
  const part = panel.querySelector(selector);
  return !part || !isReachable(part, part.matches("[data-control]") ? 0.5 : 0);
});

function* movement(now, was) {
  const is = rectangle(now);
  const isUnderTheFinger = now.contains(document.elementFromPoint(was.left + was.width / 2, was.top + was.height / 2));
  const hasResized = now.matches(".rt-board") && Math.abs(is.width - was.width) > 1;
  if (!isUnderTheFinger || hasResized || Math.abs(is.top - was.top) > 2) yield `moved: by ${(is.left - was.left) | 0}, ${(is.top - was.top) | 0}`;
}

function* pressFaults(panel, viewpoint, step) {
  const find = () => (step.pressed ? controlNamed(panel, step.pressed) : panel.querySelector(".rt-board"));
  find().closest(".rt-door, .rt-drawer")?.toggleAttribute("open", true);
  // A learner who comes to the stage from elsewhere has scrolled to it.
  if (find().closest(".rt-stage") && !viewpoint.press?.isOnStage) showStage(panel);
  if (!isReachable(find())) find().scrollIntoView({ block: "center" });
  const was = rectangle(find());
  viewpoint.notePress(find());
  viewpoint.keepingStill(() => morph(panel, parsed(step.html)));
  // A phone on its side may be too low for both the control and its answer. There the answer wins.
  const isFull = innerHeight < 400 && unseen(panel, step.shows).length > 0;
  if (step.stays && isFull) yield* movement(find(), was);
  if (step.scrolls) panel.scrollIntoView();
  else viewpoint.showAnswer(step.hasMovedOn);
  if (step.stays && !isFull) yield* movement(find(), was);
  for (const selector of unseen(panel, step.shows)) yield `unseen: ${selector}`;
}

// Shows a walk's first `most` screens, each after the press that led to it.
function replay({ body, language, steps }, most = steps.length) {
  document.documentElement.lang = language;
  document.body.innerHTML = body;
  for (const still of document.querySelectorAll(".page-still")) still.remove();
  const panel = [...document.querySelectorAll(".page-live")].at(-1).appendChild(parsed(steps[0].html));
  const viewpoint = new Viewpoint(panel);
  const faults = [];
  scrollTo(0, 0);
  if (panel.querySelector(".rt-stage")) showStage(panel);
  for (const [index, step] of steps.slice(0, most).entries()) {
    const found = index ? [...pressFaults(panel, viewpoint, step)] : [];
    found.push(...smallControls(panel), ...stripsAndSpills(panel), ...clippedMenus(panel), ...brokenWords(panel), ...coveredLinks(panel));
    faults.push(...[...new Set(found)].map((fault) => `${index} ${step.pressed ?? ""}: ${fault}`));
  }
  return faults;
}
