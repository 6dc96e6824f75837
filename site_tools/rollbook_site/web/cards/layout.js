// The one layout: from faces to whole pages, for the site's preview, for printing and for `rollbook cards`.
import { find, make } from "../table/dom.js";
import { copyOf, fitCards, fitPanel, fitSheet, setSize } from "./fitting.js";
import { behind, gridFor, isDuplex, PAPERS, SIZES, turned } from "./geometry.js";
import { cropMarks, emblem, qrCode } from "./pictures.js";

/**
 * @typedef {import("./geometry.js").Options} Options
 * @typedef {import("./geometry.js").Size} Size
 * @typedef {"cards" | "panels" | "sheets"} Kind
 *
 * @typedef {object} Job
 * @property {string} title
 * @property {Kind} layout
 * @property {HTMLElement[][]} groups Of faces; one that is listed again is a copy. Each group of a screen is a panel.
 * @property {import("./qr.js").Codes} [codes]
 *
 * @typedef {{size: Size, pages: HTMLElement[], summary: string}} Laid
 */

const LEAF_MARGIN = 10;
/** But laid out, even while the page is being printed. */
const OUT_OF_SIGHT = "display: block !important; position: fixed; top: 0; width: 0; height: 0; overflow: hidden; visibility: hidden";

/** @type {Promise<CSSStyleSheet[]> | undefined} */
let styles;

/** @param {string} name */
async function styleSheet(name) {
  const response = await fetch(new URL(name, import.meta.url));
  if (!response.ok) throw new Error(`${name} could not be fetched.`);
  return new CSSStyleSheet().replace(await response.text());
}

/** A place for pages that the site's own styles cannot reach. @param {HTMLElement} host */
export async function paperIn(host) {
  styles ??= Promise.all(["paper.css", "body.css"].map(styleSheet));
  const sheets = await styles.catch((error) => ((styles = undefined), Promise.reject(error)));
  const shadow = host.shadowRoot ?? host.attachShadow({ mode: "open" });
  shadow.adoptedStyleSheets = sheets;
  return shadow;
}

/** @param {Job} job @param {Options} options @returns {Promise<Laid>} */
export async function layOut(job, options) {
  const host = make("div", { "aria-hidden": "true", style: OUT_OF_SIGHT });
  const bench = (await paperIn(host)).appendChild(make("div", { class: "rb-bench" }));
  document.body.append(host);
  try {
    return job.layout === "cards" ? cardPages(job, options, bench) : leafPages(job, options, bench);
  } finally {
    host.remove();
  }
}

/** Makes these pages all that the document prints. @param {HTMLElement} host A child of the body. @param {Laid} laid */
export async function putOnPaper(host, { size, pages }) {
  (await paperIn(host)).replaceChildren(...pages);
  const rules = `
    @page { size: ${size.width}mm ${size.height}mm; margin: 0; }
    @media print {
      html, body { all: initial !important; display: block !important; }
      body > :not(.rb-paper), .rb-paper:has(~ .rb-paper), ::backdrop { display: none !important; }
    }`;
  host.className = "rb-paper";
  host.replaceChildren(make("style", {}, rules));
}

/** @param {number} count @param {string} thing */
const counted = (count, thing) => `${count} ${thing}${count === 1 ? "" : "s"}`;

/** A page is a little short, for one that is rounded up would spill onto a blank one. @param {Size} size */
const newPage = ({ width, height }) => setSize(make("section", { class: "rb-page" }), { width: width - 0.4, height: height - 0.4 });

/** @param {HTMLElement} element @param {{x: number, y: number}} place */
function placed(element, { x, y }) {
  Object.assign(element.style, { left: `${x}mm`, top: `${y}mm` });
  return element;
}

