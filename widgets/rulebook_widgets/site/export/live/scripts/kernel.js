// The page's end of worker.js. Calls are answered in order, after the widgets' messages that they cause.
export class Kernel {
  #calls = new Map();
  #numbered = 0;
  #unheard = [];
  #hear = (message) => this.#unheard.push(message);

  constructor({ env, firstParts }, onLoaded, onFailure) {
    this.worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    this.worker.onerror = ({ message }) => (message ? onFailure(message) : onFailure("The worker could not be loaded", "download"));
    this.worker.onmessage = ({ data }) => {
      if (data.failure) onFailure(data.failure, data.reason);
      else if (data.loaded) onLoaded(data.loaded);
      else if (data.comm) this.#hear({ ...JSON.parse(data.comm), buffers: data.buffers });
      else if (this.#calls.has(data.id)) {
        this.#calls.get(data.id)(data.result);
        this.#calls.delete(data.id);
      }
    };
    this.call("start", env, firstParts);
  }

  call(method, ...parameters) {
    const id = ++this.#numbered;
    this.worker.postMessage({ id, method, parameters });
    return new Promise((resolve) => this.#calls.set(id, resolve));
  }

  // ipycanvas opens a comm as it is imported, which may be before anyone listens.
  listen(hear) {
    this.#hear = hear;
    this.#unheard.splice(0).forEach(hear);
  }
}
