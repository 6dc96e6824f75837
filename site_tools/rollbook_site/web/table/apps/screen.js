// The reader's own screen: the tables and tools that they have pinned, from any game.
import { addressOf, contents } from "../contents.js";
import { button, fill, find, findAll, iconButton, make } from "../dom.js";
import { finder, thingOf } from "../finder.js";
import { pin, pinKey, pinned, unpin } from "../pins.js";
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
    make("p", {}, "Nothing is pinned yet. Tap Pin on any table or tool, or find one above."),
    starters.length > 0 && make("p", { class: "rb-hint" }, "Or start from a game’s own screen:"),
    make("div", { class: "rb-buttons" }, ...starters),
  );
  /** Panels outlive a change of order, and so do their results. @type {Map<string, HTMLElement>} */
  const panels = new Map();
  /** @type {Map<string, Promise<Document>>} */
  const pages = new Map();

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
          pages,
        ),
      );
    }
    fill(grid, ...all.map((one) => panels.get(pinKey(one))));
    empty.hidden = all.length > 0;
    if (grid.contains(focused)) focused?.focus();
  }

  fill(root, finder("Find a table or tool to pin", pin).element, empty, grid);
  pins.watch(grid, draw);
  draw();
}

/** @param {Pin} thing @param {Item | undefined} item @param {Map<string, Promise<Document>>} pages */
function panel(thing, item, pages) {
  const widget = Widget.create(thing, item?.kind === "table", item?.kind);
  widget.load(thing.inputs);
  widget.resumeLatest();
  if (item?.kind === "table") addRows(widget.element, item, pages);
  const title = item ? make("a", { href: addressOf(item.url) }, item.title) : thing.title;
  const header = make(
    "header",
    {},
    make("h2", {}, title),
    iconButton("up", `Move ${thing.title} earlier`, () => move(thing, -1)),
    iconButton("down", `Move ${thing.title} later`, () => move(thing, 1)),
    iconButton("close", `Unpin ${thing.title}`, () => unpin(thing)),
  );
  return make("section", { class: "rb-panel", "data-game": thing.game }, header, widget.element);
}

/** @param {Pin} thing @param {number} by */
function move(thing, by) {
  const all = pinned();
  const at = all.findIndex((one) => pinKey(one) === pinKey(thing));
  if (!all[at + by]) return;
  [all[at], all[at + by]] = [all[at + by], all[at]];
  all.forEach((one, order) => one.order === order || pins.put(pinKey(one), { ...one, order }));
}

/**
 * The rows come from the table's own page, so that the build stays the one place that draws them.
 * @param {HTMLElement} widget @param {Item} item @param {Map<string, Promise<Document>>} pages
 */
async function addRows(widget, item, pages) {
  const [address] = addressOf(item.url).split("#");
  const parse = (/** @type {string} */ html) => new DOMParser().parseFromString(html, "text/html");
  if (!pages.has(address))
    pages.set(
      address,
      fetch(address)
        .then(
          (page) => page.text(),
          () => "",
        )
        .then(parse),
    );
  const page = /** @type {Document} */ (await pages.get(address));
  const rows = find(page, `.rb-widget[data-what="${CSS.escape(item.id)}"] .rb-scroll`);
  if (!rows) return;
  for (const link of findAll(rows, "a[href]"))
    link.setAttribute("href", new URL(link.getAttribute("href") ?? "", address).href);
  rows.tabIndex = 0;
  const open = findAll(rows, "tr[data-row]").length <= MOST_ROWS_UNFOLDED;
  widget.append(
    make("details", { class: "rb-group", "data-fold": true, open }, make("summary", {}, "The table"), rows),
  );
}
