// What the live server sends as the service worker. It removes one that a built site left at the same address.

const worker = /** @type {any} */ (self);

worker.addEventListener("install", () => worker.skipWaiting());
worker.addEventListener("activate", (/** @type {any} */ event) => event.waitUntil(leave()));

async function leave() {
  const stalePages = await worker.clients.matchAll({ type: "window" });
  await caches.delete(`rollbook ${worker.registration.scope}`);
  await worker.registration.unregister();
  for (const page of stalePages) page.postMessage("reload");
}
