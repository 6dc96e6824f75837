// Runs the Python engine in Pyodide, off the page's thread. client.js is the other side.
import { KeptMemory } from "./memory.js";
import { startPython } from "./python.mjs";

/**
 * @typedef {import("./site.js").Manifest} Manifest
 * @typedef {import("./python.mjs").Python} Python
 */

const WASM = "application/wasm";
const LULL_MS = 100;
const LONGEST_REHEARSAL_MS = 150;
const download = self.fetch.bind(self);
/** @type {Map<string, Promise<void>>} */
const games = new Map();
/**
 * These come as the worker's name, for a message would have to wait until the page has been laid out.
 * @type {[Manifest, string, boolean]} The page's game; and whether the service worker has the whole site.
 */
const [manifest, firstGame, isKept] = JSON.parse(self.name);
const root = import.meta.url.slice(0, -`${manifest.web}engine/worker.js`.length);
const memory = new KeptMemory(root, [manifest.pyodide, manifest.web, manifest.start, manifest.bundles].join());
/** Held until the site is kept. @type {import("./python.mjs").Snapshot | undefined} */
let unkept;
/** @type {string[]} */
let rehearsals = [];
let lastAnswer = 0;
let lastNews = 0;
let received = 0;
const engine = startEngine();
engine.catch(() => {}); // The page hears of it below.
warm(firstGame);

self.onmessage = ({ data }) => {
  if (data.listening) engine.then(() => self.postMessage({ ready: true }), fail);
  if (data.warm) warm(data.warm);
  if (data.rehearse) rehearse(data.warm, data.rehearse).catch(() => {});
  if (data.keep) keepMemory();
  if (data.id) answer(data.id, data.game, data.request).catch(fail);
};

/** A game that cannot be fetched now is fetched again, and complained of, when a request names it. @param {string} game */
function warm(game) {
  loadGame(game).catch(() => {});
}

/** One at a time, and only in a lull, so that the reader's own requests go first. @param {string} game @param {string[]} requests */
async function rehearse(game, requests) {
  rehearsals = requests;
  const [python] = await Promise.all([engine, loadGame(game)]);
  lastAnswer = performance.now();
  while (rehearsals === requests && requests.length) {
    await new Promise((rested) => setTimeout(rested, lastAnswer + LULL_MS - performance.now()));
    if (performance.now() < lastAnswer + LULL_MS) continue;
    python.interruptAfter(LONGEST_REHEARSAL_MS, () => python.call("bridge", "rehearse", requests.shift() ?? ""));
  }
}

/** With no room for it, each visit starts Python afresh. */
function keepMemory() {
  if (unkept) memory.write(unkept).catch(() => {});
  unkept = undefined;
}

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
 * @param {boolean} isCounted Whether it is one of the manifest's `bytes`.
 */
async function get(path, isCounted = false) {
  const response = await download(new URL(path, root), { priority: "low" });
  if (!response.ok || !response.body) throw new Error(`${path.split("/").pop()} gave error ${response.status}`);
  // The browser reuses compiled WebAssembly only for a response that comes as it was kept.
  if (isKept && response.headers.get("Content-Type") === WASM) return response;
  const counter = new TransformStream({
    transform(piece, stream) {
      stream.enqueue(piece);
      if (isCounted) received += piece.length;
      if (received < manifest.bytes && performance.now() - lastNews < 100) return;
      lastNews = performance.now();
      self.postMessage({ progress: received / manifest.bytes });
    },
  });
  // Some hosts send WebAssembly under another type, which browsers refuse to compile.
  return new Response(response.body.pipeThrough(counter), { headers: { "Content-Type": WASM } });
}

/** @param {Response} response */
async function bytesOf(response) {
  return new Uint8Array(await response.arrayBuffer());
}

/** @returns {Promise<Python>} */
async function startEngine() {
  const launch = fetchPyodide();
  if (isKept) {
    try {
      const snapshot = await memory.read();
      if (snapshot) return resume(await launch(snapshot));
    } catch (error) {
      console.warn("Python could not be resumed, so it starts afresh.", error);
    }
  }
  const fetching = Promise.all(manifest.bundles.map((path) => get(path, true).then(bytesOf)));
  const [python, bundles] = await Promise.all([launch(), fetching]);
  for (const bundle of bundles) addBundle(python, bundle);
  python.call("bridge", "start", "");
  if ("caches" in self) unkept = python.snapshot();
  return python;
}

/** @param {Python} python */
function resume(python) {
  python.call("bridge", "resume", "");
  return python;
}

/** Starts the downloads. @returns {(snapshot?: import("./python.mjs").Snapshot) => Promise<Python>} Starts Python. */
function fetchPyodide() {
  const indexURL = new URL(manifest.pyodide, root).href;
  const scripts = Promise.all([import(`${indexURL}pyodide.mjs`), import(`${indexURL}pyodide.asm.mjs`)]);
  const compiling = WebAssembly.compileStreaming(get(`${manifest.pyodide}pyodide.asm.wasm`, true));
  const start = get(manifest.start).then(bytesOf);
  const everything = Promise.all([scripts, compiling, start]);
  everything.catch(() => {});
  return (snapshot) =>
    new Promise((resolve, reject) => {
      // Pyodide has no setting for downloads that are already under way, and it only logs their failure.
      everything.catch(reject);
      self.fetch = async () => new Response(await start);
      WebAssembly.instantiateStreaming = async (_, imports) => {
        const module = await compiling;
        const instance = WebAssembly.instantiate(module, imports);
        instance.catch(reject);
        return { module, instance: await instance };
      };
      scripts.then(([{ loadPyodide }, core]) => startPython(loadPyodide, core.default, { indexURL }, snapshot)).then(resolve, reject);
    });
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
  lastAnswer = performance.now();
}