/** @param {Job} job @param {Options} options @param {HTMLElement} bench @returns {Laid} */
function cardPages({ groups, codes = {} }, options, bench) {
  const [size, grid, hasBacks] = [SIZES[options.size], gridFor(options), options.sides !== "fronts"];
  const faces = [...new Set(groups.flat())];
  const fitted = new Map(fitCards(faces, size, hasBacks ? {} : codes, bench).map((cards, at) => [faces[at], cards]));
  const cards = groups.flat().flatMap((face) => fitted.get(face) ?? []);
  const backOf = (/** @type {HTMLElement} */ card) => setSize(back(card, codes[card.dataset.ref ?? ""]), size);

  /** What is cut out, on a ground that reaches as far as the bleed. @param {import("./geometry.js").Box} cell @param {HTMLElement[]} sides */
  function slot(cell, ...sides) {
    const element = make("div", { class: "rb-slot", "data-bled": grid.bleed > 0 }, ...sides);
    element.style.setProperty("--game", sides[0].style.getPropertyValue("--game"));
    element.style.padding = `${grid.bleed}mm`;
    return placed(element, { x: cell.x - grid.bleed, y: cell.y - grid.bleed });
  }

  const marks = cropMarks(grid, options.sides === "fold").map((picture) => setSize(picture, grid.page));
  const pages = [];
  for (let first = 0; first < cards.length; first += grid.cells.length) {
    const [fronts, backs] = [newPage(grid.page), newPage(grid.page)];
    cards.slice(first, first + grid.cells.length).forEach((card, at) => {
      fronts.append(slot(grid.cells[at], copyOf(card), ...(options.sides === "fold" ? [backOf(card)] : [])));
      if (!isDuplex(options)) return;
      const place = behind(grid.cells[at], grid.page, options);
      backs.appendChild(slot(place, backOf(card))).toggleAttribute("data-upside-down", place.isUpsideDown);
    });
    fronts.append(...marks.map(copyOf));
    pages.push(fronts, ...(isDuplex(options) ? [backs] : []));
  }
  return { size: grid.page, pages, summary: `${counted(cards.length, "card")} on ${counted(pages.length, "page")}` };
}

/** @param {HTMLElement} card @param {boolean[][] | undefined} code */
function back(card, code) {
  const words = (/** @type {string} */ kind, /** @type {string | null | undefined} */ text) => text && make("div", { class: kind }, text);
  const number = find(card, ".rb-number")?.textContent;
  return make(
    "article",
    { class: "rb-back", style: card.getAttribute("style") },
    make(
      "div",
      {},
      words("rb-back-line", card.dataset.from),
      code ? qrCode(code) : emblem(card),
      words("rb-back-title", find(card, ".rb-face-title")?.textContent),
      words("rb-back-line", [card.dataset.sort, number].filter(Boolean).join(" · ")),
    ),
  );
}

/** @param {Job} job @param {Options} options @param {HTMLElement} bench @returns {Laid} */
function leafPages({ title, layout, groups }, options, bench) {
  const size = layout === "panels" ? turned(PAPERS[options.paper]) : PAPERS[options.paper];
  const inside = { width: size.width - 2 * LEAF_MARGIN, height: size.height - 2 * LEAF_MARGIN };
  const filled = groups.filter((faces) => faces.length);
  const leaves =
    layout === "panels"
      ? filled.flatMap((faces, at) => fitPanel(faces, title, filled.length > 1 ? `${at + 1} of ${filled.length}` : "", inside, bench))
      : filled.flat().flatMap((face) => fitSheet(face, inside, bench));
  const pages = leaves.map((leaf) => newPage(size).appendChild(placed(leaf, { x: LEAF_MARGIN, y: LEAF_MARGIN })).parentElement);
  return { size, pages: /** @type {HTMLElement[]} */ (pages), summary: counted(pages.length, layout === "panels" ? "panel" : "page") };
}

/** @param {string} html From Rollbook's renderer, and from nowhere else. */
export function parseFace(html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  return document.adoptNode(/** @type {HTMLElement} */ (template.content.firstElementChild));
}
