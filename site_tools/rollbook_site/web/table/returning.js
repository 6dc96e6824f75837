// Whether the reader has come back to this page, by Back, Forward or a reload, and where on it they were.
import { tapped } from "./dom.js";

const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
let isReturn = ["reload", "back_forward"].includes(arrival?.type) || Boolean(Reflect.get(document, "wasDiscarded"));

addEventListener("popstate", () => (isReturn = true));
addEventListener("click", (event) => (isReturn &&= !tapped(event, "a[href]")), { capture: true });

export const hasReturned = () => isReturn;

/**
 * Results that come back make the page longer, after it has been scrolled to the reader's place.
 * @param {Promise<unknown>[]} pending
 */
export async function keepPlace(pending) {
  if (!pending.length) return;
  // The theme notes the scroll of each page in its history.
  const [top, address] = [isReturn ? history.state?.y : undefined, location.href];
  const moved = new AbortController();
  for (const move of ["pointerdown", "wheel", "keydown"])
    addEventListener(move, () => moved.abort(), { signal: moved.signal });
  await Promise.all(pending);
  if (!moved.signal.aborted && location.href === address) {
    if (top !== undefined) scrollTo({ top, behavior: "instant" });
    else document.getElementById(location.hash.slice(1))?.scrollIntoView({ behavior: "instant" });
  }
  moved.abort();
}
