// Reads a form's inputs, and completes those that take saved results.
import { fold } from "../reading/fold.js";
import { fill, findAll, hint, make } from "./dom.js";
import { asInput } from "./results.js";
import { newestFirst, saved } from "./shelves.js";

/** @param {Element} field */
const controlsOf = (field) =>
  /** @type {HTMLInputElement[]} */ (findAll(field, "input:not([type=search]), select, textarea"));
/** @param {Element} field */
const ticked = (field) => controlsOf(field).flatMap((box) => (box.checked ? [box.value] : []));
/** What is no number must reach the engine, which says so. Left empty, it would pass for the default. */
const typed = (/** @type {HTMLInputElement} */ control) => (control.validity.badInput ? "?" : control.value);

/** @param {HTMLElement} field */
function valueOf(field) {
  const [control] = controlsOf(field);
  switch (field.dataset.type) {
    case "data":
      return JSON.parse(field.dataset.value ?? "null");
    case "flag":
      return control.checked;
    case "many":
      return ticked(field);
    case "counts":
      return Object.fromEntries(controlsOf(field).flatMap((box) => (+box.value ? [[box.dataset.key, box.value]] : [])));
    case "saved":
      if ("many" in field.dataset) return ticked(field).map((text) => JSON.parse(text));
      return JSON.parse(control?.value || "null");
    default:
      return typed(control);
  }
}

/**
 * Only what the reader or a preset gave, so that each other default can follow the answers before it.
 * @param {Element} form
 * @returns {Record<string, any>}
 */
export function readInputs(form) {
  const given = findAll(form, "[data-input][data-given]");
  return Object.fromEntries(given.map((field) => [field.dataset.input, valueOf(field)]));
}

/** A reader on a slow line may change a form before the scripts arrive. @param {Element} form */
export function noteEarlyEdits(form) {
  const edited = controlsOf(form).filter(isEdited);
  edited.forEach(markGiven);
  return edited.length > 0;
}

/** @param {HTMLInputElement | HTMLSelectElement} control */
function isEdited(control) {
  if (control instanceof HTMLInputElement && control.type === "checkbox")
    return control.checked !== control.defaultChecked;
  if (!(control instanceof HTMLSelectElement)) return control.value !== control.defaultValue;
  return (
    control.selectedIndex > -1 && control[control.selectedIndex] !== (control.querySelector("[selected]") ?? control[0])
  );
}

/** @param {Element} control */
export const markGiven = (control) => control.closest("[data-input]")?.setAttribute("data-given", "");

/** A tap on the − or + beside a number. @param {HTMLElement} stepper */
export function step(stepper) {
  const [input] = controlsOf(/** @type {Element} */ (stepper.parentElement));
  const next = (Math.round(input.valueAsNumber) || 0) + Number(stepper.dataset.step);
  input.value = String(Math.min(Math.max(next, Number(input.min || -Infinity)), Number(input.max || Infinity)));
  input.dispatchEvent(new Event("input", { bubbles: true }));
}

/** Narrows each long list of options to what its filter names. @param {ParentNode} root */
export function sift(root) {
  for (const filter of /** @type {HTMLInputElement[]} */ (findAll(root, "input[type=search]"))) {
    const sought = fold(filter.value.trim());
    for (const option of filter.nextElementSibling?.children ?? []) {
      option.toggleAttribute("hidden", !fold(option.textContent ?? "").includes(sought));
    }
  }
}

/** To tell one that has been saved over, whose new version takes its place, from one that came with a link. */
const everOffered = new Set();

/** Answers from before a reload were chosen from the library, as it then was. @param {Record<string, any>} inputs */
export function markOffered(inputs) {
  for (const one of Object.values(inputs).flat()) if (one?.state) everOffered.add(JSON.stringify(one));
}

/** @param {ParentNode} root */
export function fillSaved(root) {
  for (const field of findAll(root, "[data-saved]")) {
    const kinds = field.dataset.saved?.split(" ").filter(Boolean) ?? [];
    const place = /** @type {HTMLElement} */ (field.querySelector(".rb-options"));
    const offered = newestFirst(saved)
      .map(([, { result }]) => asInput(result))
      .filter(({ kind, state }) => state != null && (!kinds.length || kinds.includes(kind)));
    const value = place.firstChild ? valueOf(field) : JSON.parse(field.dataset.value ?? "null");
    const given = [value].flat().filter(Boolean);
    const names = new Map(offered.map((one) => [JSON.stringify(one), one.name]));
    for (const text of names.keys()) everOffered.add(text);
    const chosen = new Set();
    for (const one of given) {
      const isSavedOver = everOffered.has(JSON.stringify(one)) && !names.has(JSON.stringify(one));
      const newer = isSavedOver && offered.find(({ name, kind }) => name === one.name && kind === one.kind);
      const text = JSON.stringify(newer || one);
      chosen.add(text);
      if (!names.has(text)) names.set(text, `${one.name || one.kind} (not in the library)`);
    }
    const name = field.dataset.input;
    if (!names.size) {
      fill(
        place,
        hint(`None yet. Any ${kinds.join(" or ").replaceAll("-", " ") || "result"} that you save will be offered here.`),
      );
    } else if ("many" in field.dataset) {
      const box = (/** @type {string} */ value) =>
        make("input", { type: "checkbox", name, value, checked: chosen.has(value) });
      fill(place, ...[...names].map(([value, label]) => make("label", { class: "rb-tick" }, box(value), label)));
    } else {
      const options = [...names].map(([value, label]) => make("option", { value, selected: chosen.has(value) }, label));
      const label = field.querySelector(".rb-label")?.textContent;
      fill(place, make("select", { name, "aria-label": label }, make("option", { value: "" }, "None"), ...options));
    }
  }
}
