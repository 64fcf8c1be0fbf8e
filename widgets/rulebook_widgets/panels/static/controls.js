// Turns what is done to a screen's controls into presses, and keeps out those that weren't meant.
const FINAL_PRESS_WAITS_MS = 400;
// Where the finger has just been, even a slow second tap would give an answer unread.
const FINAL_RETAP_WAITS_MS = 900;
const DOUBLE_TAP_MS = 350;
const TYPING_PAUSE_MS = 120;

const controlOf = (target) => target.closest?.("[data-control]");
const textBoxes = (panel) => panel.querySelectorAll('input[type="text"]');

// A click counts only for the label that was under the pointer when it went down. After a double click's first
// half another control may lie there, so the second goes nowhere, unless it repeats a press such as Next.
function ignoreStrayClicks(panel, listen) {
  let aimedAt = null;
  let last = null;
  listen(panel, "pointerdown", ({ target }) => (aimedAt = controlOf(target)?.dataset.control), { capture: true });
  listen(panel, "click", (event) => {
    if (!event.detail) return;
    const { control, repeats } = controlOf(event.target)?.dataset ?? {};
    const isSecondHalf = event.pointerType !== "touch" && event.detail > 1 && last && !(repeats && control === last);
    if (isSecondHalf || (event.target.matches("button") && control !== aimedAt)) {
      event.stopPropagation();
      event.preventDefault();
    } else {
      last = event.target.matches("canvas") || (event.target.matches("button") && control);
    }
  }, { capture: true });
}

function askForFiles(panel, multiple, onFiles) {
  panel.parentElement.querySelector("input[type=file]")?.remove();
  const input = Object.assign(document.createElement("input"), { type: "file", hidden: true, multiple });
  input.addEventListener("change", () => input.files.length && onFiles([...input.files]));
  panel.after(input);
  input.click();
}

// All go in one message, so the limit holds for them together. One that is left unread has no size.
async function sendFiles(control, files, mostBytes, send) {
  const [sizes, buffers] = [[], []];
  for (const file of files) {
    const content = file.size <= mostBytes ? await file.arrayBuffer().catch(() => null) : null;
    sizes.push([file.name.toWellFormed(), content?.byteLength ?? null]);
    mostBytes -= content?.byteLength ?? 0;
    if (content?.byteLength) buffers.push(content);
  }
  send({ type: "files", control, sizes }, buffers);
}

function listenToDrops(panel, mostBytes, listen, send) {
  for (const type of ["dragover", "dragleave", "drop"]) {
    listen(panel, type, (event) => {
      const card = event.target.closest?.(".rt-game-night");
      const button = card?.querySelector("[data-drop]");
      if (!button || !event.dataTransfer.types.includes("Files")) return;
      event.preventDefault();
      event.stopPropagation();
      card.classList.toggle("rt-dropping", type === "dragover");
      if (type === "drop") sendFiles(button.dataset.control, [...event.dataTransfer.files], mostBytes, send);
    });
  }
}

// An address that ends in a text box's id puts the cursor there. A new panel is hidden for some frames, and takes no focus.
function focusLinkedBox(panel, fragment, framesLeft = 600) {
  const box = [...textBoxes(panel)].find((each) => each.dataset.control === fragment);
  box?.focus();
  if (box && document.activeElement !== box && framesLeft) requestAnimationFrame(() => focusLinkedBox(panel, fragment, framesLeft - 1));
}

