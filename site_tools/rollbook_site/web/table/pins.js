// What is on the reader's screen.
import { pageLink } from "./contents.js";
import { find, findAll, iconButton, make, toolButton } from "./dom.js";
import { splitId } from "./results.js";
import { pins } from "./shelves.js";
import { toast } from "./toast.js";

/** @typedef {{game: string, what: string, title: string, inputs?: Record<string, any>}} Pinnable */

/** @param {Pinnable} thing */
export function pinKey({ game, what, inputs }) {
  if (!inputs) return `${game}/${what}`;
  const hash = [...JSON.stringify(inputs)].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 2 ** 47, 0);
  return `${game}/${what} ${hash}`;
}

/** In the screen's order. */
export const pinned = () =>
  pins
    .entries()
    .map(([, pin]) => pin)
    .sort((a, b) => a.order - b.order);

/** @param {Pinnable} thing */
export function pin(thing) {
  const { game, what, title, inputs } = thing;
  const order = (pinned().at(-1)?.order ?? 0) + 1;
  if (!pins.get(pinKey(thing))) pins.put(pinKey(thing), { game, what, title, inputs, order });
}

/** @param {Pinnable} thing */
export function unpin(thing) {
  toast(`${thing.title} is off your screen.`, { Undo: pins.remove(pinKey(thing)) });
}

/** @param {() => Pinnable} thing @param {HTMLElement} [form] Its changes may make it another thing. */
export function pinButton(thing, form) {
  const isPinned = () => Boolean(pins.get(pinKey(thing())));
  function toggle() {
    if (isPinned()) return unpin(thing());
    pin(thing());
    toast(make("span", {}, "Pinned to ", pageLink("screen", "your screen"), "."));
  }
  const element = form
    ? toolButton("Pin", "pin", toggle, { title: "Pin to your screen" })
    : iconButton("pin", `Pin ${thing().title} to your screen`, toggle);
  const update = () => (element.ariaPressed = String(isPinned()));
  update();
  pins.watch(element, update);
  for (const event of ["input", "redrawn"]) form?.addEventListener(event, update);
  return element;
}

/** Gives a pin to each rule and catalog on a page. @param {ParentNode} root */
export function offerPins(root) {
  for (const thing of findAll(root, ".rb-summary[data-card], [data-catalog]")) {
    const place = find(thing, ":scope > :is(.rb-name, .rb-sift):not(:has([data-icon=pin]))");
    const { card, catalog, title = place?.firstChild?.textContent ?? "" } = thing.dataset;
    place?.append(pinButton(() => ({ ...splitId(card ?? catalog ?? ""), title })));
  }
}
