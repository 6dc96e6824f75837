// The tables of the dice page.
import { fill, hint, labelled, make } from "../dom.js";
import { span } from "./plot.js";

/**
 * @typedef {{text: string, mean: number, spread: number, cut: string, beyond: string}} Summary
 * @typedef {import("./plot.js").Series & Summary} Described
 * @typedef {{percent: string, fraction: string}} Chance
 * @typedef {import("../dom.js").Child} Child
 */

const MOST_ROWS = 200;
const LONGEST_FRACTION = 24;

/** @param {number} index */
export const letterOf = (index) => String.fromCharCode(65 + index);

/** @param {number} index */
export const letter = (index) => make("span", { class: "rb-letter", "data-series": index }, letterOf(index));

/** @param {Described} one */
const named = ({ index, text }) => make("span", {}, letter(index), " ", text);

/** @param {number} value */
const figure = (value) => value.toLocaleString("en", { maximumFractionDigits: 2 });

/** @param {string} percent @param {string} fraction */
function chance(percent, fraction) {
  const isBrief = fraction.includes("/") && fraction.length <= LONGEST_FRACTION;
  return make("span", { title: fraction }, percent, " ", isBrief && make("small", {}, fraction));
}

/** @param {string} label @param {Child[]} header @param {Child[][]} rows */
function grid(label, header, rows) {
  const cells = (/** @type {Child[]} */ [first, ...rest]) =>
    make("tr", {}, make("th", { scope: "row" }, first), ...rest.map((cell) => make("td", {}, cell)));
  const head = make("thead", {}, make("tr", {}, ...header.map((name) => make("th", { scope: "col" }, name))));
  const table = make("table", { class: "rb-plain", "aria-label": label }, head, make("tbody", {}, ...rows.map(cells)));
  return make("div", { class: "rb-grid", tabindex: 0 }, table);
}

/** @param {Described[]} series */
export function summary(series) {
  const range = (/** @type {Described} */ { outcomes, cut }) =>
    `${outcomes[0][0]} to ${outcomes.at(-1)?.[0]}${cut ? "…" : ""}`;
  const rows = series.map((one) => [named(one), figure(one.mean), figure(one.spread), range(one)]);
  const cuts = series
    .filter((one) => one.cut)
    .map(({ index, cut, beyond }) => `${letterOf(index)} is ${cut}. Beyond that lies ${beyond}.`);
  const notes = ["Spread is the standard deviation.", ...cuts].map(hint);
  return make("div", {}, grid("Mean and spread", ["Dice", "Mean", "Spread", "Range"], rows), ...notes);
}

/** @param {Described[]} series @param {(Chance | null)[][]} beats By place in `series`, row over column. */
export function contest(series, beats) {
  const rows = series.map((one, row) => [
    named(one),
    ...beats[row].map((won) => (won ? chance(won.percent, won.fraction) : "–")),
  ]);
  const header = ["A tie is no win", ...series.map(({ index }) => `beats ${letterOf(index)}`)];
  return grid("Which rolls higher", header, rows);
}

/** @param {Described[]} series @param {string} view @param {string} title */
export function chances(series, view, title) {
  const totals = [...new Set(series.flatMap(({ outcomes }) => outcomes.map(([total]) => total)))].sort((a, b) => a - b);
  const place = make("div");

  /** A total that these dice cannot make has the sum of its neighbour. @param {Described} one @param {number} total */
  function cell({ outcomes }, total) {
    const found =
      view === "least"
        ? outcomes.find(([each]) => each >= total)
        : view === "most"
          ? outcomes.findLast(([each]) => each <= total)
          : outcomes.find(([each]) => each === total);
    return found ? chance(found[2], found[3]) : "–";
  }

  /** @param {number} from */
  function draw(from) {
    const rows = totals.filter((total) => total >= from).slice(0, MOST_ROWS);
    const cells = rows.map((total) => [String(total), ...series.map((one) => cell(one, total))]);
    fill(place, grid(title, [title, ...series.map(named)], cells));
  }

  const isLong = totals.length > MOST_ROWS;
  const first = isLong ? Math.min(...series.map(({ outcomes }) => span(outcomes).low)) : totals[0];
  const start = make("input", { type: "number", value: first, oninput: () => draw(Number(start.value)) });
  draw(first);
  return make("div", {}, isLong && labelled(`Show ${MOST_ROWS} totals, from`, start), place);
}
