// A term's meaning, on tap, hover or focus. The listeners are the document's, so results have them too.

const MARGIN = 8;

const tip = Object.assign(document.createElement("div"), { id: "rb-term-tip", className: "rb-tip", role: "tooltip" });
// A popover stands above open dialogs.
tip.popover = "manual";

/** @type {HTMLElement | null} */
let shown = null;
let pinned = false;

export function closeTerm() {
  shown?.removeAttribute("aria-describedby");
  tip.remove();
  shown = null;
  pinned = false;
}

/** @param {HTMLElement} term */
function openTerm(term) {
  if (term === shown) return;
  closeTerm();
  shown = term;
  tip.textContent = term.dataset.term ?? "";
  term.setAttribute("aria-describedby", tip.id);
  (term.closest("dialog") ?? document.body).append(tip);
  tip.showPopover?.();
  place();
}

function place() {
  if (!shown) return;
  const term = shown.getBoundingClientRect();
  const { offsetWidth: width, offsetHeight: height } = tip;
  const widest = document.documentElement.clientWidth - width - MARGIN;
  const fitsBelow = term.bottom + height + MARGIN <= innerHeight;
  tip.style.left = `${Math.max(MARGIN, Math.min(term.left + (term.width - width) / 2, widest))}px`;
  tip.style.top = `${fitsBelow ? term.bottom : term.top - height}px`;
}

/**
 * @param {Event} event
 * @returns {HTMLElement | null}
 */
const termOf = ({ target }) => (target instanceof Element ? target.closest("[data-term]") : null);

/** @param {HTMLElement | null} term */
function toggle(term) {
  if (!term || (term === shown && pinned)) return closeTerm();
  openTerm(term);
  pinned = true;
}

document.addEventListener("click", (event) => event.target !== tip && toggle(termOf(event)));
document.addEventListener("pointerover", (event) => {
  if (event.pointerType !== "mouse" || event.target === tip) return;
  const term = termOf(event);
  if (term) openTerm(term);
  else if (!pinned) closeTerm();
});
document.addEventListener("focusin", (event) => {
  const term = termOf(event);
  if (term) openTerm(term);
  else closeTerm();
});
document.addEventListener("keydown", (event) => {
  if (event.key !== "Escape" || !shown) return;
  // Escape would also close the dialog that the term stands in.
  event.preventDefault();
  closeTerm();
});
addEventListener("scroll", place, { capture: true, passive: true });
addEventListener("resize", place);