function listenToControls(panel, mostBytes, listen, send) {
  let typing = null;
  function press(control, value) {
    const typed = {};
    for (const box of textBoxes(panel)) typed[box.dataset.control] = (box.agreedText = box.value).toWellFormed();
    send({ type: "press", control: control.dataset.control, value, typed });
  }

  ignoreStrayClicks(panel, listen);
  listenToDrops(panel, mostBytes, listen, send);
  listen(panel, "click", ({ target }) => {
    if (!target.matches("button[data-control]") || target.ariaDisabled) return;
    const { control, upload, drop } = target.dataset;
    // One byte over the limit is enough for the kernel to refuse it, and any size could cut the connection.
    if (upload) askForFiles(panel, false, async ([file]) => send({ type: "file", control, name: file.name.toWellFormed() }, [await file.slice(0, mostBytes + 1).arrayBuffer()]));
    else if (drop) askForFiles(panel, true, (files) => sendFiles(control, files, mostBytes, send));
    else press(target);
  });
  listen(panel, "change", ({ target }) => target.matches('select, input[type="range"]') && press(target, target.value));
  const followLink = (fragment) => requestAnimationFrame(() => focusLinkedBox(panel, fragment ?? location.hash.slice(1)));
  followLink();
  // In JupyterLab all notebooks share one address, so our extension hands a panel the fragment of a link to it.
  listen(panel, "rulebook-fragment", ({ detail: text }) => {
    send({ type: "fragment", text });
    followLink(text);
  });
  listen(document, "click", ({ target }) => target.closest?.(".page-ask") && followLink());
  listen(panel, "focusin", ({ target }) => target.dataset.prepares && press(target));
  listen(panel, "input", ({ target }) => {
    if (target.type === "range") target.nextElementSibling.textContent = target.value;
    if (!target.dataset.live) return;
    clearTimeout(typing);
    typing = setTimeout(() => press(target), TYPING_PAUSE_MS);
  });
  listen(panel, "keydown", (event) => {
    const { target, key } = event;
    if (target.type === "text" && key === "Enter" && !event.isComposing && !event.repeat) press(target, "enter");
    if (event.altKey || event.ctrlKey || event.metaKey || target.matches("input, select, textarea")) return;
    if (event.repeat && key === "Enter" && !target.dataset.repeats) event.preventDefault();
    const button = /^[a-z]$/i.test(key) && panel.querySelector(`[aria-keyshortcuts="${key.toLowerCase()}"]`);
    if (!button) return;
    event.preventDefault();
    if (!event.repeat || button.dataset.repeats) button.click();
  });
}

// Shows the kernel's value in each field, except in a text box that has been typed in since they last agreed.
function fillFields(panel) {
  for (const menu of panel.querySelectorAll("select")) menu.value = menu.querySelector("[selected]")?.value;
  for (const slider of panel.querySelectorAll('input[type="range"]')) slider.value = slider.defaultValue;
  for (const box of textBoxes(panel)) {
    if (box.value !== box.defaultValue && box.value !== box.agreedText) continue;
    if (box.value !== box.defaultValue) box.value = box.defaultValue;
    box.agreedText = box.defaultValue;
  }
}

// Returns what to call after each screen. It holds back a final press until there has been time to read it, and any
// button that has just come under a finger: one phone counts two nearby taps as a double one, and another none.
function delayUnreadPresses(panel, listen) {
  let since = new Map();
  let tap = null;
  let timer = null;
  listen(panel, "pointerup", ({ pointerType, target, clientX, clientY }) => {
    tap = pointerType === "touch" && target.matches("button, canvas") && { control: target.dataset.control, clientX, clientY, at: performance.now() };
  });
  return function delay(situation) {
    const [before, now] = [since, performance.now()];
    const sinceTap = tap ? now - tap.at : Infinity;
    const tapped = sinceTap < FINAL_RETAP_WAITS_MS && document.elementFromPoint(tap.clientX, tap.clientY);
    since = new Map();
    clearTimeout(timer);
    for (const button of panel.querySelectorAll("button")) {
      const name = `${situation} ${button.dataset.control}`;
      since.set(name, before.get(name) ?? now);
      const isUnread = button.dataset.final && now < since.get(name) + FINAL_PRESS_WAITS_MS;
      const isDoubleTap = button === tapped && sinceTap < DOUBLE_TAP_MS && button.dataset.control !== tap.control;
      const isRetap = button === tapped && button.dataset.final && since.get(name) >= tap.at;
      button.ariaDisabled = isUnread || isDoubleTap || isRetap ? "true" : null;
    }
    if (panel.querySelector("[aria-disabled]")) timer = setTimeout(() => delay(situation), 50);
  };
}

// Runs `change`, and then gives the focus back to the control that had it, or else to the next thing to press.
function keepingFocus(panel, change) {
  const focused = panel.contains(document.activeElement) && document.activeElement;
  const [name, row] = [focused?.dataset?.control, focused && focused.closest(".rt-buttons")];
  change();
  if (!focused || (focused.isConnected && focused.dataset.control === name)) return;
  const same = [...panel.querySelectorAll("[data-control]")].find(({ dataset }) => dataset.control === name);
  const inRow = row?.isConnected && (row.querySelector(".rt-primary") ?? (focused.isConnected ? focused : row.lastElementChild));
  const heir = same || inRow || panel.querySelector(".rt-primary") || panel.querySelector(".rt-board, button");
  heir?.focus({ preventScroll: true });
}
