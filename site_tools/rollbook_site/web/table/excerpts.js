// A table's rows, a rule or a catalog, shown away from its page. The build stays the one place that draws them.
import { mount as mountReading } from "../reading/index.js";
import { addressOf } from "./contents.js";
import { fill, find, findAll } from "./dom.js";
import { showFigures } from "./figures.js";
import { problem } from "./status.js";

/** @typedef {import("./contents.js").Item} Item */

/** @type {Map<string, Promise<Document>>} */
const pages = new Map();

/** Whether it is only read, never rolled. @param {{kind?: string}} [item] */
export const isReading = (item) => item?.kind === "rule" || item?.kind === "catalog";

/** @param {string} address */
function pageAt(address) {
  const page =
    pages.get(address) ??
    fetch(address)
      .then((response) => response.text())
      .then((html) => new DOMParser().parseFromString(html, "text/html"));
  pages.set(address, page);
  return page;
}

/** @param {HTMLElement} place @param {Item} item */
export async function showExcerpt(place, item) {
  const [address] = addressOf(item.url).split("#");
  const id = CSS.escape(item.id);
  const selector = `.rb-widget[data-what="${id}"] .rb-scroll, .rb-summary[data-card="${id}"], [data-catalog="${id}"]`;
  const found = await pageAt(address).then(
    (page) => find(page, selector),
    () => null,
  );
  if (!found) {
    pages.delete(address);
    const error = `${item.title} could not be fetched. Check your connection.`;
    return void fill(
      place,
      problem({ error, retry: true }, () => showExcerpt(place, item)),
    );
  }
  const excerpt = document.importNode(found, true);
  for (const link of findAll(excerpt, "a[href]"))
    link.setAttribute("href", new URL(link.getAttribute("href") ?? "", address).href);
  // Its own page may lie under a sheet, and an id must stay unique.
  for (const part of [excerpt, ...findAll(excerpt, "[id]")]) part.removeAttribute("id");
  fill(place, excerpt).classList.add("rb-excerpt");
  showFigures(place);
  mountReading(place);
}
