// The reader's own screen: what they have pinned, from any game.
import { contents, titleLink } from "../contents.js";
import { button, fill, findAll, hint, iconButton, make } from "../dom.js";
import { showExcerpt } from "../excerpts.js";
import { finder, thingOf } from "../finder.js";
import { pin, pinKey, pinned, unpin } from "../pins.js";
import { recall } from "../recall.js";
import { idOf } from "../results.js";
import { pins } from "../shelves.js";
import { Widget } from "../widget.js";

/**
 * @typedef {import("../shelves.js").Pin} Pin
 * @typedef {import("../contents.js").Item} Item
 */

const MOST_ROWS_UNFOLDED = 12;

/** @param {HTMLElement} root */
export async function mount(root) {
  const { games, items } = await contents();
  const grid = make("div", { class: "rb-screen" });
  const starters = games.flatMap(({ id, title, screen }) => {
    const chosen = screen.flat().flatMap((ref) => items.filter((item) => item.id === `${id}/${ref}`));
    return chosen.length ? [button(title, () => chosen.map(thingOf).forEach(pin), { "data-game": id })] : [];
  });
  const empty = make(
    "div",
    {},
    make("p", {}, "Nothing is pinned yet. Tap Pin on any table, tool, rule or catalog, or find one above."),
    starters.length > 0 && hint("Or start from a game’s own screen:"),
    make("div", { class: "rb-buttons" }, ...starters),
  );
  /** Panels outlive a change of order, and so do their results. @type {Map<string, HTMLElement>} */
  const panels = new Map();

  function draw() {
    const focused = /** @type {HTMLElement | null} */ (document.activeElement);
    const all = pinned();
    for (const key of panels.keys()) if (!pins.get(key)) panels.delete(key);
    for (const one of all.filter((each) => !panels.has(pinKey(each)))) {
      panels.set(
        pinKey(one),
        panel(
          one,
          items.find(({ id }) => id === idOf(one)),
        ),
      );
    }
    fill(grid, ...all.map((one) => panels.get(pinKey(one))));
    empty.hidden = all.length > 0;
    if (grid.contains(focused)) focused?.focus();
  }

  fill(root, finder("Find something to pin", pin).element, empty, grid);
  pins.watch(grid, draw);
  draw();
}

/** @param {Pin} thing @param {Item} [item] */
function widgetOf(thing, item) {
  const widget = Widget.create(thing, item?.kind === "table", item?.kind);
  widget.load(recall(widget, pinKey(thing), thing.inputs ?? {}).inputs ?? thing.inputs);
  if (item?.kind === "table") widget.element.append(excerptOf(item, "The table"));
  return widget.element;
}

/** What is long starts folded. @param {Item} item @param {string} label */
function excerptOf(item, label) {
  const place = make("div");
  const fold = make("details", { class: "rb-group", "data-fold": true }, make("summary", {}, label), place);
  showExcerpt(place, item).then(
    () => (fold.open = findAll(place, "[data-row], [data-values]").length <= MOST_ROWS_UNFOLDED),
  );
  return fold;
}

/** @param {Pin} thing @param {Item} [item] */
function bodyOf(thing, item) {
  if (item?.kind === "catalog") return excerptOf(item, "The entries");
  if (item?.kind !== "rule") return widgetOf(thing, item);
  const place = make("div");
  showExcerpt(place, item);
  return place;
}

/** @param {Pin} thing @param {Item} [item] */
function panel(thing, item) {
  const header = make(
    "header",
    {},
    make("h2", {}, titleLink(item?.title ?? thing.title, item)),
    iconButton("up", `Move ${thing.title} earlier`, () => move(thing, -1)),
    iconButton("down", `Move ${thing.title} later`, () => move(thing, 1)),
    iconButton("close", `Unpin ${thing.title}`, () => unpin(thing)),
  );
  return make("section", { class: "rb-panel", "data-game": thing.game }, header, bodyOf(thing, item));
}

/** @param {Pin} thing @param {number} by */
function move(thing, by) {
  const all = pinned();
  const at = all.findIndex((one) => pinKey(one) === pinKey(thing));
  if (!all[at + by]) return;
  [all[at], all[at + by]] = [all[at + by], all[at]];
  all.forEach((one, order) => one.order === order || pins.put(pinKey(one), { ...one, order }));
}
