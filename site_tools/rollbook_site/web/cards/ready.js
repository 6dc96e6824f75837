// A game's page of cards: its ready decks, screen and blank sheets.
import { pageLink } from "../table/contents.js";
import { find, findAll, make } from "../table/dom.js";
import { withOwnFigures } from "./faces.js";
import { Press } from "./press.js";

/** @param {HTMLElement} root */
export function mount(root) {
  if (find(root, "rb-press")) return;
  const faces = findAll(root, ".rb-face");
  const game = faces[0].dataset.from;

  /** @param {string} id @param {string} name @param {any} layout @param {number[][]} places */
  function printable(id, name, layout, places) {
    const groups = () => Promise.all(places.map((group) => Promise.all(group.map((place) => withOwnFigures(faces[place])))));
    const label = layout === "cards" ? `${name} (${places.flat().length})` : name;
    return { id, label, title: `${game}: ${name}`, layout, groups, places };
  }

  const printables = findAll(root, "[data-job]").map(({ dataset, firstChild }) =>
    printable(dataset.job ?? "", firstChild?.textContent ?? "", dataset.layout, JSON.parse(dataset.faces ?? "[]")),
  );
  const decks = printables.filter(({ layout }) => layout === "cards");
  if (decks.length > 1) printables.splice(decks.length, 0, printable("*", "Every deck", "cards", decks.flatMap(({ places }) => places)));
  const own = pageLink("deck", "a deck of your own");
  const more = make("div", {}, find(root, ".rb-downloads"), make("p", { class: "rb-hint" }, "Or collect ", own, ", from any page."));
  root.prepend(new Press(printables, location.hash.slice(1), more));
}
