// Runs Python away from the page, which therefore scrolls and answers while a bot thinks.
import { unzipSync } from "fflate";

const beside = (name) => new URL(name, import.meta.url).href;

// Pyodide would only log some failures, and wait for ever. So each is told here, and its caller waits.
const failing = (reason) => (error) => {
  postMessage({ failure: String(error), reason });
  return new Promise(() => {});
};

// Pyodide fetches its WebAssembly itself, so the bytes are counted here for the progress bar.
const plainFetch = fetch;
async function download(...request) {
  const response = await plainFetch(...request).catch(failing("download"));
  if (!response.ok) return failing("download")(`${response.url}: ${response.status}`);
  const counter = new WritableStream({ write: ({ length }) => postMessage({ loaded: length }) });
  response.clone().body.pipeTo(counter).catch(failing("download"));
  return response;
}

// Not every host knows WebAssembly's media type. The host's own response is better, as the browser keeps its compiled code.
const { instantiateStreaming } = WebAssembly;
WebAssembly.instantiateStreaming = async (source, imports) => {
  const [response, headers] = [await source, { "Content-Type": "application/wasm" }];
  const isTyped = response.headers.get("Content-Type") === headers["Content-Type"];
  return instantiateStreaming(isTyped ? response : new Response(response.body, { headers }), imports).catch(failing("other"));
};

async function archive(name) {
  const { body } = await download(beside(name));
  return new Response(body.pipeThrough(new DecompressionStream("gzip"))).blob().catch(failing("download"));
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

// Pyodide's scripts are here as `.js`, since nginx and others give `.mjs` no type that a browser will run.
async function startPyodide(env) {
  const [loader, module] = ["pyodide.js", "pyodide.asm.js"].map((name) => import(beside(name)).catch(failing("download")));
  // Answering for the standard library here lets it download beside the WebAssembly, not before it.
  const [standard, stdLibURL] = [archive("standard.bin"), beside("standard.zip")];
  self.fetch = async (url, ...rest) => (String(url) === stdLibURL ? new Response(await standard) : download(url, ...rest));
  const createPyodideModule = async (settings) => (await module).default(settings);
  return (await loader).loadPyodide({ indexURL: beside("."), stdLibURL, env, createPyodideModule });
}

async function start(env) {
  const [pyodide, packages, own] = await Promise.all([startPyodide(env), unpacked("packages.bin"), unpacked("own.bin")]);
  write(pyodide, pyodide.pyimport("site").getsitepackages()[0], packages);
  write(pyodide, "/own", own);
  return pyodide.pyimport("rulebook_widgets.site.export.live.browser_kernel").BrowserKernel((text, buffers) => {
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
