// The static site's only code: stepping through examples, and searching the rules.
window.rulebookExamples = {};

function loadExample(id) {
  return new Promise((resolve, reject) => {
    if (id in rulebookExamples) return resolve(rulebookExamples[id]);
    const onload = () => resolve(rulebookExamples[id]);
    document.head.append(Object.assign(document.createElement("script"), { src: `steps/${id}.js`, onload, onerror: reject }));
  });
}

function makeSteppable(table) {
  const part = (name) => table.querySelector(`.rt-${name}`);
  let example = null;
  let index = 0;

  function go(wanted) {
    index = Math.max(0, Math.min(wanted, example.steps.length - 1));
    const step = example.steps[index];
    for (const name of ["board", "caption", "status"]) part(name).innerHTML = step[name].map((run) => example.runs[run]).join("");
    const { width, height } = part("board").firstChild.attributes;
    part("board").style = `--rt-board-width: ${width.value}px; --rt-board-ratio: ${width.value / height.value}`;
  }

  async function choose(id) {
    example = await loadExample(id);
    part("heading").innerHTML = example.heading;
    go(0);
  }

  for (const button of table.querySelectorAll("[data-turn]")) {
    button.addEventListener("click", () => example && go(index + Number(button.dataset.turn)));
  }
  table.addEventListener("keydown", ({ key, ctrlKey, metaKey }) => {
    if (/^[nb]$/.test(key) && !ctrlKey && !metaKey) table.querySelector(`[aria-keyshortcuts="${key}"]`).click();
  });
  const menu = table.parentElement.querySelector("select");
  menu?.addEventListener("change", () => choose(menu.value));
  choose(menu?.value ?? table.dataset.example);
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

document.querySelectorAll("[data-example]").forEach(makeSteppable);
document.querySelectorAll(".rt-field input").forEach(makeSearchable);
