// The chart of the dice page: bars while they fit, else lines.

/** @typedef {[total: number, share: number, percent: string, fraction: string]} Outcome */
/** @typedef {{index: number, outcomes: Outcome[]}} Series */

const HEIGHT = 230;
const [LEFT, RIGHT, TOP, BOTTOM] = [46, 12, 8, 22];
const THINNEST_BAR = 4;
const MOST_POINTS = 600;
/** Tails that would not rise by a pixel are left off the chart. */
const FAINTEST = 0.002;

/** @param {string} tag @param {Record<string, string | number>} attributes @param {(Node | string)[]} children */
function shape(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/** 1, 2 or 5 times a power of ten. @param {number} rough */
function roundStep(rough) {
  const power = 10 ** Math.floor(Math.log10(rough));
  return power * ([1, 2, 5].find((factor) => factor * power >= rough) ?? 10);
}

/** The first and last total that are worth drawing. @param {Outcome[]} outcomes */
export function span(outcomes) {
  const tallest = outcomes.reduce((most, [, share]) => Math.max(most, share), 0);
  const isCumulative = tallest > 1 - FAINTEST;
  const seen = outcomes.filter(([, share]) => share > tallest * FAINTEST && !(isCumulative && share > 1 - FAINTEST));
  const shown = outcomes.length > 30 && seen.length ? seen : outcomes;
  return { low: shown[0][0], high: shown[shown.length - 1][0], tallest };
}

/** @param {Series[]} series @param {number} width @param {string} label */
export function plot(series, width, label) {
  const spans = series.map(({ outcomes }) => span(outcomes));
  const low = Math.min(...spans.map((one) => one.low));
  const high = Math.max(...spans.map((one) => one.high));
  const tallest = Math.max(...spans.map((one) => one.tallest));
  const rise = roundStep(tallest / 5);
  const levels = Math.ceil(tallest / rise - 1e-9);
  const slot = (width - LEFT - RIGHT) / (high - low + 1);
  const x = (/** @type {number} */ total) => LEFT + (total - low + 0.5) * slot;
  const y = (/** @type {number} */ share) => HEIGHT - BOTTOM - (share / (levels * rise)) * (HEIGHT - TOP - BOTTOM);
  const svg = shape("svg", { class: "rb-plot", viewBox: `0 0 ${width} ${HEIGHT}`, role: "img", "aria-label": label });

  for (let level = 0; level <= levels; level++) {
    const at = y(level * rise);
    const words = `${Number((level * rise * 100).toPrecision(3))}%`;
    svg.append(shape("line", { x1: LEFT, x2: width - RIGHT, y1: at, y2: at }));
    svg.append(shape("text", { x: LEFT - 4, y: at + 4, "text-anchor": "end" }, words));
  }
  const room = 10 + 8 * Math.max(String(low).length, String(high).length);
  const stride = roundStep(Math.max(1, room / slot));
  for (let tick = 0, total; tick < width && (total = (Math.ceil(low / stride) + tick) * stride) <= high; tick++) {
    svg.append(shape("text", { x: x(total), y: HEIGHT - 6, "text-anchor": "middle" }, String(total)));
  }

  const bar = (slot * 0.84) / series.length;
  for (const [place, { index, outcomes }] of series.entries()) {
    const shown = outcomes.filter(([total]) => low <= total && total <= high);
    const group = svg.appendChild(shape("g", { "data-series": index }));
    if (bar >= THINNEST_BAR || shown.length === 1) {
      for (const [total, share, percent] of shown) {
        const box = {
          x: x(total) - slot * 0.42 + place * bar,
          y: y(share),
          width: Math.max(bar, 2),
          height: y(0) - y(share),
        };
        group.append(shape("rect", box, shape("title", {}, `${total}: ${percent}`)));
      }
    } else {
      const every = Math.ceil(shown.length / MOST_POINTS);
      const points = shown.filter((_, at) => at % every === 0).map(([total, share]) => `${x(total)},${y(share)}`);
      group.append(shape("polyline", { points: points.join(" ") }));
    }
  }
  return svg;
}
