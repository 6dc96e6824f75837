// The deck that the reader collects.
import { pageLink } from "../table/contents.js";
import { make } from "../table/dom.js";
import { isResult } from "../table/results.js";
import { exported } from "../table/shelves.js";
import { newId, Shelf } from "../table/storage.js";
import { toast } from "../table/toast.js";

/**
 * A ref, `<game>/<ref>`, follows the site's content. A result stays as it was rolled.
 * @typedef {{title: string, ref?: string, result?: import("../table/results.js").Result}} Item
 * @typedef {Item & {copies: number, order: number}} Held
 */

export const MOST_COPIES = 99;

/** By ref, or by an id for a result. @type {Shelf<Held>} */
export const deck = new Shelf(
  "deck",
  ({ title, ref, result, copies, order }) =>
    typeof title === "string" &&
    (result ? isResult(result) : typeof ref === "string") &&
    Number.isInteger(copies) &&
    copies >= 1 &&
    copies <= MOST_COPIES &&
    Number.isFinite(order),
);
exported.push(deck);

export const held = () => deck.entries().sort(([, a], [, b]) => a.order - b.order);

/** @param {Item} item */
export function addToDeck(item) {
  const key = item.ref ?? newId();
  if (!deck.get(key)) deck.put(key, { ...item, copies: 1, order: Date.now() });
  toast(make("span", {}, `${item.title} is in `, pageLink("deck", "your deck"), "."));
}
