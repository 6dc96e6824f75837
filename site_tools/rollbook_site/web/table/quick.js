// The box that one key or tap opens from any page: it rolls dice, and rolls or shows what is found by name.
import { itemOf, pageLink } from "./contents.js";
import { button, fill, find, make, tapped } from "./dom.js";
import { isReading } from "./excerpts.js";
import { diceThing, finder, LIKE_DICE } from "./finder.js";
import { launch, openLogged, openReading, openRun, quickButton } from "./launch.js";
import { describe, line, list } from "./lists.js";
import { pinKey, pinned } from "./pins.js";
import { idOf } from "./results.js";
import { inProgress } from "./runs.js";
import { openSheet } from "./sheet.js";
import { log } from "./shelves.js";
import { Widget } from "./widget.js";

const COMMON_DICE = ["d4", "d6", "2d6", "d8", "d10", "d12", "d20", "d100"];
const MOST_LINES = 4;
const PAGES = { screen: "Your screen", library: "Library and log", dice: "Dice and odds" };

export function installQuickBox() {
  const opener = quickButton();
  const header = find(document, ".md-header__inner");
  // In the theme's header it covers nothing. Without one, it floats.
  opener.className = header ? "rb-opener md-header__button" : "rb-opener rb-dock";
  const search = header && find(header, '[for="__search"]');
  if (search) search.before(opener);
  else (header ?? document.body).append(opener);
  document.addEventListener("click", (event) => tapped(event, "[data-quick]") && openQuickBox());
  document.addEventListener("keydown", onKey, { capture: true });
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const isBusy = tapped(event, "input:not([type=checkbox]), textarea, select, [contenteditable], .rb-quick-box");
  if (event.key?.toLowerCase() !== "r" || event.ctrlKey || event.metaKey || event.altKey || isBusy) return;
  event.preventDefault();
  openQuickBox(true);
}

function openQuickBox(isByKey = false) {
  const stage = make("div");
  const shortcuts = make("div");
  /** @type {Widget | undefined} */
  let widget;
  let staged = "";

  /** @param {import("./finder.js").Found} thing */
  function choose(thing) {
    if (thing.kind === "tool") return (sheet.close(), launch(thing, {}, true));
    if (isReading(thing)) return openReading(thing);
    if (!widget || staged !== pinKey(thing)) {
      staged = pinKey(thing);
      widget = Widget.create(thing, thing.kind !== "own", thing.kind);
      fill(stage, make("h3", {}, thing.title), widget.element);
      widget.load(thing.inputs);
    }
    stage.hidden = false;
    shortcuts.hidden = true;
    if (thing.kind === "dice") input.select();
    if (isTouch) input.blur();
    widget.roll();
  }

  const { element, input } = finder("Dice, or the name of a table, tool or rule", choose, () => {
    stage.hidden = true;
    shortcuts.hidden = Boolean(input.value);
  });
  const isTouch = !isByKey && matchMedia("(pointer: coarse)").matches;
  input.autofocus = !isTouch;
  const dice = COMMON_DICE.map((text) => button(text, () => choose(diceThing(text))));
  const pages = Object.entries(PAGES).map(([name, label]) => pageLink(name, label));
  const sheet = openSheet(
    "Quick roll",
    "",
    element,
    make("div", { class: "rb-keys rb-common" }, ...dice),
    stage,
    shortcuts,
    make("nav", { class: "rb-pages", "aria-label": "Your pages" }, ...pages),
  );
  sheet.dialog.classList.add("rb-quick-box");

  /** @param {import("./pins.js").Pinnable} pin */
  async function choosePinned(pin) {
    const item = await itemOf(idOf(pin));
    choose({ ...pin, kind: item?.kind ?? (LIKE_DICE.test(pin.what) ? "dice" : "own") });
  }
  /** @param {[string, import("./runs.js").Kept]} entry */
  const runLine = ([key, run]) => line(describe(run), () => (sheet.close(), openRun(key)));
  const running = inProgress().filter(([, run]) => !run.putAway);
  const latest = log.keys().slice(-MOST_LINES).reverse();
  const rolls = latest.flatMap((key) => log.get(key) ?? []);
  const rollLines = rolls.map((entry) => line(describe(entry), () => openLogged(entry)));
  const pinLines = pinned().map((pin) => line(pin, () => choosePinned(pin)));
  fill(
    shortcuts,
    section("In progress", running.slice(0, MOST_LINES).map(runLine)),
    section("Last rolls", rollLines),
    section("Pinned", pinLines),
  );
}

/** @param {string} title @param {HTMLElement[]} lines */
const section = (title, lines) => lines.length > 0 && make("section", {}, make("h3", {}, title), list(...lines));
