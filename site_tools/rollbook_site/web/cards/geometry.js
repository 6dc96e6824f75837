// Where cards go on the paper. All lengths are in millimetres.

/**
 * @typedef {object} Options
 * @property {keyof typeof SIZES} size
 * @property {keyof typeof PAPERS} paper
 * @property {keyof typeof SIDES} sides
 * @property {boolean} bleed
 * @property {number} right How far the backs are moved, as seen on their own page.
 * @property {number} down
 *
 * @typedef {{width: number, height: number}} Size
 * @typedef {Size & {x: number, y: number}} Box
 * @typedef {{page: Size, cells: Box[], bleed: number}} Grid A cell is what is cut out: a card, or one unfolded.
 */

/** `largest` is the type that a short card gets, in points. */
export const SIZES = {
  poker: { label: "Poker", width: 63, height: 88, largest: 9.5 },
  tarot: { label: "Tarot", width: 70, height: 120, largest: 10.5 },
  index: { label: "Index, 3 × 5″", width: 76.2, height: 127, largest: 11 },
};
export const PAPERS = {
  a4: { label: "A4", width: 210, height: 297 },
  letter: { label: "Letter", width: 215.9, height: 279.4 },
};
export const SIDES = {
  fronts: { label: "Fronts only" },
  "long-edge": { label: "Duplex, long" },
  "short-edge": { label: "Duplex, short" },
  fold: { label: "Fold-over" },
};

const BLEED = 3;
/** Printers cannot reach the paper's edge, and crop marks need some room outside the cards. */
const MARGIN = 7;
export const MOST_OFFSET = 5;

/** @param {Size} size @returns {Size} */
export const turned = ({ width, height }) => ({ width: height, height: width });

/** @param {Options} options */
export const isDuplex = ({ sides }) => sides === "long-edge" || sides === "short-edge";

/** The paper is turned if it then holds more. @param {Options} options @returns {Grid} */
export function gridFor(options) {
  const { width, height } = SIZES[options.size];
  const cell = { width: options.sides === "fold" ? 2 * width : width, height };
  const paper = PAPERS[options.paper];
  const [upright, across] = [paper, turned(paper)].map((page) => tile(page, cell, options.bleed ? BLEED : 0));
  return across.cells.length > upright.cells.length ? across : upright;
}

/** @param {Size} page @param {Size} cell @param {number} bleed @returns {Grid} */
function tile(page, cell, bleed) {
  const starts = (/** @type {number} */ room, /** @type {number} */ length) => {
    const pitch = length + 2 * bleed;
    const count = Math.floor((room - 2 * MARGIN) / pitch);
    return Array.from({ length: count }, (_, at) => (room - count * pitch) / 2 + at * pitch + bleed);
  };
  const cells = starts(page.height, cell.height).flatMap((y) => starts(page.width, cell.width).map((x) => ({ ...cell, x, y })));
  return { page, cells, bleed };
}

/**
 * Where a cell's back goes on the next page. A sheet that is flipped over its top edge has its backs upside down.
 * @param {Box} cell @param {Size} page @param {Options} options
 */
export function behind(cell, page, { sides, right, down }) {
  const isUpsideDown = (sides === "short-edge") === page.height > page.width;
  const x = isUpsideDown ? cell.x : page.width - cell.x - cell.width;
  const y = isUpsideDown ? page.height - cell.y - cell.height : cell.y;
  return { ...cell, x: x + right, y: y + down, isUpsideDown };
}
