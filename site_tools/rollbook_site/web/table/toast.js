// A passing message at the foot of the screen, within reach of a thumb.
import { button, fill, frontLayer, iconButton, make } from "./dom.js";

const READ_MS = 4000;
const DECIDE_MS = 12_000;

const region = make("div", { class: "rb-toasts md-typeset", role: "status" });
document.body.append(region);
/** @type {number | undefined} */
let timer;

/** @param {Node | string} message @param {Record<string, () => unknown>} offers Buttons, by label. */
export function toast(message, offers = {}) {
  hush();
  const box = show(message, offers, "rb-toast");
  const time = Object.keys(offers).length ? DECIDE_MS : READ_MS;
  const leave = () => {
    if (box.matches(":focus-within") || box.querySelector("[data-state=waiting]")) timer = setTimeout(leave, time);
    else box.remove();
  };
  timer = setTimeout(leave, time);
}

/** A message that stays until it is closed. @param {string} message @param {Record<string, () => unknown>} offers */
export function alarm(message, offers = {}) {
  region.querySelector(".rb-alarm")?.remove();
  show(message, offers, "rb-toast rb-alarm");
}

export function hush() {
  clearTimeout(timer);
  region.querySelector(".rb-toast:not(.rb-alarm)")?.remove();
}

/** Call it when a dialog opens or closes. */
export function raiseToasts() {
  if (region.parentNode !== frontLayer()) frontLayer().append(region);
}

/** @param {Node | string} message @param {Record<string, () => unknown>} offers @param {string} kind */
function show(message, offers, kind) {
  raiseToasts();
  const box = make("div", { class: kind });
  const buttons = Object.entries(offers).map(([label, act]) => button(label, () => (box.remove(), act())));
  const close = iconButton("close", "Dismiss", () => box.remove());
  region.append(fill(box, make("div", {}, message), make("div", { class: "rb-buttons" }, ...buttons, close)));
  return box;
}
