// Keeps one whole export for use offline. The exporter puts VERSION and FILES above this.
// Caches belong to the host, so the name tells this export's from those of any other folder.
const PREFIX = `rulebook-tutor ${registration.scope} `;
const CACHE = PREFIX + VERSION;

// Spelled as the browser spells a link to it.
const addressOf = (path) => `./${path.replace(/[%#?]/g, encodeURIComponent)}`;

// Each file must match its digest, and `addAll` stores all or none. So a half-uploaded export replaces nothing.
async function keepAll() {
  const requests = Object.entries(FILES).map(([path, integrity]) => new Request(addressOf(path), { integrity, cache: "no-cache" }));
  try {
    await (await caches.open(CACHE)).addAll(requests);
  } catch (error) {
    await caches.delete(CACHE);
    throw error;
  }
  await skipWaiting();
}

async function dropOthers() {
  for (const name of await caches.keys()) {
    if (name.startsWith(PREFIX) && name !== CACHE) await caches.delete(name);
  }
  await clients.claim();
}

async function answer(request) {
  const url = new URL(request.url);
  url.pathname = url.pathname.replace(/\/$/, "/index.html");
  return (await caches.match(url, { cacheName: CACHE, ignoreSearch: true, ignoreVary: true })) ?? fetch(request);
}

addEventListener("install", (event) => event.waitUntil(keepAll()));
addEventListener("activate", (event) => event.waitUntil(dropOthers()));
addEventListener("fetch", (event) => event.request.method === "GET" && event.respondWith(answer(event.request)));
