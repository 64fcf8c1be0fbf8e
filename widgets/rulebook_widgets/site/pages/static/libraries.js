// Fetches MathJax when the page first shows a formula, and Font Awesome when it first shows an icon.
(() => {
  const folder = new URL(document.currentScript.dataset.folder, location).href;
  const add = (tag, properties) => document.head.appendChild(Object.assign(document.createElement(tag), properties));
  const FORMULA = /\$[^]+\$|\\[$([]|\\begin\{|\\(eq)?ref\{/;
  // The sign of a price, as formulae.py tells it.
  const PRICE = /((?<![\\$])\$(?=\d[^$]*(?:\$\d|\s\$[\w\\])))/;
  const waiting = new Set();
  let script;

  // MathJax pairs no dollar signs across tags.
  function keepPrices(element) {
    const texts = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
    const found = [];
    while (texts.nextNode()) found.push(texts.currentNode);
    for (const text of found.filter(({ data, parentElement }) => PRICE.test(data) && !parentElement.closest("script, style, textarea"))) {
      const whole = document.createElement("span");
      whole.append(...text.data.split(PRICE).map((piece, at) => (at % 2 ? Object.assign(document.createElement("span"), { textContent: piece }) : piece)));
      text.replaceWith(whole);
    }
  }

  function typeset(element) {
    if (!FORMULA.test(element.textContent)) return;
    waiting.add(element);
    script ??= add("script", { src: `${folder}/mathjax/MathJax.js?config=TeX-AMS-MML_HTMLorMML-full,Safe` });
  }

  // Voila and ipywidgets call MathJax for every label and output. Until one has a formula, this answers.
  const standIn = {
    Config() {},
    Configured() {},
    Register: { StartupHook() {} },
    Queue: ([job, , element]) => job === "Typeset" && typeset(element),
  };
  window.MathJax = {
    skipStartupTypeset: true,
    messageStyle: "none",
    showMathMenu: false,
    "fast-preview": { disabled: true },
    tex2jax: { inlineMath: [["$", "$"], ["\\(", "\\)"]], processEscapes: true },
    "HTML-CSS": {
      availableFonts: [],
      imageFont: null,
      preferredFont: null,
      webFont: "STIX-Web",
      mtextFontInherit: true,
      linebreaks: { automatic: true },
      // It would ask about:blank for a font that is meant to be missing, which browsers log as an error.
      styles: { "@font-face": { src: "local(MathJax_Blank)" } },
    },
    AuthorInit() {
      MathJax.Hub.Register.PreProcessor(keepPrices, 1);
      MathJax.Hub.Register.StartupHook("End", () => void MathJax.Hub.Queue(["Typeset", MathJax.Hub, [...waiting]]));
    },
  };
  // MathJax starts only if it finds no Hub, and takes the rest for its settings.
  Object.defineProperty(MathJax, "Hub", { get: () => (script && document.currentScript === script ? undefined : standIn) });

  window.typesetFormulae = (holder) => {
    for (const each of holder.querySelectorAll(".page-formula")) MathJax.Hub.Queue(["Typeset", MathJax.Hub, each]);
  };

  // widgets.css gives each icon an animation, which tells of it sooner and more cheaply than watching the page.
  addEventListener("animationstart", ({ animationName }) => {
    const { dataset } = document.documentElement;
    if (animationName !== "page-icon" || dataset.icons) return;
    dataset.icons = "true";
    for (const name of ["all", "v4-shims"]) add("link", { rel: "stylesheet", href: `${folder}/icons/css/${name}.min.css` });
  });
})();
