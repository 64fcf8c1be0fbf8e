// Runs Python away from the page, which therefore scrolls and answers while a bot thinks.
import { gunzipSync, unzipSync } from "fflate";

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

// The parts that on_demand.py may ask for, each as it came from the host, until it does.
const parts = new Map();
const addressOfPart = (part) => beside(`part-${part}.bin`);
const fetched = new Set();

async function fetchParts(names, get) {
  await Promise.all(names.filter((part) => !fetched.has(part)).map(async (part) => {
    const response = await get(addressOfPart(part));
    const content = new Uint8Array(await response.arrayBuffer());
    // Some hosts answer for any missing file with a page.
    if (content[0] !== 0x1f) throw new Error(`${response.url} is not a part`);
    if (!fetched.has(part)) parts.set(part, content);
    fetched.add(part);
  }));
}

// An import can't wait for a promise, so a part that has yet to come is fetched while all else stands still.
function takePart(part) {
  try {
    let content = parts.get(part);
    if (!content) {
      const request = Object.assign(new XMLHttpRequest(), { responseType: "arraybuffer" });
      request.open("GET", addressOfPart(part), false);
      request.send();
      content = new Uint8Array(request.response);
    }
    parts.delete(part);
    fetched.add(part);
    return unzipSync(gunzipSync(content));
  } catch (error) {
    failing("download")(`${addressOfPart(part)}: ${error}`);
    throw error;
  }
}

async function start(env, firstParts) {
  const [pyodide, packages, own] = await Promise.all([
    startPyodide(env),
    unpacked("packages.bin"),
    unpacked("own.bin"),
    fetchParts(firstParts, download).catch(failing("download")),
  ]);
  const sitePackages = pyodide.pyimport("site").getsitepackages()[0];
  write(pyodide, sitePackages, packages);
  write(pyodide, "/own", own);
  pyodide.pyimport("rulebook_on_demand").install((part) => write(pyodide, sitePackages, takePart(part)));
  return pyodide.pyimport("rulebook_widgets.site.export.live.browser_kernel").BrowserKernel((text, buffers) => {
    postMessage({ comm: text, buffers: buffers.toJs().map((bytes) => new DataView(bytes.buffer)) });
  });
}

let kernel;
onmessage = async ({ data: { id, method, parameters } }) => {
  try {
    // Nothing needs these yet, so one that doesn't come is no failure.
    if (method === "stock") return postMessage({ id, result: await fetchParts(...parameters, plainFetch).catch(() => {}) });
    if (method === "start") kernel = start(...parameters);
    const python = await kernel;
    postMessage({ id, result: method === "start" ? null : python[method](...parameters) });
  } catch (error) {
    postMessage({ failure: String(error) });
  }
};
addEventListener("unhandledrejection", ({ reason }) => postMessage({ failure: String(reason) }));
