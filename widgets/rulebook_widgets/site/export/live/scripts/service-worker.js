// Keeps one whole export for use offline. offline.py puts VERSION and FILES above this.
// Caches belong to the host, so the name tells this export's from those of any other folder.
const PREFIX = `rulebook-tutor ${registration.scope} `;
const CACHE = PREFIX + VERSION;
const FIRST_REFUSAL = "./.first-refusal";
const LONGEST_UPLOAD_MS = 60 * 60 * 1000;
// Some hosts say "forbidden" of a file that they lack.
const GONE = [403, 404, 410];

// Spelled as the browser spells a link to it.
const addressOf = (path) => new URL(`./${path.replace(/[%#?]/g, encodeURIComponent)}`, registration.scope).href;

async function isIntact(path, content) {
  const { digest, mark = "" } = FILES[path];
  if (!digest) return (await content.text()).includes(mark);
  return digest === btoa(String.fromCharCode(...new Uint8Array(await crypto.subtle.digest("SHA-256", await content.arrayBuffer()))));
}

async function keep(cache, path, mode = "no-cache") {
  const response = await fetch(addressOf(path), { cache: mode });
  const content = await response.clone().blob();
  if (!response.ok || !(await isIntact(path, content))) {
    // A host that dates its files to the second may vouch for a copy that the browser took during the upload.
    if (response.ok && mode !== "reload") return keep(cache, path, "reload");
    throw new Error(`The host's ${path} is not this export's`);
  }
  // A browser refuses to show a page that was redirected on its way to the cache.
  await cache.put(addressOf(path), response.redirected ? new Response(content, { headers: { "Content-Type": response.headers.get("Content-Type") } }) : response);
}

async function missing() {
  const kept = new Set((await (await caches.open(CACHE)).keys()).map(({ url }) => url));
  return Object.keys(FILES).filter((path) => !kept.has(addressOf(path)));
}

// Fetches what the cache lacks, and gives the errors. What it could keep stays for the next attempt.
async function fill() {
  const cache = await caches.open(CACHE);
  const results = await Promise.allSettled((await missing()).map((path) => keep(cache, path)));
  return results.flatMap(({ reason }) => reason ?? []);
}

async function hasLongBeenRefused() {
  const cache = await caches.open(CACHE);
  const first = await (await cache.match(FIRST_REFUSAL))?.json();
  if (!first) await cache.put(FIRST_REFUSAL, new Response(Date.now()));
  return Date.now() - first > LONGEST_UPLOAD_MS;
}

// A half-uploaded export replaces nothing. One that can never be kept whole must not hold the learner on the last
// for ever, so in the end it takes over, and leaves what it lacks to the host.
async function install() {
  const errors = await fill();
  const isConnectionLost = errors.some((error) => error instanceof TypeError);
  const isFull = errors.some(({ name }) => name === "QuotaExceededError");
  if (errors.length && (isConnectionLost || !(isFull || (await hasLongBeenRefused())))) throw errors[0];
  await skipWaiting();
}

async function dropCaches(kept) {
  for (const name of await caches.keys()) {
    if (name.startsWith(PREFIX) && name !== kept) await caches.delete(name);
  }
}

// A browser keeps a worker whose script has gone from the host. Some hosts answer for any missing file with a page.
async function isRemoved() {
  const response = await fetch(location.href, { cache: "no-cache" }).catch(() => null);
  return GONE.includes(response?.status) || (response?.ok && response.headers.get("Content-Type")?.startsWith("text/html"));
}

let filling;
async function checkUp(tell) {
  const isWhole = async () => !(await missing()).length;
  const wasWhole = await isWhole();
  tell({ version: VERSION, isWhole: wasWhole });
  if (await isRemoved()) {
    await registration.unregister();
    await dropCaches();
    tell({ version: null, isWhole: false });
  } else if (!wasWhole) {
    await (filling ??= fill().finally(() => (filling = null)));
    tell({ version: VERSION, isWhole: await isWhole() });
  }
}

// Hosts give a page's address with or without its `.html`, and a folder's with or without its slash.
async function answer(request) {
  const address = request.url.replace(/[?#].*/, "");
  for (const ending of address.endsWith("/") ? ["index.html"] : ["", ".html", "/index.html"]) {
    const kept = await caches.match(address + ending, { cacheName: CACHE, ignoreVary: true }).catch(() => null);
    if (kept) return kept;
  }
  return fetch(request);
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(dropCaches(CACHE).then(() => clients.claim())));
addEventListener("message", (event) => event.waitUntil(checkUp((state) => event.ports[0].postMessage(state))));
addEventListener("fetch", (event) => event.request.method === "GET" && event.respondWith(answer(event.request)));
