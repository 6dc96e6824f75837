// A table on the page: its rolled rows light up, and its odds follow the modifier.
import { find, findAll } from "./dom.js";
import { ask } from "./figures.js";

/** @param {Element} widget @param {string} what @param {import("./results.js").Result} [result] */
export function lightRows(widget, what, result) {
  for (const lit of findAll(widget, ".rb-table .rb-lit")) lit.classList.remove("rb-lit");
  for (const drawn of Array.isArray(result?.rows) ? result.rows : []) {
    if (drawn?.[0] !== what) continue;
    const row = find(widget, `tr[data-row="${Number(drawn[1])}"]`);
    const cell = row && drawn[2] != null && find(row, `[data-column="${Number(drawn[2])}"]`);
    (cell || row)?.classList.add("rb-lit");
  }
}

/** @param {Element} widget @param {{game: string, what: string}} table */
export async function showOdds(widget, table) {
  const modifier = /** @type {HTMLInputElement | null} */ (find(widget, '[data-input="mod"] input'));
  const cells = findAll(widget, "tr[data-row] .rb-odds");
  if (!modifier || !cells.length) return;
  const mod = modifier.value;
  const { rows } = await ask({ op: "rows", ...table, mod: Number(mod) });
  if (modifier.value !== mod) return;
  for (const cell of cells) {
    const { percent = "–", fraction = "", share = 0 } = rows?.[Number(cell.closest("tr")?.dataset.row)] ?? {};
    cell.style.setProperty("--share", share);
    find(cell, ".rb-percent")?.replaceChildren(percent);
    find(cell, ".rb-fraction")?.replaceChildren(fraction);
  }
}
