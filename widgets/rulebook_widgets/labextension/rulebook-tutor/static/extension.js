// What the tutor's notebooks need of JupyterLab: pictures for boards that have no kernel, links that open tabs, and a way to ask.
// It has no build step. JupyterLab loads it as a module federation container, which the last lines provide.
(() => {
  const WIDGET_VIEW = "application/vnd.jupyter.widget-view+json";
  const OPEN_LINK = "rendermime:handle-local-link";
  // The message `page-ask`.
  const ASK = { en: "Ask about a rule", ja: "ルールを質問" };
  const STYLES = `
    .jp-OutputArea-child:has(> .rt-stored) > .jp-OutputArea-output:not(.rt-stored) { display: none; }
    .rt-linked { outline: 2px solid var(--jp-brand-color1); outline-offset: 4px; margin: 8px; }`;
  const notebooks = new WeakMap();
  let shared;

  // One open notebook. Those that don't use the tutor are left as they are.
  class TutorNotebook {
    // The fragment of the last link that led here. It waits until there is a live panel to take it.
    fragment = "";
    // For each widget's renderer that has no widget, the one that shows its stored output.
    stored = new WeakMap();
    retried = new WeakSet();
    isDisposed = false;

    constructor(app, panel) {
      Object.assign(this, { app, panel, node: panel.content.node });
      this.changes = new MutationObserver(() => this.update());
      this.changes.observe(this.node, { childList: true, subtree: true });
      this.node.addEventListener("click", (event) => this.followLink(event));
      panel.context.ready.then(() => this.addAskButton());
    }

    get usesTutor() {
      const cells = this.panel.content.widgets;
      return (this.hasUsedTutor ||= cells.some((cell) => cell.model.sharedModel.getSource().includes("rulebook_widgets")));
    }

    update() {
      for (const { outputArea } of this.panel.content.widgets) {
        outputArea?.widgets.forEach((row, index) => this.showStoredUnlessLive(row, outputArea.model.get(index)));
      }
      if (this.fragment) this.showFragment();
    }

    // A saved output names a widget, which is gone with its kernel. JupyterLab would show an error, or wait for ever.
    showStoredUnlessLive(row, output) {
      const widget = row.widgets?.find(({ mimeType }) => mimeType === WIDGET_VIEW);
      if (!widget || !output) return;
      this.retryOnce(widget, output);
      if (widget.node.firstElementChild) {
        this.stored.get(widget)?.dispose();
        this.stored.delete(widget);
      } else if (!this.stored.has(widget) && this.usesTutor) {
        const { rendermime } = this.panel.content;
        const { [WIDGET_VIEW]: _, ...data } = output.data;
        const kind = rendermime.preferredMimeType(data, output.trusted ? "any" : "ensure");
        if (!kind) return;
        const renderer = rendermime.createRenderer(kind);
        for (const name of ["jp-OutputArea-output", "rt-stored"]) renderer.addClass(name);
        this.stored.set(widget, renderer);
        row.addWidget(renderer);
        renderer.renderModel(output);
      }
    }

    // ipywidgets polls two seconds for a widget. If the browser is busy at their end, it gives up without a last look.
    retryOnce(widget, output) {
      const hasGivenUp = widget.hasClass("jupyter-widgets") && !widget.node.firstElementChild;
      if (!hasGivenUp || this.retried.has(widget) || !this.usesTutor) return;
      this.retried.add(widget);
      widget.removeClass("jupyter-widgets");
      widget.renderModel(output);
    }

    // JupyterLab takes over the links of Markdown and stored outputs, but not a widget's, which would load the window anew.
    followLink(event) {
      const address = event.target.closest(".rt-panel a[href]:not([download])")?.getAttribute("href");
      if (!address || event.defaultPrevented || /^([a-z][a-z\d+.-]*:|\/)/i.test(address)) return;
      event.preventDefault();
      const here = this.panel.context.localPath.split("/").map(encodeURIComponent).join("/");
      const { pathname, hash } = new URL(address, `file:///${here}`);
      if (address.startsWith("#")) this.goTo(hash);
      else this.app.commands.execute(OPEN_LINK, { path: decodeURIComponent(pathname.slice(1)), id: hash });
    }

    goTo(hash) {
      this.fragment = this.usesTutor ? hash.slice(1) : "";
      this.linked?.classList.remove("rt-linked");
      this.linked = null;
      this.update();
    }

    showFragment() {
      const { fragment, node } = this;
      const panels = node.querySelectorAll(".rt-panel");
      for (const panel of panels) panel.dispatchEvent(new CustomEvent("rulebook-fragment", { detail: fragment }));
      if (panels.length) this.fragment = "";
      // JupyterLab renames the ids in an output that isn't trusted.
      const id = CSS.escape(decodeURIComponent(fragment));
      const target = node.querySelector(`.jp-OutputArea :is([id="${id}"], [data-jupyter-id="${id}"])`);
      if (!target || target === this.linked) return;
      this.linked = target;
      if (!panels.length) target.classList.add("rt-linked");
      // A new tab is still being laid out.
      requestAnimationFrame(() => requestAnimationFrame(() => target.scrollIntoView({ block: "center" })));
    }

    async addAskButton() {
      const [folder, language] = this.panel.context.localPath.match(/^(?:.*\/)?(en|ja)\/[^/]+(?=\/)/) ?? [];
      if (!folder || !this.usesTutor) return;
      const { content: files } = await this.app.serviceManager.contents.get(folder, { content: true });
      const path = files.find(({ name }) => name === "reference.ipynb")?.path;
      const { ToolbarButton } = await sharedModule("@jupyterlab/ui-components");
      if (!path || this.isDisposed) return;
      const onClick = () => this.app.commands.execute(OPEN_LINK, { path, id: "#search" });
      const button = new ToolbarButton({ label: `? ${ASK[language]}`, className: "rt-ask", onClick });
      this.panel.toolbar.insertBefore("spacer", "rulebook-ask", button) || this.panel.toolbar.addItem("rulebook-ask", button);
    }

    dispose() {
      this.isDisposed = true;
      this.changes.disconnect();
    }
  }

  async function sharedModule(name) {
    const [{ get }] = Object.values(shared[name]);
    return (await get())();
  }

  function activate(app) {
    // Voila loads JupyterLab's extensions too, and has no documents.
    if (!app.docRegistry || !app.commands) return;
    document.head.append(Object.assign(document.createElement("style"), { textContent: STYLES }));
    app.docRegistry.addWidgetExtension("Notebook", {
      createNew: (panel) => notebooks.set(panel, new TutorNotebook(app, panel)).get(panel),
    });
    app.commands.commandExecuted.connect(async (_, { id, args, result }) => {
      if (id !== OPEN_LINK || !args.id) return;
      await result;
      const opened = [...app.shell.widgets("main")].find((each) => each.context?.path === args.path && notebooks.has(each));
      await opened?.revealed;
      notebooks.get(opened)?.goTo(args.id);
    });
  }

  (window._JUPYTERLAB ??= {})["rulebook-tutor"] = {
    init: (scope) => void (shared = scope),
    get: async () => () => ({ __esModule: true, default: { id: "rulebook-tutor:notebooks", autoStart: true, activate } }),
  };
})();
