// Printing one result, from where it was rolled.
import { button, make } from "../table/dom.js";
import { nameOf } from "../table/results.js";
import { openSheet } from "../table/sheet.js";
import { addToDeck } from "./deck.js";
import { askFace } from "./faces.js";
import { Press } from "./press.js";

const LONGEST_TITLE = 40;

/** @param {import("../table/results.js").Result} result */
export function openPrinting(result) {
  /** @param {string} shape @param {string} label @returns {import("./press.js").Printable} */
  const as = (shape, label) => ({
    id: shape,
    label,
    layout: shape === "card" ? "cards" : "sheets",
    groups: async () => [[await askFace({ game: result.game, result, shape })]],
  });
  const title = result.name || result.text || result.title;
  const add = button("Add to your deck", () => {
    sheet.close();
    addToDeck({ result, title: title.length > LONGEST_TITLE ? `${title.slice(0, LONGEST_TITLE)}…` : title });
  });
  const shapes = [as("card", "A card"), as("sheet", "A sheet")];
  const press = new Press(shapes, result.saves ? "sheet" : "card", make("div", { class: "rb-buttons" }, add));
  const sheet = openSheet(`Print ${nameOf(result)}`, result.game, press);
}
