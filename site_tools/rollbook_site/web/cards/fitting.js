// Gives each face the largest type at which it fits, and more cards or pages if the smallest is not enough.
import { find, findAll, make } from "../table/dom.js";
import { emblem, qrCode } from "./pictures.js";
import { gapIn, isTooTall, isTooWide, Source } from "./pour.js";

/** @typedef {import("./geometry.js").Size} Size */

/** In points: a hair over 7, which no rounding takes under it. */
const SMALLEST = 7.05;
/** What runs over a page anyway has no need of the smallest type. */
const COMFORTABLE = 8.5;
const MOST_COLUMNS_UNSTACKED = 4;
/** In characters. */
const MORE_THAN_A_PAGE = 20_000;
const SHORT_CELL = 10;
/** Shares of a box's height. */
const ROOM_FOR_WATERMARK = 0.42;
const ROOM_FOR_NOTES = 0.12;
const ROOM_FOR_NOTES_MIDWAY = 0.25;
const SLACK = 0.03;

/** @template {Node} Kind @param {Kind} node */
export const copyOf = (node) => /** @type {Kind} */ (node.cloneNode(true));
/** @param {HTMLElement} frame */
const bodyOf = (frame) => /** @type {HTMLElement} */ (find(frame, ".rb-face-body"));

/** @param {number} largest @param {number} step */
function typeSizes(largest, step) {
  const sizes = [];
  for (let size = largest; size > SMALLEST + 0.2; size -= step) sizes.push(size);
  return [...sizes, SMALLEST];
}

/** @template {ElementCSSInlineStyle} Kind @param {Kind} element @param {Size} size */
export function setSize(element, { width, height }) {
  Object.assign(element.style, { width: `${width}mm`, height: `${height}mm` });
  return element;
}

/** @param {HTMLElement} face @param {string} kind */
function dressed(face, kind) {
  const copy = copyOf(face);
  copy.classList.add(kind);
  find(copy, "header")?.prepend(emblem(face));
  // Beside a column of sentences, the browser would break even "target +1". Tables of many columns cannot spare the width.
  for (const cell of findAll(copy, "td:nth-child(-n + 3):nth-last-child(-n + 2)")) {
    const words = cell.textContent ?? "";
    if (words.length <= SHORT_CELL && words.includes(" ")) cell.classList.add("rb-short");
  }
  return copy;
}

/** Numbers the parts of one thing, in the places that `unnumbered` kept. @param {HTMLElement[]} frames */
function numbered(frames) {
  frames.forEach((frame, at) => find(frame, ".rb-number")?.replaceChildren(frames.length > 1 ? `${at + 1}/${frames.length}` : ""));
  return frames;
}

/** @param {HTMLElement} frame */
function unnumbered(frame) {
  find(frame, ":scope > footer")?.append(make("div", { class: "rb-number" }));
  return frame;
}

/**
 * All cards are measured together, so that the browser lays out once for each size of type.
 * @param {HTMLElement[]} faces
 * @param {Size & {largest: number}} size
 * @param {import("./qr.js").Codes} codes
 * @param {HTMLElement} bench Where things are measured.
 * @returns {HTMLElement[][]} The cards of each face.
 */
export function fitCards(faces, size, codes, bench) {
  const cards = faces.map((face) => {
    const card = setSize(dressed(face, "rb-card"), size);
    const code = codes[face.dataset.ref ?? ""];
    if (code) find(card, ":scope > footer")?.append(qrCode(code));
    const source = new Source(bodyOf(card));
    return { card, body: bodyOf(card), source, fits: false, isWide: true };
  });
  let trying = cards.filter(({ source }) => !source.isBulky);
  for (const { card } of trying) bench.append(card);
  for (const points of typeSizes(size.largest, 0.8)) {
    for (const { body } of trying) body.style.fontSize = `${points}pt`;
    for (const one of trying) one.fits = !(one.isWide = isTooWide(one.body)) && !isTooTall(one.body);
    trying = trying.filter(({ fits }) => !fits);
  }
  const roomy = cards.filter(({ fits, body }) => fits && gapIn(body) > ROOM_FOR_WATERMARK);
  bench.replaceChildren();
  for (const { card, body } of roomy) body.append(emblem(card, "rb-watermark"));
  return cards.map(({ card, source, fits, isWide }) => (fits ? [card] : splitCard(card, source, isWide, bench)));
}

