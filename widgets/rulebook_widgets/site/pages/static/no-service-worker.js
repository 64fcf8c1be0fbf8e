// Where a static export replaces a live one, browsers that saved the live one find this, and let it go.
addEventListener("install", () => skipWaiting());
addEventListener("activate", (event) => event.waitUntil((async () => {
  await registration.unregister();
  for (const name of await caches.keys()) {
    if (name.startsWith(`rulebook-tutor ${registration.scope} `)) await caches.delete(name);
  }
})()));
