// Keeps in view what a press brought about.
const STAGE_LEAST_NEEDED_FIRST = [".rt-heading", ".rt-glance", ".rt-tools", ".rt-mat", ".rt-tray", ".rt-caption", ".rt-caption .rt-verdict", ".rt-actions"];

// Each control and notice outside the stage, under a name that lasts from screen to screen.
function landmarks(panel) {
  const parts = [...panel.querySelectorAll("[data-control], .rt-notice")].filter((part) => !part.closest(".rt-stage"));
  return new Map(parts.map((part) => [part.dataset.control ?? part.textContent, part]));
}

// Scrolls as little as it can. Where they don't all fit, the later parts win.
function bringIntoView(parts) {
  for (const part of parts) part?.scrollIntoView({ block: "nearest", behavior: "instant" });
}

function showStage(panel) {
  // Words that are too long for a phone scroll by themselves, and new ones start at their top.
  for (const words of panel.querySelectorAll(".rt-stage > :is(.rt-heading, .rt-caption)")) words.scrollTop = 0;
  bringIntoView(STAGE_LEAST_NEEDED_FIRST.map((part) => panel.querySelector(`.rt-stage > ${part}`)));
}

// Notes how things stand at a press, and returns what to call once its answer is drawn.
function beforePress(panel, pressed) {
  const known = landmarks(panel);
  const isOnStage = Boolean(pressed.closest(".rt-stage"));
  const origin = pressed.getBoundingClientRect().top;
  const distance = (part, from) => Math.abs(part.getBoundingClientRect().top - from);
  return function showResult(hasMovedOn) {
    const fresh = [...landmarks(panel)].filter(([name]) => !known.has(name)).map(([, part]) => part);
    const alerts = [...panel.querySelectorAll('[role="alert"]')].filter((part) => fresh.includes(part) || !isOnStage && !hasMovedOn);
    if (panel.querySelector(".rt-stage") && (hasMovedOn || (isOnStage && !fresh.length))) {
      showStage(panel);
    } else if (fresh.length) {
      fresh.sort((one, other) => distance(other, origin) - distance(one, origin));
      const nearest = fresh.at(-1).getBoundingClientRect().top;
      bringIntoView(fresh.filter((part) => distance(part, nearest) < innerHeight / 2));
    }
    bringIntoView(alerts.slice(0, 1));
  };
}
