// A search box over all that the site lists.
import { contents, search } from "./contents.js";
import { currentGame } from "../engine/site.js";
import { fill, findAll, make } from "./dom.js";
import { isReading } from "./excerpts.js";
import { line, list } from "./lists.js";
import { splitId } from "./results.js";

/** @typedef {import("./pins.js").Pinnable & {kind: string}} Found */

const MOST_FOUND = 8;
/** Only a guess at what the reader means. The engine says whether it is dice. */
export const LIKE_DICE = /(^|[^a-z]|x)d\s*[\d%]|(^|[^a-z])df\b/i;

/** @param {string} text @returns {Found} */
export const diceThing = (text) => ({ game: "", what: text, title: text, kind: "dice" });

/** @param {import("./contents.js").Item} item @returns {Found} */
export const thingOf = ({ id, title, kind }) => ({ ...splitId(id), title, kind });

/** @param {string} label @param {(found: Found) => void} choose @param {() => void} onType */
export function finder(label, choose, onType = () => {}) {
  const input = make("input", {
    type: "search",
    "aria-label": label,
    placeholder: "2d6+1, a table, a tool or a rule",
    autocapitalize: "off",
    spellcheck: "false",
    enterkeyhint: "go",
  });
  const matches = make("div");

  async function found() {
    const { items } = await contents();
    const text = input.value.trim();
    if (!text) return [];
    const named = search(items, text, currentGame()).slice(0, MOST_FOUND);
    const dice = LIKE_DICE.test(text) ? [{ thing: diceThing(text), aside: "dice" }] : [];
    return [
      ...dice,
      ...named.map((item) => ({
        thing: thingOf(item),
        aside: isReading(item) ? `${item.game}, ${item.kind}` : item.game,
      })),
    ];
  }

  /** @param {Found} thing */
  function take(thing) {
    if (thing.kind !== "dice") input.value = "";
    fill(matches);
    choose(thing);
  }

  async function offer() {
    onType();
    const lines = (await found()).map(({ thing, aside }) => line({ ...thing, aside }, () => take(thing)));
    const none = input.value.trim() && make("p", { class: "rb-hint", role: "status" }, "Nothing has that name.");
    fill(matches, lines.length ? list(...lines) : none);
  }

  /** @param {Event} event */
  async function submit(event) {
    event.preventDefault();
    const [first] = await found();
    if (first) take(first.thing);
  }

  /** @param {KeyboardEvent} event */
  function move(event) {
    const by = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!by) return;
    event.preventDefault();
    const stops = [input, ...findAll(matches, ".rb-line")];
    stops[stops.indexOf(/** @type {HTMLElement} */ (event.target)) + by]?.focus();
  }

  input.addEventListener("input", offer);
  const element = make(
    "form",
    { class: "rb-finder", autocomplete: "off", onsubmit: submit, onkeydown: move },
    input,
    matches,
  );
  return { element, input };
}
