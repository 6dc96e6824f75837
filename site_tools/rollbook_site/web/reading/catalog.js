// Sorts a catalog, and filters it by text and by field.
import { fold } from "./fold.js";

/**
 * An entry's name, then its fields in order. A field that it lacks is null.
 * @typedef {string | number | string[] | null} Value
 * @typedef {{element: HTMLElement, values: Value[], words: string}} Entry
 */

const collator = new Intl.Collator(undefined, { numeric: true, sensitivity: "base" });

/** The number that a value is, or opens with, as in "-2", "+1" or "1,200 credits". @param {Value} value */
function numberIn(value) {
  const opening = /^[£$€]?([-+]?\d+(?:,\d{3})*(?:\.\d+)?)(?![\dd])/.exec(fold(String(value)));
  return opening ? Number(opening[1].replaceAll(",", "")) : null;
}

/**
 * Numbers come before words, and what is missing comes last in either direction.
 * @param {Value} a
 * @param {Value} b
 * @param {number} direction
 */
function compare(a, b, direction) {
  if (a === null || b === null) return Number(a === null) - Number(b === null);
  const [x, y] = [numberIn(a), numberIn(b)];
  if ((x === null) !== (y === null)) return x === null ? 1 : -1;
  return direction * ((x ?? 0) - (y ?? 0) || collator.compare(String(a), String(b)));
}

/** @param {HTMLElement} element @returns {Entry} */
function readEntry(element) {
  const texts = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  let words = "";
  while (texts.nextNode()) words += ` ${texts.currentNode.nodeValue}`;
  return { element, values: JSON.parse(element.dataset.values ?? "[]"), words: fold(words) };
}

/** A field's value as it now stands: the reader may have replaced a house value. @param {Entry} entry @param {number} field */
const valueOf = ({ element, values }, field) =>
  element.querySelector(`[data-field="${field}"] [data-figure]`)?.textContent ?? values[field];

/** @param {Element} catalog */
export function mountCatalog(catalog) {
  const form = /** @type {HTMLFormElement} */ (catalog.querySelector(".rb-sift"));
  const search = /** @type {HTMLInputElement} */ (form.querySelector("input"));
  const order = /** @type {HTMLSelectElement} */ (form.querySelector("[data-order]"));
  const count = /** @type {HTMLElement} */ (form.querySelector("output"));
  const filters = /** @type {HTMLSelectElement[]} */ ([...form.querySelectorAll("[data-filter]")]);
  const headers = /** @type {HTMLElement[]} */ ([...catalog.querySelectorAll("th[data-sort]")]);
  const entries = /** @type {HTMLElement[]} */ ([...catalog.querySelectorAll("[data-values]")]).map(readEntry);

  function filter() {
    const words = fold(search.value).split(/\s+/);
    const chosen = filters.filter((select) => select.value);
    for (const entry of entries) {
      const hasFields = chosen.every((select) =>
        [entry.values[Number(select.dataset.filter)]].flat().map(String).includes(select.value),
      );
      entry.element.hidden = !(hasFields && words.every((word) => entry.words.includes(word)));
    }
    const left = entries.filter((entry) => !entry.element.hidden).length;
    count.textContent = left === entries.length ? "" : `${left || "None"} of ${entries.length}`;
  }

  function sort() {
    const [field, way] = order.value.split(" ");
    const direction = way === "descending" ? -1 : 1;
    const keyed = entries.map((entry) => ({ entry, key: field ? valueOf(entry, Number(field)) : null }));
    keyed.sort((a, b) => compare(a.key, b.key, direction));
    for (const { entry } of keyed) entry.element.parentElement?.append(entry.element);
    for (const header of headers) header.ariaSort = header.dataset.sort === field ? way : null;
  }

  form.addEventListener("submit", (event) => event.preventDefault());
  form.addEventListener("input", ({ target }) => (target === order ? sort() : filter()));
  for (const header of headers) {
    header.addEventListener("click", () => {
      const cycle = [`${header.dataset.sort} ascending`, `${header.dataset.sort} descending`, ""];
      order.value = cycle[cycle.indexOf(order.value) + 1] ?? cycle[0];
      sort();
    });
  }
  // After Back, the browser may have put the reader's last filter into the form.
  filter();
  if (order.value) sort();
}
