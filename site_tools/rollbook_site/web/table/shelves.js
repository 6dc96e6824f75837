// All that a reader keeps.
import { isObject, isResult } from "./results.js";
import { newId, Shelf } from "./storage.js";

/**
 * @typedef {import("./results.js").Result} Result
 * @typedef {{at: number, result: Result, isBrief?: boolean}} Entry A brief one has only its line of text.
 * @typedef {import("./pins.js").Pinnable & {order: number}} Pin
 */

const LOG_LINES = 500;
const LONGEST_LINE = 300;
/** A fifth of what browsers give an origin, so that the log never crowds out the library. Past it, rolls are brief. */
const LOG_CHARACTERS = 1_000_000;

/** @param {any} entry */
export const isEntry = (entry) => isObject(entry) && Number.isFinite(entry.at) && isResult(entry.result);

/** @type {Shelf<Entry>} */
export const saved = new Shelf("saved", isEntry);

/** @type {Shelf<Entry>} */
export const log = new Shelf("log", isEntry);

/** Results with a state, which are kept without being asked. @type {Shelf<import("./runs.js").Kept>} */
export const kept = new Shelf("kept", isEntry);

/** By `<game>/<id>`. @type {Shelf<Pin>} */
export const pins = new Shelf(
  "pins",
  (pin) => [pin?.game, pin?.what, pin?.title].every((text) => typeof text === "string") && Number.isFinite(pin.order),
);

/** By `<game>/<id>`. @type {Shelf<string | number | boolean>} */
export const figures = new Shelf("figures", (value) => ["string", "number", "boolean"].includes(typeof value));

/** What goes into the library's file. Another module may add its own shelf. @type {Shelf<any>[]} */
export const exported = [saved, kept, pins, figures, log];

/** @template {{at: number}} Value @param {Shelf<Value>} shelf */
export const newestFirst = (shelf) => shelf.entries().sort(([, a], [, b]) => b.at - a.at);

/** @type {number | undefined} */
let trimming;

/** @param {Result} result */
export function addToLog(result) {
  log.put(newId(), { at: Date.now(), result });
  trimming ??= setTimeout(trimLog, 500);
}

function trimLog() {
  trimming = undefined;
  const keys = log.keys().reverse();
  if (keys.length > LOG_LINES) log.remove(...keys.splice(LOG_LINES));
  let room = LOG_CHARACTERS;
  for (const key of keys) {
    const size = log.sizeOf(key);
    if (size <= room) room -= size;
    else if (size > 2 * LONGEST_LINE) shorten(key);
  }
}

/** @param {string} key */
function shorten(key) {
  const entry = log.get(key);
  if (!entry || entry.isBrief) return;
  const { format, game, what, title, name, text } = entry.result;
  log.put(key, {
    at: entry.at,
    isBrief: true,
    result: { format, game, what, title, name, text: text.slice(0, LONGEST_LINE) },
  });
}
