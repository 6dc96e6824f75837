// Runs the Python engine in Pyodide, off the page's thread. client.js is the other side.
import { startPython } from "./python.mjs";

/**
 * @typedef {import("./site.js").Manifest} Manifest
 * @typedef {import("./python.mjs").Python} Python
 */

const download = self.fetch.bind(self);
/** @type {Map<string, Promise<void>>} */
const games = new Map();
/** It comes as the worker's name, for a message would have to wait until the page has been laid out. @type {Manifest} */
const manifest = JSON.parse(self.name);
const root = import.meta.url.slice(0, -`${manifest.web}engine/worker.js`.length);
let lastNews = 0;
const engine = startEngine();
engine.catch(() => {}); // The page hears of it below.

self.onmessage = ({ data }) => {
  if (data.listening) engine.then(() => self.postMessage({ ready: true }), fail);
  // A game that cannot be fetched now is fetched again, and complained of, when a request names it.
  if (data.warm) loadGame(data.warm).catch(() => {});
  if (data.id) answer(data.id, data.game, data.request).catch(fail);
};

/** @param {any} error */
function fail(error) {
  console.warn(error);
  self.postMessage({ failed: lastLine(error) });
}

/** @param {any} error */
function lastLine(error) {
  return String(error?.message ?? error).trim().split("\n").pop() || "unknown cause";
}

/**
 * Fetch a file of the site, behind whatever the reader is waiting to read.
 * @param {string} path
 * @param {(bytes: number) => number} count Turns the size of each piece into the progress to report.
 */
async function get(path, count = () => 0) {
  const response = await download(new URL(path, root), { priority: "low" });
  if (!response.ok || !response.body) throw new Error(`${path.split("/").pop()} gave error ${response.status}`);
  const counter = new TransformStream({
    transform(piece, stream) {
      stream.enqueue(piece);
      const progress = count(piece.length);
      if (progress < 1 && performance.now() - lastNews < 100) return;
      lastNews = performance.now();
      self.postMessage({ progress });
    },
  });
  // Some hosts send WebAssembly under another type, which browsers refuse to compile.
  return new Response(response.body.pipeThrough(counter), { headers: { "Content-Type": "application/wasm" } });
}

/** @param {Response} response */
async function bytesOf(response) {
  return new Uint8Array(await response.arrayBuffer());
}

/** @returns {Promise<Python>} */
async function startEngine() {
  const indexURL = new URL(manifest.pyodide, root).href;
  let received = 0;
  const count = (/** @type {number} */ bytes) => (received += bytes) / manifest.bytes;
  const compiling = WebAssembly.compileStreaming(get(`${manifest.pyodide}pyodide.asm.wasm`, count));
  const start = get(manifest.start);
  const bundles = Promise.all(manifest.bundles.map((path) => get(path, count).then(bytesOf)));
  const scripts = Promise.all([import(`${indexURL}pyodide.mjs`), import(`${indexURL}pyodide.asm.mjs`)]);
  /** @type {Python} */
  const python = await new Promise((resolve, reject) => {
    // Pyodide has no setting for downloads that are already under way, and it only logs their failure.
    for (const part of [compiling, start, bundles]) part.catch(reject);
    self.fetch = () => start;
    WebAssembly.instantiateStreaming = async (_, imports) => {
      const module = await compiling;
      const instance = WebAssembly.instantiate(module, imports);
      instance.catch(reject);
      return { module, instance: await instance };
    };
    scripts.then(([loader, core]) => startPython(loader.loadPyodide, core.default, { indexURL })).then(resolve, reject);
  });
  for (const bundle of await bundles) addBundle(python, bundle);
  python.call("bridge", "start", "");
  return python;
}

/** @param {Python} python @param {Uint8Array} bundle */
function addBundle({ files, call }, bundle) {
  files.writeFile("/bundle", bundle, { canOwn: true });
  call("bridge", "add_bundle", "/bundle");
  files.unlink("/bundle");
}

/** @param {string} game */
function loadGame(game) {
  let loading = games.get(game);
  if (!loading) {
    games.set(game, (loading = addGame(game)));
    loading.catch(() => games.delete(game));
  }
  return loading;
}

/** @param {string} game */
async function addGame(game) {
  // The engine itself says what is wrong with a request for a game that the site lacks.
  if (!Object.hasOwn(manifest.games, game)) return;
  const { data, code } = manifest.games[game];
  const [json, bundle, python] = await Promise.all([
    get(data).then((response) => response.text()),
    code && get(code).then(bytesOf),
    engine,
  ]);
  if (bundle) addBundle(python, bundle);
  python.call("bridge", "add_game", json);
}

/** @param {number} id @param {string} game @param {string} request */
async function answer(id, game, request) {
  const python = await engine;
  try {
    await loadGame(game);
  } catch (cause) {
    const error = `This game did not load (${lastLine(cause)}). Check your connection and try again, or reload the page.`;
    return self.postMessage({ id, reply: JSON.stringify({ error, retry: true }) });
  }
  self.postMessage({ running: id });
  self.postMessage({ id, reply: python.call("bridge", "handle", request) });
}
