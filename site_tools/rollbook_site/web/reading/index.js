// What helps a reader of any page, with no need of the engine.

import { mountAccess } from "./access.js";
import { mountCatalog } from "./catalog.js";
import { closeTerm } from "./terms.js";

/** @type {WeakSet<Element>} */
const mounted = new WeakSet();

/**
 * Call it for each page that is shown. A second call changes nothing.
 * @param {ParentNode} root
 */
export function mount(root) {
  closeTerm();
  mountAccess(root);
  for (const catalog of root.querySelectorAll(".rb-catalog:has(.rb-sift)")) {
    if (!mounted.has(catalog)) mountCatalog(catalog);
    mounted.add(catalog);
  }
}
