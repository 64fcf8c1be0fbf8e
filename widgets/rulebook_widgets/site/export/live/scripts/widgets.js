// A widget manager for ipywidgets, ipycanvas and anywidget, whose comms go to the worker.
import * as base from "@jupyter-widgets/base";
import { ManagerBase } from "@jupyter-widgets/base-manager";
import * as controls from "@jupyter-widgets/controls";
import "@jupyter-widgets/controls/css/widgets.built.css";
import { Widget } from "@lumino/widgets";

const modules = { "@jupyter-widgets/base": base, "@jupyter-widgets/controls": controls };

// Both are AMD modules that need nothing but the base, and `define` doesn't say which one is calling.
const loaded = Promise.all(
  ["ipycanvas", "anywidget"].map(async (name) => {
    const response = await fetch(new URL(`${name}.js`, import.meta.url));
    // As the browser itself does for a script that doesn't come.
    if (!response.ok) throw new TypeError(`${response.url}: ${response.status}`);
    new Function("define", await response.text())((_, make) => (modules[name] = make(base)));
  }),
);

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

  async show(id, holder) {
    const view = await this.create_view(await this.get_model(id));
    if (holder.isConnected) Widget.attach(view.luminoWidget, holder);
    return view;
  }
}

export async function widgetManager(kernel) {
  await loaded;
  return new Manager(kernel);
}