/** @param {HTMLElement} card @param {Source} source @param {boolean} mayBeWide @param {HTMLElement} bench */
function splitCard(card, source, mayBeWide, bench) {
  const empty = /** @type {HTMLElement} */ (source.holder.cloneNode());
  empty.style.fontSize = `${SMALLEST}pt`;
  source.holder.replaceWith(empty);
  card.classList.add("rb-run-on");
  bench.replaceChildren(unnumbered(card));
  if (mayBeWide) tighten(source.holder, empty);
  const cards = [];
  do {
    const next = copyOf(card);
    bench.replaceChildren(next);
    source.pourInto(bodyOf(next));
    cards.push(next);
    find(card, ".rb-qr")?.remove();
  } while (!source.isEmpty);
  bench.replaceChildren();
  return numbered(cards);
}

/**
 * Each row of a table that is too wide for the box becomes a paragraph. With few columns, its words are broken instead.
 * @param {Element} content @param {HTMLElement} box An empty one.
 * @returns {boolean} Whether any was.
 */
function tighten(content, box) {
  if (!content.querySelector("table")) return false;
  while (content.firstChild) box.append(content.firstChild);
  const edge = box.getBoundingClientRect().right + 0.5;
  const wide = findAll(box, "table").filter((table) => table.getBoundingClientRect().right > edge);
  for (const table of /** @type {HTMLTableElement[]} */ (wide)) {
    const labels = findAll(table, "thead tr > *").map((cell) => cell.textContent ?? "");
    table.classList.add(table.rows[0].cells.length > MOST_COLUMNS_UNSTACKED ? "rb-stacked" : "rb-broken");
    for (const cell of findAll(table, "tbody td")) cell.dataset.label = labels[/** @type {HTMLTableCellElement} */ (cell).cellIndex] ?? "";
  }
  while (box.firstChild) content.append(box.firstChild);
  return wide.length > 0;
}

/**
 * A panel of a screen, or a sheet: one page of columns if any size of type allows it.
 * @param {HTMLElement} frame With an empty body.
 * @param {HTMLElement} content Its children fill the columns.
 * @param {{columns: number, largest: number, wholeDownTo: number, spreads: boolean}} style
 *   It tries first to split no child, in type down to `wholeDownTo`.
 * @param {HTMLElement} bench
 */
function fitPages(frame, content, { columns, largest, wholeDownTo, spreads }, bench) {
  /** @param {number} points */
  function emptyPage(points, count = columns) {
    const page = copyOf(frame);
    const boxes = Array.from({ length: count }, () => make("div", { class: "rb-column" }));
    bodyOf(page).append(...boxes);
    bodyOf(page).style.fontSize = `${points}pt`;
    bench.replaceChildren(page);
    return { page, boxes };
  }
  /** @param {number} points @param {boolean} whole @param {number} height Of the columns, in percent. */
  function onePage(points, whole, height, count = columns) {
    const [source, { page, boxes }] = [new Source(copyOf(content)), emptyPage(points, count)];
    if (tighten(source.holder, boxes[0]) && points > COMFORTABLE) return undefined;
    for (const box of boxes) {
      if (height < 100) box.style.maxHeight = `${height}%`;
      source.pourInto(box, whole);
      box.style.maxHeight = "";
    }
    return source.isEmpty ? page : undefined;
  }
  const sizes = new Source(content).isBulky ? [] : typeSizes(largest, 0.5);
  for (const whole of [true, false]) {
    for (const points of sizes.filter((each) => !whole || each >= wholeDownTo)) {
      const page = onePage(points, whole, 100);
      if (!page) continue;
      // Short columns spread the items across the page.
      for (let height = 30; whole && spreads && height < 100; height += 10) {
        const even = onePage(points, whole, height);
        if (even) return [even];
      }
      return [page];
    }
  }
  // Short lines waste nothing once they run on, and read best in narrow columns.
  frame.classList.add("rb-run-on");
  for (const points of new Source(content).weight < MORE_THAN_A_PAGE ? typeSizes(COMFORTABLE + 1, 0.5) : []) {
    const page = onePage(points, false, 100, columns + 1);
    if (page) return [page];
  }
  unnumbered(frame);
  tighten(content, emptyPage(COMFORTABLE).boxes[0]);
  const source = new Source(content);
  const pages = [];
  do {
    const { page, boxes } = emptyPage(COMFORTABLE);
    for (const box of boxes) source.pourInto(box);
    pages.push(page);
  } while (!source.isEmpty);
  return numbered(pages);
}

