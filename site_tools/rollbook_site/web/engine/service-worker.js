// Keeps one whole deploy of the site, and serves it with or without a network.
// The build puts `const SITE = {...}` before this text, so any change of the site makes a new worker.

const worker = /** @type {any} */ (self);
/** @type {{lasting: string, files: Record<string, string>}} Each file's hash; names under `lasting` never change. */
// @ts-expect-error: see above.
const { lasting, files } = SITE;
/** @type {string} */
const root = worker.registration.scope;
// Several sites may share an origin, and with it their storage.
const CACHE = `rollbook ${root}`;
const AT_ONCE = 4;

/** @param {string} path */
const address = (path) => root + path.split("/").map(encodeURIComponent).join("/");
/** The theme's scripts, too, have their hash in their name. @param {string} path */
const isLasting = (path) => path.startsWith(lasting) || /^assets\/javascripts\/.*\.[0-9a-f]{8}\.min\.js$/.test(path);
/**
 * A file is kept under its hash, so a new deploy fetches only what changed and overwrites nothing.
 * A lasting one is kept as it came, at its own address: only then does the browser keep the code that it compiles.
 * @param {string} path
 */
const key = (path) => (isLasting(path) ? address(path) : `${address(path)}?${files[path]}`);

worker.addEventListener("install", (/** @type {any} */ event) => event.waitUntil(keepAll()));
worker.addEventListener("activate", (/** @type {any} */ event) => event.waitUntil(takeOver()));
worker.addEventListener("fetch", (/** @type {any} */ event) => {
  const { method, url } = event.request;
  if (method === "GET" && url.startsWith(root)) event.respondWith(respond(event.request));
});

/** If any file fails, so does the install: the old deploy stays, and the next visit goes on from here. */
async function keepAll() {
  const cache = await caches.open(CACHE);
  const kept = new Set((await cache.keys()).map((request) => request.url));
  const missing = Object.keys(files).filter((path) => !kept.has(key(path)));
  const keepNext = async () => {
    for (let path; (path = missing.pop()); ) await cache.put(key(path), await fetchExactly(path));
  };
  await Promise.all(Array.from({ length: AT_ONCE }, keepNext));
  await worker.skipWaiting();
}

/** The browser's own cache is tried first, for it has just fetched the engine. @param {string} path */
async function fetchExactly(path) {
  for (const cache of /** @type {RequestCache[]} */ (["force-cache", "reload"])) {
    const response = await fetch(address(path), { cache, priority: "low" });
    const body = await response.clone().arrayBuffer();
    const hash = new DataView(await crypto.subtle.digest("SHA-256", body)).getBigUint64(0);
    if (hash === BigInt(`0x${files[path]}`)) {
      if (isLasting(path) && !response.redirected) return response;
      return new Response(body, { headers: { "Content-Type": response.headers.get("Content-Type") ?? "" } });
    }
  }
  throw new Error(`${path} is not the file that was built. A deploy may be under way.`);
}

/** Drop older deploys, but for the engines and games that a tab still open on one may yet ask for. */
async function takeOver() {
  const cache = await caches.open(CACHE);
  const current = new Set(Object.keys(files).map(key));
  const spare = `${root}?spare`;
  const sparedBefore = new Set((await (await cache.match(spare))?.json()) ?? []);
  const old = (await cache.keys()).map((request) => request.url).filter((url) => !current.has(url));
  const spared = new Set(old.filter((url) => url.startsWith(root + lasting) && !sparedBefore.has(url)));
  await Promise.all(old.filter((url) => !spared.has(url)).map((url) => cache.delete(url)));
  await cache.put(spare, new Response(JSON.stringify([...spared])));
  await worker.clients.claim();
}

/** @param {Request} request */
async function respond(request) {
  const url = new URL(request.url);
  const path = pathOf(url);
  if (Object.hasOwn(files, `${path}/index.html`)) return Response.redirect(`${address(path)}/${url.search}`);
  const known = Object.hasOwn(files, path);
  if (known || path.startsWith(lasting)) {
    const kept = await caches.match(known ? key(path) : request, { cacheName: CACHE, ignoreSearch: !known, ignoreVary: true });
    if (kept) return kept;
  }
  try {
    return await fetch(request);
  } catch (error) {
    const notFound = request.mode === "navigate" && (await caches.match(key("404.html"), { cacheName: CACHE }));
    if (!notFound) throw error;
    return new Response(notFound.body, { status: 404, headers: notFound.headers });
  }
}

/** @param {URL} url */
function pathOf(url) {
  const path = url.pathname.slice(new URL(root).pathname.length).replace(/(^|\/)$/, "$1index.html");
  try {
    return decodeURIComponent(path);
  } catch {
    return path;
  }
}
