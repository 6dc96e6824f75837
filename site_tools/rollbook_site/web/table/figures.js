// The reader's own figures, which stand in for a game's house values in every page, tool and card.
import { ask as askEngine } from "../engine/client.js";
import { button, findAll, hint, labelled, make, makeForm, submitButton } from "./dom.js";
import { openSheet } from "./sheet.js";
import { figures } from "./shelves.js";
import { toast } from "./toast.js";

/** @param {string} game */
export function figuresOf(game) {
  const own = figures.keys().filter((key) => key.startsWith(`${game}/`));
  return Object.fromEntries(own.map((key) => [key.slice(game.length + 1), figures.get(key)]));
}

/** Asks the engine, with the reader's figures. @param {{op: string, game: string} & Record<string, any>} request */
export const ask = (request) => askEngine({ figures: figuresOf(request.game), ...request });

/** @param {unknown} value */
function written(value) {
  if (Array.isArray(value)) return value.join(", ");
  return typeof value === "boolean" ? (value ? "yes" : "no") : String(value ?? "none");
}

/** @param {ParentNode} root @param {boolean} isPage A result goes on showing the figures that it was rolled with. */
export function showFigures(root, isPage = true) {
  for (const span of findAll(root, "[data-figure][data-default]")) {
    if (isPage && span.closest(".rb-result, .rb-form")) continue;
    const own = figures.get(span.dataset.figure ?? "");
    span.dataset.house ??= span.textContent ?? "";
    if (isPage) span.textContent = own === undefined ? span.dataset.house : written(own);
    span.classList.toggle("rb-own", own !== undefined && span.textContent === written(own));
    span.title = own === undefined ? "Replace this with the figure in your book" : "Your own figure";
    span.role = "button";
    span.tabIndex = 0;
  }
}

/** @param {HTMLElement} span */
export function editFigure(span) {
  const { figure: key = "", label = "Figure" } = span.dataset;
  const given = JSON.parse(span.dataset.default ?? "null");
  const house = Array.isArray(given) ? written(given) : given;
  /** @type {any[]} */
  const choices = typeof house === "boolean" ? [true, false] : JSON.parse(span.dataset.choices || "[]");
  const present = figures.get(key) ?? house;
  const control = choices.length
    ? make("select", {}, ...choices.map((one) => make("option", { selected: one === present }, written(one))))
    : make("input", { type: typeof house === "number" ? "number" : "text", value: present, maxlength: 200 });
  control.autofocus = true;
  const problem = make("p", { class: "rb-error", role: "alert" });

  function submit() {
    const typed = control.value.trim();
    if (control instanceof HTMLSelectElement) return use(choices[control.selectedIndex]);
    if (typeof house !== "number") return use(typed || house);
    if (/^[+-]?\d{1,6}$/.test(typed)) return use(Number(typed));
    problem.textContent = "Give a whole number, of six digits at most.";
  }

  /** @param {any} value */
  function use(value) {
    const before = figures.get(key) ?? house;
    const set = (/** @type {any} */ to) => (to === house ? figures.remove(key) : figures.put(key, to));
    set(value);
    sheet.close();
    toast(`${label} is now ${written(value)}, in every tool and card.`, { Undo: () => set(before) });
  }

  const reset = present !== house && button(`Back to ${written(house)}`, () => use(house));
  const sheet = openSheet(
    label,
    key.split("/")[0],
    hint(`This site uses ${written(house)}. If your book or your table differs, say so once.`),
    makeForm(submit, labelled("Your figure", control), problem, submitButton("Use it"), reset),
  );
  if (control instanceof HTMLInputElement) control.select();
}
