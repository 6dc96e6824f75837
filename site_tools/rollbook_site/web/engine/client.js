// The page's side of the engine. One worker runs Python, and lives for as long as the tab stays on the site.
import { rehearsals } from "./rehearsals.js";
import { currentGame, manifest, siteRoot } from "./site.js";

export { siteRoot };

/**
 * @typedef {{state: "idle" | "starting" | "ready" | "failed", progress: number, message: string}} Status
 * @typedef {Record<string, any>} Reply With `error` if it went wrong, and `retry` if asking again may help.
 * @typedef {{request: Record<string, any>, resolve: (reply: Reply) => void}} Question
 */

/** How long the worker may stay silent. Python cannot be interrupted, so the worker is then replaced. */
const PATIENCE_MS = 30_000;
const TICK_MS = 1000;

/** @type {Status} */
let status = { state: "idle", progress: 0, message: "" };
/** @type {Set<(status: Status) => void>} */
const listeners = new Set();
/** @type {Map<number, Question>} */
const questions = new Map();
/** @type {Worker | undefined} */
let worker;
/** The question that Python is working on, or 0. */
let running = 0;
let lastId = 0;
let silentMs = 0;
let watch = 0;

/** Start the engine if it is not running, fetch the present page's game, and rehearse its tools while the reader reads. */
export function warm() {
  if (status.state === "idle") start();
  worker?.postMessage({ warm: currentGame(), rehearse: rehearsals() });
}

/** Keep the engine's start for the next visit, now that the site is kept. */
export function keepStart() {
  worker?.postMessage({ keep: true });
}

/** Start again after a failure. */
export function retry() {
  if (!worker) start();
}

/**
 * Put a request to the engine, once it is ready. The promise is never rejected.
 * @param {Record<string, any>} request
 * @returns {Promise<Reply>}
 */
export function ask(request) {
  retry();
  return new Promise((resolve) => {
    const question = { request: { ...request, game: request.game ?? "", seed: request.seed ?? freshSeed() }, resolve };
    questions.set(++lastId, question);
    send(lastId, question);
  });
}

/**
 * Hear the engine's status, now and at each change.
 * @param {(status: Status) => void} callback
 * @returns {() => void} Stops the calls.
 */
export function onStatus(callback) {
  listeners.add(callback);
  callback(status);
  return () => void listeners.delete(callback);
}

function freshSeed() {
  return crypto.getRandomValues(new BigUint64Array(1))[0].toString();
}

/** @param {Status["state"]} state @param {number} progress @param {string} message */
function report(state, progress, message) {
  status = { state, progress, message };
  for (const listener of [...listeners]) listener(status);
}

/** The worker that early.js started, if it did. @returns {Worker | undefined} */
function takeEarlyWorker() {
  const early = Reflect.get(window, "rollbookWorker");
  Reflect.set(window, "rollbookWorker", undefined);
  return early;
}

function start() {
  try {
    // A second start trusts nothing that was kept.
    const name = JSON.stringify([manifest, "", false]);
    worker = takeEarlyWorker() ?? new Worker(new URL("worker.js", import.meta.url), { type: "module", name });
  } catch (error) {
    queueMicrotask(() => fail(String(error)));
    return;
  }
  worker.onmessage = ({ data }) => hear(data);
  worker.onerror = (event) => fail(event.message || "its script did not load");
  worker.postMessage({ listening: true, warm: currentGame() });
  for (const [id, question] of questions) send(id, question);
  keepWatch();
  report("starting", 0, "Fetching the dice…");
}

/** @param {number} id @param {Question} question */
function send(id, { request }) {
  worker?.postMessage({ id, game: request.game, request: JSON.stringify(request) });
  keepWatch();
}

/** @param {{progress?: number, ready?: true, failed?: string, running?: number, id?: number, reply?: string}} news */
function hear({ progress, ready, failed, running: started, id, reply }) {
  silentMs = 0;
  if (failed) giveUp(failed);
  else if (ready) report("ready", 1, "");
  else if (started) running = started;
  else if (id && reply) answer(id, JSON.parse(reply));
  else if (progress && status.state === "starting") {
    report("starting", progress * 0.95, progress < 1 ? "Fetching the dice…" : "Warming up the dice…");
  }
}

/** @param {number} id @param {Reply} reply */
function answer(id, reply) {
  if (id === running) running = 0;
  questions.get(id)?.resolve(reply);
  questions.delete(id);
}

// Ticks are counted, not read off the clock, so that a phone that has slept does not blame the worker.
function keepWatch() {
  watch ||= setInterval(() => {
    silentMs += TICK_MS;
    if (status.state !== "starting" && !questions.size) stopWatch();
    else if (silentMs >= PATIENCE_MS) giveUp("the download stalled");
  }, TICK_MS);
}

function stopWatch() {
  clearInterval(watch);
  watch = silentMs = 0;
}

/** A request that brings the worker down fails alone: a new worker takes the others. @param {string} cause */
function giveUp(cause) {
  if (!running) return fail(cause);
  answer(running, { error: "That was too much work, so it was stopped. Try something smaller." });
  stop();
  start();
}

function stop() {
  if (worker) worker.onmessage = worker.onerror = null;
  worker?.terminate();
  worker = undefined;
  running = 0;
  stopWatch();
}

/** @param {string} cause */
function fail(cause) {
  const message = `The dice engine could not start (${cause}). Check your connection and try again, or reload the page.`;
  stop();
  for (const id of [...questions.keys()]) answer(id, { error: message, retry: true });
  report("failed", 0, message);
}

// Each page's head loads this module by itself, so that the engine starts while the reader reads.
warm();
