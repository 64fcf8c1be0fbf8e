// The static site's only code: stepping through examples, and searching the rules.

// Each script in a `steps` folder calls this. A page's `step` is [example, step].
function makeSteppable(name, { pages, runs }) {
  for (const holder of document.querySelectorAll(`[data-steps="${name}"]`)) {
    let [example, step] = [0, 0];
    let timer = null;
    // The host's script outlasts a reload, and its tabs answer a question that is asked on the way.
    const isScript = holder.firstElementChild.matches(".rt-host");
    const viewpoint = new Viewpoint(holder.firstElementChild);

    function go(toExample, toStep) {
      clearTimeout(timer);
      const page = pages.find((page) => page.step[0] === toExample && page.step[1] === toStep);
      if (!page) return false;
      [example, step] = page.step;
      if (isScript) history.replaceState({ step: page.step }, "");
      viewpoint.keepingStill(() => morph(viewpoint.panel, parsed(page.html.map((run) => runs[run]).join(""))));
      return true;
    }

    function play() {
      if (go(example, step + 1)) timer = setTimeout(play, 900 + 40 * holder.querySelector(".rt-step span").textContent.length);
    }

    const turns = {
      "back": () => go(example, step - 1),
      "next": () => go(example, step + 1),
      "play": play,
      "from-the-start": () => go(example, 0),
      "next-example": () => go(example + 1, 0),
    };
    holder.addEventListener("click", ({ target }) => {
      if (!target.matches("button[data-control]")) return;
      viewpoint.notePress(target);
      const tabs = [...holder.querySelectorAll(".rt-tabs button")];
      const figure = target.dataset.control.match(/^figure-step (\d+)$/)?.[1];
      if (tabs.includes(target)) go(tabs.indexOf(target), isScript ? step : 0);
      else if (figure) go(Number(figure), 0);
      else turns[target.dataset.control]?.();
      viewpoint.showAnswer(false);
    });
    if (isScript && history.state?.step) go(...history.state.step);
    holder.addEventListener("change", ({ target }) => target.matches("select") && go(Number(target.value), 0));
    holder.addEventListener("keydown", ({ target, key, ctrlKey, metaKey }) => {
      if (!target.matches("textarea") && /^[a-z]$/.test(key) && !ctrlKey && !metaKey) holder.querySelector(`[aria-keyshortcuts="${key}"]`)?.click();
    });
  }
}

function makeSearchable(input) {
  const tidy = (text) => text.normalize("NFKC").toLowerCase();
  input.addEventListener("input", () => {
    const words = tidy(input.value).split(/\s+/);
    for (const entry of document.querySelectorAll(".rt-searched")) {
      entry.hidden = !words.every((word) => tidy(entry.textContent).includes(word));
    }
  });
}

for (const panel of document.querySelectorAll(".rt-manual")) followCopy(panel, (target, ...rest) => target.addEventListener(...rest))();
document.querySelectorAll('[data-control="search"]').forEach(makeSearchable);
