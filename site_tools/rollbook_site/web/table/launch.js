// Opens a tool over the page, so that the reader never loses their place.
import { itemOf, titleLink } from "./contents.js";
import { fill, make } from "./dom.js";
import { showExcerpt } from "./excerpts.js";
import { idOf, nameOf } from "./results.js";
import { hasReturned } from "./returning.js";
import { inProgress, newRun } from "./runs.js";
import { openSheet } from "./sheet.js";
import { kept } from "./shelves.js";
import { notice } from "./status.js";
import { Shelf } from "./storage.js";
import { toast } from "./toast.js";
import { Widget } from "./widget.js";

/**
 * @typedef {import("./results.js").Result} Result
 * @typedef {import("./pins.js").Pinnable} Pinnable
 */

/** The run that was open in a sheet when this tab was last unloaded, by page. @type {Shelf<string>} */
const leftOpen = new Shelf("sheet", (key) => typeof key === "string", { perTab: true });

/** quick.js hears its taps. */
export function quickButton() {
  const named = { "aria-label": "Quick roll", title: "Quick roll (R)", "aria-keyshortcuts": "r" };
  return make("button", { type: "button", class: "rb-icon", "data-icon": "die", "data-quick": true, ...named });
}

/** @param {Pinnable} thing @param {Record<string, any>} inputs @param {boolean} formFirst */
function inSheet(thing, inputs, formFirst = false) {
  const widget = Widget.create(thing, formFirst);
  const { heading, closed } = openSheet(thing.title, thing.game, widget.element);
  heading.after(quickButton());
  // The result is asked for first: the form, with its odds, can wait.
  const loaded = new Promise((later) => setTimeout(later)).then(() => widget.load(inputs));
  Promise.all([loaded, itemOf(idOf(thing))]).then(([{ title = thing.title }, item]) =>
    fill(heading, titleLink(title, item)),
  );
  const remember = () => {
    const key = widget.view.frame?.run.key;
    if (key && widget.view.isTracker) leftOpen.put(location.pathname, key);
  };
  addEventListener("pagehide", remember, { signal: closed });
  document.addEventListener("visibilitychange", remember, { signal: closed });
  closed.addEventListener("abort", () => leftOpen.remove(...leftOpen.keys()));
  return widget;
}

/** @param {Pinnable} thing @param {Record<string, any>} inputs @param {boolean} formFirst */
export async function launch(thing, inputs = {}, formFirst = false) {
  const widget = inSheet(thing, inputs, formFirst);
  widget.origin = JSON.stringify(inputs);
  const running = inProgress().filter(([, { result, putAway }]) => idOf(result) === idOf(thing) && !putAway);
  const [sameKey] = running.find(([, { origin }]) => origin === widget.origin) ?? [];
  if (sameKey && !formFirst) {
    await widget.resume(sameKey);
    return widget.view.say("Carried on from where you left it.", { "Start afresh": () => widget.roll(inputs) });
  }
  if ((!formFirst && (await widget.roll(inputs)).error) || !running.length) return;
  const [key, { result }] = running[0];
  const earlier = notice(`The earlier ${nameOf(result)} is still in progress. It is kept, in the library too.`, {
    "Go back to it": () => widget.resume(key),
  });
  widget.element.prepend(earlier);
  widget.view.element.addEventListener("shown", () => earlier.remove());
}

/** A rule or a catalog. @param {Pinnable} thing */
export async function openReading(thing) {
  const item = await itemOf(idOf(thing));
  if (!item) return;
  const { heading, body } = openSheet(item.title, thing.game);
  fill(heading, titleLink(item.title, item)).after(quickButton());
  showExcerpt(body, item);
}

/** @param {Result} result @param {{key: string, at: number}} [savedAs] */
export function openResult(result, savedAs) {
  const isItsRun = (/** @type {import("./runs.js").Kept} */ run) =>
    savedAs && run.savedAs?.key === savedAs.key && run.savedAs.at === savedAs.at;
  const [playedOn] = inProgress().find(([, run]) => isItsRun(run)) ?? [];
  const run = { ...newRun(savedAs ? `saved ${savedAs.key}` : "log"), savedAs };
  return inSheet(result, result.inputs ?? {}).openOrCarryOn(result, run, playedOn, "saved");
}

/** @param {import("./shelves.js").Entry} entry */
export function openLogged({ result, isBrief }) {
  if (isBrief) toast(`The log has only the line of this older roll: ${result.text}`);
  else openResult(result);
}

/** @param {string} key */
export function openRun(key) {
  const result = kept.get(key)?.result;
  if (result) inSheet(result, result.inputs ?? {}).resume(key);
}

/** A phone may drop a tab at any time. The fight that was open over the page comes back with it. */
export function reopen() {
  const key = leftOpen.get(location.pathname);
  leftOpen.remove(...leftOpen.keys());
  if (key && hasReturned()) openRun(key);
}