/**
 * What room is left under its columns is ruled for notes.
 * @param {HTMLElement[]} faces @param {string} title @param {string} place Among the panels. @param {Size} size @param {HTMLElement} bench
 */
export function fitPanel(faces, title, place, size, bench) {
  const items = faces.map((face) => dressed(face, "rb-item"));
  const head = make("header", {}, make("div", { class: "rb-face-title" }, title), place && make("div", { class: "rb-face-dice" }, place));
  const frame = make("article", { class: "rb-face rb-leaf rb-screen-panel", style: faces[0].getAttribute("style") }, head, make("div", { class: "rb-face-body" }), make("footer"));
  const needsWidth = faces.length < 3 || faces.some((face) => find(face, "th:nth-child(6)"));
  const style = { columns: needsWidth ? 2 : 3, largest: 15, wholeDownTo: COMFORTABLE, spreads: true };
  const pages = fitPages(setSize(frame, size), make("div", {}, ...items), style, bench);
  const last = pages[pages.length - 1];
  bench.replaceChildren(last);
  const room = Math.min(...findAll(last, ".rb-column").map(gapIn)) - SLACK;
  if (room > ROOM_FOR_NOTES) {
    const strip = make("div", { class: "rb-column rb-strip", style: `height: ${room * bodyOf(last).clientHeight}px` });
    bodyOf(last).after(strip);
    rule(strip);
  }
  return pages;
}

/** What room is left is ruled for notes. @param {HTMLElement} face @param {Size} size @param {HTMLElement} bench */
export function fitSheet(face, size, bench) {
  const frame = setSize(dressed(face, "rb-leaf"), size);
  const content = bodyOf(frame);
  content.replaceWith(content.cloneNode());
  find(frame, ".rb-face-title")?.after(make("div", { class: "rb-face-dice" }, face.dataset.sort || face.dataset.from));
  const pages = fitPages(frame, content, { columns: 2, largest: 12, wholeDownTo: 11, spreads: false }, bench);
  bench.replaceChildren(pages[pages.length - 1]);
  const hasRoom = (/** @type {HTMLElement} */ column) => gapIn(column) > (column.nextSibling?.firstChild ? ROOM_FOR_NOTES_MIDWAY : ROOM_FOR_NOTES);
  for (const column of findAll(bench, ".rb-column").filter(hasRoom)) rule(column);
  return pages;
}

/** @param {HTMLElement} column */
function rule(column) {
  const goesOn = !column.firstChild && column.previousElementSibling?.querySelector(".rb-ruled");
  const head = !goesOn && make("div", { class: "rb-head" }, make("span", { class: "rb-title" }, "Notes"));
  const notes = column.appendChild(make("div", { class: "rb-section rb-ruled" }, head));
  while (!isTooTall(column)) notes.append(make("hr"));
  notes.lastChild?.remove();
}
