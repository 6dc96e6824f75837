// All that is drawn: emblems, QR codes and crop marks.

const EMBLEMS = {
  table: "M12 2 3.3 7v10L12 22l8.7-5V7zM12 7l-5 8.5h10zM12 2v5M3.3 7 12 7l8.7 0M3.3 7 7 15.5 3.3 17M20.7 7 17 15.5l3.7 1.5M7 15.5l5 6.5 5-6.5",
  rule: "M12 6.5C10 4.5 6.5 4 2.5 4.5v14c4-.5 7.5 0 9.5 2 2-2 5.5-2.5 9.5-2v-14C17.5 4 14 4.5 12 6.5zv14",
  gear: "M21 3h-4.5L7 14l3 3L21 7.5zM4.5 11.5l8 8M8.5 15.5 3.5 20.5",
  foe: "M12 2.5c-5 0-8.5 3.5-8.5 8 0 3 1.5 5 3.5 6V21h10v-4.5c2-1 3.5-3 3.5-6 0-4.5-3.5-8-8.5-8zM10.3 21v-3M13.7 21v-3M7 11.5a1.5 1.5 0 1 0 3 0 1.5 1.5 0 1 0-3 0M14 11.5a1.5 1.5 0 1 0 3 0 1.5 1.5 0 1 0-3 0",
  machine: "M5 12a7 7 0 1 0 14 0 7 7 0 1 0-14 0M9.5 12a2.5 2.5 0 1 0 5 0 2.5 2.5 0 1 0-5 0M12 2v3M12 19v3M2 12h3M19 12h3M5 5l2 2M17 17l2 2M5 19l2-2M17 7l2-2",
  person: "M7.5 7.5a4.5 4.5 0 1 0 9 0 4.5 4.5 0 1 0-9 0M3.5 21c.5-4 4-6 8.5-6s8 2 8.5 6z",
  world: "M2.5 12a9.5 9.5 0 1 0 19 0 9.5 9.5 0 1 0-19 0h19M12 2.5c-5.5 5-5.5 14 0 19 5.5-5 5.5-14 0-19",
  result: "M12 2.5l2.9 6.2 6.6.9-4.8 4.6 1.2 6.8-5.9-3.3L6.1 21l1.2-6.8L2.5 9.6l6.6-.9z",
  entry: "M12 2l8 10-8 10-8-10zM12 8l3.2 4L12 16l-3.2-4z",
};
const SVG = "http://www.w3.org/2000/svg";
const QUIET_MODULES = 4;
const MARK_GAP = 0.8;
const MARK_LENGTH = 5;

/** @param {string} kind @param {string} viewBox @param {string} path */
function picture(kind, viewBox, path) {
  const [svg, shape] = [document.createElementNS(SVG, "svg"), document.createElementNS(SVG, "path")];
  svg.setAttribute("class", kind);
  svg.setAttribute("viewBox", viewBox);
  svg.setAttribute("aria-hidden", "true");
  shape.setAttribute("d", path);
  svg.append(shape);
  return svg;
}

/** @param {HTMLElement} face */
export const emblem = (face, kind = "rb-emblem") =>
  picture(kind, "0 0 24 24", EMBLEMS[/** @type {keyof typeof EMBLEMS} */ (face.dataset.emblem)] ?? EMBLEMS.entry);

/** @param {boolean[][]} modules */
export function qrCode(modules) {
  const rows = modules.map((row, y) =>
    [...row.map(Number).join("").matchAll(/1+/g)].map(({ 0: { length }, index }) => `M${index} ${y}h${length}v1h-${length}z`),
  );
  const whole = modules.length + 2 * QUIET_MODULES;
  return picture("rb-qr", `${-QUIET_MODULES} ${-QUIET_MODULES} ${whole} ${whole}`, rows.flat().join(""));
}

/** Marks in the margins, in line with each cut; a fold's are dotted. @param {import("./geometry.js").Grid} grid @param {boolean} hasFolds */
export function cropMarks({ page, cells, bleed }, hasFolds) {
  const xs = [...new Set(cells.flatMap(({ x, width }) => [x, x + width]))];
  const ys = [...new Set(cells.flatMap(({ y, height }) => [y, y + height]))];
  const gap = bleed + MARK_GAP;
  const upright = (/** @type {number} */ x) => `M${x} ${Math.min(...ys) - gap}v${-MARK_LENGTH}M${x} ${Math.max(...ys) + gap}v${MARK_LENGTH}`;
  const level = (/** @type {number} */ y) => `M${Math.min(...xs) - gap} ${y}h${-MARK_LENGTH}M${Math.max(...xs) + gap} ${y}h${MARK_LENGTH}`;
  const viewBox = `0 0 ${page.width} ${page.height}`;
  const folds = hasFolds ? [...new Set(cells.map(({ x, width }) => x + width / 2))] : [];
  return [
    picture("rb-crop", viewBox, [...xs.map(upright), ...ys.map(level)].join("")),
    picture("rb-crop rb-folds", viewBox, folds.map(upright).join("")),
  ];
}
