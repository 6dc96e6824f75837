// Puts the engine's HTML in the page. Only what differs is touched, so scroll, focus and open folds stay.
import { siteRoot } from "../engine/site.js";
import { findAll } from "./dom.js";

/** The attributes by which an element is known again. */
const KEYS = ["data-key", "data-input", "data-fold"];

/**
 * @param {Element} target
 * @param {string} html From the engine's renderer, and from nowhere else.
 * @param {(fresh: DocumentFragment) => void} [complete] Adds what only the page knows.
 */
export function render(target, html, complete) {
  const template = document.createElement("template");
  template.innerHTML = html;
  for (const link of findAll(template.content, "a[data-site]")) {
    const address = new URL(`./${link.dataset.site}`, siteRoot).href;
    if (address.startsWith(siteRoot.href)) link.setAttribute("href", address);
  }
  complete?.(template.content);
  morph(target, template.content);
}

/** Makes the children of `target` equal to those of `fresh`. @param {Node} target @param {Node} fresh */
function morph(target, fresh) {
  /** @type {Map<string, ChildNode[]>} */
  const spare = new Map();
  for (const node of [...target.childNodes].reverse()) {
    const key = keyOf(node);
    spare.get(key)?.push(node) ?? spare.set(key, [node]);
  }
  const pairs = [...fresh.childNodes].map((node) => ({ node, old: spare.get(keyOf(node))?.pop() }));
  for (const unused of [...spare.values()].flat()) unused.remove();
  let next = target.firstChild;
  for (const { node, old } of pairs) {
    if (old && old === next) next = old.nextSibling;
    else target.insertBefore(old ?? node, next);
    if (old instanceof Element) update(old, /** @type {Element} */ (node));
    else if (old && old.nodeValue !== node.nodeValue) old.nodeValue = node.nodeValue;
  }
}

/** @param {Node} node */
function keyOf(node) {
  if (!(node instanceof Element)) return node.nodeName;
  // The theme adds a class of its own to what has the focus.
  const kind = [...node.classList].filter((name) => name.startsWith("rb-"));
  return `${node.nodeName} ${kind} ${KEYS.map((name) => node.getAttribute(name))}`;
}

/** @param {Element} old @param {Element} fresh */
function update(old, fresh) {
  const { value, checked } = /** @type {HTMLInputElement} */ (fresh);
  for (const name of new Set([...old.getAttributeNames(), ...fresh.getAttributeNames()])) {
    const wanted = fresh.getAttribute(name);
    if (name === "open" || wanted === old.getAttribute(name)) continue;
    if (wanted === null) old.removeAttribute(name);
    else old.setAttribute(name, wanted);
  }
  morph(old, fresh);
  if (old instanceof HTMLSelectElement) old.value = value;
  else if (old instanceof HTMLInputElement && old.type === "checkbox") old.checked = checked;
  else if (old instanceof HTMLInputElement || old instanceof HTMLTextAreaElement) {
    if (old !== document.activeElement && old.type !== "search") old.value = value;
  }
}
