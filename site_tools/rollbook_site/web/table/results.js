// The little that the page reads of a result. All else in it is the engine's business.
import { manifest } from "../engine/site.js";

/**
 * @typedef {object} Result
 * @property {number} format
 * @property {string} game
 * @property {string} what
 * @property {string} title
 * @property {string} text
 * @property {any} [value]
 * @property {string} [saves]
 * @property {Record<string, any>} [inputs]
 * @property {any} [state]
 * @property {any} [record]
 * @property {any} [rows]
 * @property {any} [step]
 * @property {string} [name]
 * @property {string} [notes]
 */

const DEEPEST = 100;

/** Whether something from a link, a file or storage can be handed to the engine. @param {any} value */
export function isResult(value) {
  const isText = (/** @type {unknown} */ text) => typeof text === "string";
  return (
    isObject(value) &&
    [value.game, value.what, value.title, value.text, value.name ?? "", value.notes ?? ""].every(isText) &&
    isShallow(value, DEEPEST)
  );
}

/** @param {any} value */
export const isObject = (value) => typeof value === "object" && value !== null && !Array.isArray(value);

/** @param {any} value @param {number} depth @returns {boolean} */
function isShallow(value, depth) {
  if (typeof value !== "object" || value === null) return true;
  return depth > 0 && Object.values(value).every((inner) => isShallow(inner, depth - 1));
}

/** @param {Result} result */
export const nameOf = (result) => result.name || result.title;

/** A saved result as another tool takes it. @param {Result} result */
export const asInput = (result) => ({ name: nameOf(result), kind: result.saves ?? "", state: result.state });

/** @param {{game: string, what: string}} thing */
export const idOf = ({ game, what }) => (game ? `${game}/${what}` : what);

/** Reads `<game>/<id>`. Anything else, such as `d6/2`, belongs to no game. @param {string} id */
export function splitId(id) {
  const [, game = "", what = id] = /^([a-z0-9-]+)\/(.+)$/.exec(id) ?? [];
  return Object.hasOwn(manifest.games, game) ? { game, what } : { game: "", what: id.replace(/^\//, "") };
}
