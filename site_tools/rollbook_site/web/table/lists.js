// Kept results, as lines that open them.
import { button, make } from "./dom.js";
import { nameOf } from "./results.js";

const DAY_MS = 86_400_000;

/** @param {number} at */
export function when(at) {
  const isRecent = Date.now() - at < DAY_MS / 2;
  return new Date(at).toLocaleString([], isRecent ? { timeStyle: "short" } : { dateStyle: "medium" });
}

/**
 * @param {{title: string, detail?: string, aside?: string, game?: string}} words
 * @param {() => unknown} open
 * @param {import("./dom.js").Child[]} controls
 */
export function line({ title, detail, aside, game }, open, ...controls) {
  const main = button("", open, { class: "rb-line" });
  main.append(make("strong", {}, title), " ", make("small", {}, aside), " ", make("span", {}, detail));
  return make("li", { "data-game": game }, main, ...controls);
}

/** @param {import("./shelves.js").Entry} entry */
export const describe = ({ result, at }) => ({
  title: nameOf(result),
  detail: result.text,
  aside: when(at),
  game: result.game,
});

/** @param {import("./dom.js").Child[]} lines */
export const list = (...lines) => make("ul", { class: "rb-lines" }, ...lines);
