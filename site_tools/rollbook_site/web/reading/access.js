// What the theme leaves out for keyboards and screen readers.

const SCROLLERS = ".rb-scroll, .md-typeset__scrollwrap, .md-typeset pre > code";

// Only what really scrolls is worth a stop of the Tab key, and only what fits can have a header that sticks to the page.
const overflows = new ResizeObserver((changes) => {
  for (const { target } of changes) {
    if (!target.isConnected) overflows.unobserve(target);
    else if (target.toggleAttribute("data-fits", target.scrollWidth <= target.clientWidth)) target.removeAttribute("tabindex");
    else target.setAttribute("tabindex", "0");
  }
});

/** @param {ParentNode} root */
export function mountAccess(root) {
  for (const scroller of root.querySelectorAll(SCROLLERS)) overflows.observe(scroller);
  const searchName = document.querySelector(".md-search__input")?.getAttribute("aria-label");
  if (searchName) document.querySelector(".md-search")?.setAttribute("aria-label", searchName);
}
