// The build writes what follows into each page's head, just after the meta tag. A module would not run until the page
// had been laid out, and by then Python can be half started. client.js takes the worker over.

if (!("rollbookWorker" in window)) {
  const { content, dataset } = /** @type {any} */ (document.querySelector("meta[name=rollbook]"));
  const manifest = JSON.parse(content);
  const name = JSON.stringify([manifest, dataset.game, Boolean(navigator.serviceWorker?.controller)]);
  const worker = new Worker(`${dataset.root}${manifest.web}engine/worker.js`, { type: "module", name });
  worker.onerror = () => Reflect.set(window, "rollbookWorker", undefined);
  Reflect.set(window, "rollbookWorker", worker);
  // main.js serves the last tap made before it came.
  addEventListener("click", (/** @type {any} */ { target }) => {
    Reflect.set(window, "rollbookTap", target.closest?.("[data-launch], [data-dice]"));
  });
}
