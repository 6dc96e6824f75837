// The reader's choices of size, paper and sides, which are kept from visit to visit.
import { fill, make } from "../table/dom.js";
import { isObject } from "../table/results.js";
import { Shelf } from "../table/storage.js";
import { isDuplex, MOST_OFFSET, PAPERS, SIDES, SIZES } from "./geometry.js";

/** @typedef {import("./geometry.js").Options & {qr: boolean}} Settings */

const LETTER_COUNTRIES = /-(US|CA|MX|PH|CL|CO|VE|CR|GT|PR)\b/i;
const CHOICES = { size: SIZES, paper: PAPERS, sides: SIDES };
/** @type {Shelf<Record<string, any>>} */
const shelf = new Shelf("printing", isObject);

/** @returns {Settings} */
export function settings() {
  const kept = shelf.get("settings") ?? {};
  const chosen = (/** @type {keyof typeof CHOICES} */ name, /** @type {string} */ usual) => (Object.hasOwn(CHOICES[name], kept[name]) ? kept[name] : usual);
  const offset = (/** @type {string} */ name) => Math.min(Math.max(Number(kept[name]) || 0, -MOST_OFFSET), MOST_OFFSET);
  return {
    size: chosen("size", "poker"),
    paper: chosen("paper", LETTER_COUNTRIES.test(navigator.language) ? "letter" : "a4"),
    sides: chosen("sides", "fronts"),
    bleed: kept.bleed === true,
    qr: kept.qr === true,
    right: offset("right"),
    down: offset("down"),
  };
}

/** @param {string} label @param {HTMLElement} control */
export const input = (label, control) => make("label", { class: "rb-input" }, make("span", { class: "rb-label" }, label), control);

/** @param {() => void} changed */
export function settingsInputs(changed) {
  const now = settings();
  /** @param {keyof Settings} name @param {unknown} value */
  function set(name, value) {
    shelf.put("settings", { ...settings(), [name]: value });
    changed();
  }
  /** @param {keyof typeof CHOICES} name @param {string} label */
  function choice(name, label) {
    const options = Object.entries(CHOICES[name]).map(([value, each]) => make("option", { value, selected: value === now[name] }, each.label));
    const select = make("select", { name, onchange: () => set(name, select.value) });
    return input(label, fill(select, ...options));
  }
  /** @param {"bleed" | "qr"} name @param {string} label */
  function flag(name, label) {
    const box = make("input", { type: "checkbox", name, checked: now[name], onchange: () => set(name, box.checked) });
    return make("label", { class: "rb-tick" }, box, label);
  }
  /** @param {"right" | "down"} name */
  function offset(name) {
    const limits = { min: -MOST_OFFSET, max: MOST_OFFSET, step: 0.1 };
    const box = make("input", { type: "number", name, value: now[name], ...limits });
    box.addEventListener("change", () => (set(name, box.valueAsNumber), (box.valueAsNumber = settings()[name])));
    return input(`Move backs ${name}, mm`, box);
  }
  const [size, paper, sides] = [choice("size", "Size"), choice("paper", "Paper"), choice("sides", "Sides")];
  const [offsets, flags] = [[offset("right"), offset("down")], make("div", { class: "rb-flags" }, flag("bleed", "Bleed"), flag("qr", "QR codes on tables"))];
  return {
    elements: [size, paper, sides, ...offsets, flags],
    /** Shows only what matters to this kind of thing. @param {import("./layout.js").Kind} layout */
    showFor(layout) {
      for (const element of [size, sides, flags]) element.hidden = layout !== "cards";
      for (const element of offsets) element.hidden = layout !== "cards" || !isDuplex(settings());
    },
  };
}
