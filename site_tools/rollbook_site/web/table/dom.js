// Builds elements. Whatever passes through here is text, never markup.

/** @typedef {Node | string | false | null | undefined} Child */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, any>} attributes A function listens to the event that its key names: `onclick`.
 * @param {Child[]} children
 */
export function make(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value);
    else if (value !== false && value != null) element.setAttribute(name, value === true ? "" : value);
  }
  return fill(element, ...children);
}

/**
 * @template {Element} Parent
 * @param {Parent} parent
 * @param {Child[]} children
 */
export function fill(parent, ...children) {
  parent.replaceChildren(.../** @type {(Node | string)[]} */ (children.filter(Boolean)));
  return parent;
}

/** @param {string} label @param {() => unknown} onclick @param {Record<string, any>} attributes */
export function button(label, onclick, attributes = {}) {
  return make("button", { type: "button", class: "rb-button", onclick: () => onclick(), ...attributes }, label);
}

/** @param {string} icon @param {string} label @param {() => unknown} onclick */
export function iconButton(icon, label, onclick) {
  return button("", onclick, { class: "rb-icon", "data-icon": icon, "aria-label": label, title: label });
}

/** An icon over a word. @param {string} label @param {string} icon @param {() => unknown} onclick */
export function toolButton(label, icon, onclick, attributes = {}) {
  return button(label, onclick, { class: "rb-tool", "data-icon": icon, ...attributes });
}

/** @param {string} words */
export const hint = (words) => make("p", { class: "rb-hint" }, words);

/** @param {string} label @param {HTMLElement} control */
export function labelled(label, control) {
  return make("label", { class: "rb-input rb-input-wide" }, make("span", { class: "rb-label" }, label), control);
}

/** @param {string} label */
export const submitButton = (label) => make("button", { type: "submit", class: "rb-roll" }, label);

/** @param {() => unknown} submit @param {Child[]} children */
export function makeForm(submit, ...children) {
  const onsubmit = (/** @type {Event} */ event) => (event.preventDefault(), submit());
  return make("form", { class: "rb-form", autocomplete: "off", novalidate: true, onsubmit }, ...children);
}

/** @param {ParentNode} root @param {string} selector */
export const find = (root, selector) => /** @type {HTMLElement | null} */ (root.querySelector(selector));

/** @param {ParentNode} root @param {string} selector */
export const findAll = (root, selector) => /** @type {HTMLElement[]} */ ([...root.querySelectorAll(selector)]);

/** @param {Event} event @param {string} selector @returns {HTMLElement | null} */
export const tapped = ({ target }, selector) => (target instanceof Element ? target.closest(selector) : null);

/** An open modal dialog makes all else inert, so what must be used goes inside it. */
export const frontLayer = () => findAll(document, "dialog.rb-sheet[open]").at(-1) ?? document.body;

/** @param {Element} element */
export function isInSight(element) {
  const { top } = element.getBoundingClientRect();
  const header = element.closest("dialog")?.querySelector("header") ?? document.querySelector(".md-header");
  return top >= (header?.getBoundingClientRect().bottom ?? 0) - 8 && top < innerHeight - 100;
}

/** Scrolls no further than it takes to read the start of `element`. @param {HTMLElement} element */
export function reveal(element) {
  const { top, bottom } = element.getBoundingClientRect();
  if (isInSight(element) && (bottom <= innerHeight || top < innerHeight / 2)) return;
  const behavior = matchMedia("(prefers-reduced-motion: reduce)").matches ? "instant" : "smooth";
  element.scrollIntoView({ block: bottom - top > innerHeight * 0.6 ? "start" : "nearest", behavior });
}
