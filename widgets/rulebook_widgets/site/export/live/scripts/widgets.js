// A widget manager for ipywidgets, ipycanvas and anywidget, whose comms go to the worker.
import * as base from "@jupyter-widgets/base";
import { ManagerBase } from "@jupyter-widgets/base-manager";
import * as controls from "@jupyter-widgets/controls";
import "@jupyter-widgets/controls/css/widgets-base.css";
import { Widget } from "@lumino/widgets";

// Python collects an Output widget's outputs, and sends them as it sends a cell's.
class OutputView extends base.DOMWidgetView {
  render() {
    this.el.classList.add("jupyter-widgets", "widget-output");
    this.shown = [];
    this.drawing = Promise.resolve();
    const redraw = () => (this.drawing = this.drawing.then(() => this.draw()));
    this.listenTo(this.model, "change:outputs", redraw);
    this.displayed.then(redraw);
  }

  // What has not changed stays, so that a widget among the outputs keeps its focus.
  async draw() {
    const outputs = this.model.get("outputs");
    const changed = this.shown.findIndex(({ output }, at) => JSON.stringify(output) !== JSON.stringify(outputs[at]));
    if (changed >= 0) this.drop(changed);
    for (const output of outputs.slice(this.shown.length)) {
      const holder = this.el.appendChild(document.createElement("div"));
      this.shown.push({ output, holder, view: await this.model.widget_manager.show(output, holder) });
    }
  }

  drop(from) {
    for (const { holder, view } of this.shown.splice(from)) {
      view?.remove();
      holder.remove();
    }
  }

  remove() {
    this.drop(0);
    return super.remove();
  }
}

const modules = {
  "@jupyter-widgets/base": base,
  "@jupyter-widgets/controls": controls,
  "@jupyter-widgets/output": { OutputModel: base.DOMWidgetModel, OutputView },
};

// Both are AMD modules that need nothing but the base, and `define` doesn't say which one is calling.
const loaded = Promise.all(
  ["ipycanvas", "anywidget"].map(async (name) => {
    const response = await fetch(new URL(`${name}.js`, import.meta.url));
    // As the browser itself does for a script that doesn't come.
    if (!response.ok) throw new TypeError(`${response.url}: ${response.status}`);
    new Function("define", await response.text())((_, make) => (modules[name] = make(base)));
  }),
);

// A box is put on the page before its children are.
const whole = (view) => Promise.allSettled((view.children_views?.views ?? []).map((child) => child.then(whole)));

class Comm {
  target_name = "jupyter.widget";

  constructor(kernel, id) {
    Object.assign(this, { kernel, comm_id: id });
  }

  send(data, callbacks, _, buffers = []) {
    const answered = this.kernel.call("receive", JSON.stringify({ comm_id: this.comm_id, data }), buffers);
    // A model sends no further change until the kernel is idle again.
    answered.then(() => callbacks?.iopub?.status?.({ content: { execution_state: "idle" } }));
    return base.uuid();
  }

  close() {}

  on_msg(handler) {
    this.comm_msg = handler;
  }

  on_close(handler) {
    this.comm_close = handler;
  }
}

class Manager extends ManagerBase {
  #comms = new Map();

  constructor(kernel) {
    super();
    kernel.listen(async (message) => {
      if (message.type === "update") return this.#update(message.content);
      const id = message.content.comm_id;
      if (message.type === "comm_open") {
        const comm = new Comm(kernel, id);
        this.#comms.set(id, this.handle_comm_open(comm, message).then(() => comm));
        return;
      }
      // Messages wait for their model, in order.
      const comm = this.#comms.get(id);
      if (message.type === "comm_close") this.#comms.delete(id);
      (await comm)?.[message.type]?.(message);
    });
  }

  async loadClass(name, module) {
    const found = modules[module]?.[name];
    if (!found) throw new Error(`${module} is not part of this site`);
    return found;
  }

  async _get_comm_info() {
    return {};
  }

  async _create_comm() {
    throw new Error("Only Python makes widgets here");
  }

  // Puts one output in its holder, and gives its view if it is a widget.
  async show({ html, widget, displayId }, holder) {
    if (displayId) holder.dataset.displayId = displayId;
    if (!widget) {
      // Made this way, its scripts run.
      holder.replaceChildren(document.createRange().createContextualFragment(html));
      return typesetFormulae(holder);
    }
    // A widget that was closed shows nothing.
    if (!this.has_model(widget)) return;
    const view = await this.create_view(await this.get_model(widget));
    holder.replaceChildren();
    if (holder.isConnected) Widget.attach(view.luminoWidget, holder);
    await whole(view);
    return view;
  }

  #update(output) {
    for (const holder of document.querySelectorAll(`.page-live > [data-display-id="${CSS.escape(output.displayId)}"]`)) this.show(output, holder);
  }
}

export async function widgetManager(kernel) {
  await loaded;
  return new Manager(kernel);
}
