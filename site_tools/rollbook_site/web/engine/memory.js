// Keeps a copy of Python's memory as it stood after its start, so that a repeat visit need not start it again.
// The copy is made in the reader's own browser before any game or request, and no other browser or deploy uses it.

/** @typedef {import("./python.mjs").Snapshot} Snapshot */

export class KeptMemory {
  #cacheName;
  #address;
  #stamp;

  /** @param {string} root The site's. @param {string} deploy Changes when any file of the engine does. */
  constructor(root, deploy) {
    // The service worker's cache, which it sweeps at each new deploy.
    this.#cacheName = `rollbook ${root}`;
    this.#address = `${root}?memory`;
    this.#stamp = encodeURIComponent(`${navigator.userAgent} ${deploy}`);
  }

  /** @returns {Promise<Snapshot | undefined>} */
  async read() {
    const kept = await caches.match(this.#address, { cacheName: this.#cacheName });
    if (kept?.headers.get("Stamp") !== this.#stamp) return undefined;
    return { layout: JSON.parse(kept.headers.get("Layout") ?? ""), bytes: new Uint8Array(await kept.arrayBuffer()) };
  }

  /** @param {Snapshot} snapshot */
  async write({ layout, bytes }) {
    if (!(await caches.has(this.#cacheName))) return;
    const headers = { Stamp: this.#stamp, Layout: JSON.stringify(layout) };
    await (await caches.open(this.#cacheName)).put(this.#address, new Response(bytes, { headers }));
  }
}
