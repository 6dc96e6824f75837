// The tables and tools on the reader's screen.
import { addressOf } from "./contents.js";
import { button, make } from "./dom.js";
import { pins } from "./shelves.js";
import { toast } from "./toast.js";

/** @typedef {{game: string, what: string, title: string}} Pinnable */

/** @param {Pinnable} thing */
export const pinKey = ({ game, what }) => `${game}/${what}`;

/** In the screen's order. */
export const pinned = () => pins.entries().map(([, pin]) => pin).sort((a, b) => a.order - b.order);

/** @param {Pinnable} thing */
export function pin(thing) {
  const { game, what, title } = thing;
  const order = (pinned().at(-1)?.order ?? 0) + 1;
  if (!pins.get(pinKey(thing))) pins.put(pinKey(thing), { game, what, title, order });
}

/** @param {Pinnable} thing */
export function unpin(thing) {
  toast(`${thing.title} is off your screen.`, { Undo: pins.remove(pinKey(thing)) });
}

/** @param {Pinnable} thing */
export function pinButton(thing) {
  const isPinned = () => Boolean(pins.get(pinKey(thing)));
  function toggle() {
    if (isPinned()) return unpin(thing);
    pin(thing);
    toast(make("span", {}, "Pinned to ", make("a", { href: addressOf("screen/") }, "your screen"), "."));
  }
  const element = button("Pin", toggle, { class: "rb-tool", "data-icon": "pin", title: "Pin to your screen" });
  const update = () => (element.ariaPressed = String(isPinned()));
  update();
  pins.watch(element, update);
  return element;
}
