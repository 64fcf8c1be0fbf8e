// Runs Python away from the page, which therefore scrolls and answers while a bot thinks.
import { unzipSync } from "fflate";
import { loadPyodide } from "./pyodide.mjs";

// Pyodide fetches its WebAssembly itself, so the bytes are counted here for the progress bar.
const plainFetch = fetch;
self.fetch = async (...request) => {
  const response = await plainFetch(...request);
  if (!response.ok) {
    // Pyodide would only log this, and wait for ever.
    postMessage({ failure: `${response.url}: ${response.status}` });
    return new Promise(() => {});
  }
  const counter = new WritableStream({ write: ({ length }) => postMessage({ loaded: length }) });
  response.clone().body.pipeTo(counter).catch((error) => postMessage({ failure: String(error) }));
  return response;
};

async function archive(name) {
  const { body } = await fetch(new URL(name, import.meta.url));
  return new Response(body.pipeThrough(new DecompressionStream("gzip"))).blob();
}

async function unpacked(name) {
  return unzipSync(new Uint8Array(await (await archive(name)).arrayBuffer()));
}

function write({ FS }, folder, files) {
  for (const [name, content] of Object.entries(files)) {
    const path = `${folder}/${name}`;
    FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    FS.writeFile(path, content, { canOwn: true });
  }
}

async function start(env) {
  const standard = archive("standard.bin");
  const fetchAndCount = self.fetch;
  // Answering for the standard library here lets it download beside the WebAssembly, not before it.
  const stdLibURL = new URL("standard.zip", import.meta.url).href;
  self.fetch = async (url, ...rest) => (String(url) === stdLibURL ? new Response(await standard) : fetchAndCount(url, ...rest));
  const [pyodide, packages, own] = await Promise.all([loadPyodide({ stdLibURL, env }), unpacked("packages.bin"), unpacked("own.bin")]);
  write(pyodide, pyodide.pyimport("site").getsitepackages()[0], packages);
  write(pyodide, "/own", own);
  return pyodide.pyimport("rulebook_widgets.site.live.kernel").BrowserKernel((text, buffers) => {
    postMessage({ comm: text, buffers: buffers.toJs().map((bytes) => new DataView(bytes.buffer)) });
  });
}

let kernel;
onmessage = async ({ data: { id, method, parameters } }) => {
  try {
    if (method === "start") kernel = start(...parameters);
    const python = await kernel;
    postMessage({ id, result: method === "start" ? null : python[method](...parameters) });
  } catch (error) {
    postMessage({ failure: String(error) });
  }
};
addEventListener("unhandledrejection", ({ reason }) => postMessage({ failure: String(reason) }));
