// What a tap on a part of a result does: it steers that part, or takes a tracker's action.
import { openAction, openPicker, openReroll } from "./asides.js";
import { isInSight, tapped } from "./dom.js";
import { toast } from "./toast.js";

/** @typedef {import("./view.js").ResultView} ResultView */

/** @param {ResultView} view @param {Event} event */
export async function useControl(view, event) {
  const control = tapped(event, "[data-steer], [data-action]");
  if (!control) return;
  const { steer: how, path = "", action = "", args = "{}" } = control.dataset;
  const inputs = JSON.parse(args);
  if (how === "pick") return openPicker(view, path, control.ariaLabel ?? "Pick");
  if ("form" in control.dataset) return openAction(view, action, inputs);
  const change = how ? { op: "steer", how, path } : { op: "act", action, inputs };
  if (view.takesOwnDice && (await view.needsDice(change))) {
    return how ? openReroll(view, path, control.ariaLabel ?? "Reroll") : openAction(view, action, inputs);
  }
  const top = control.getBoundingClientRect().top;
  const { error } = await view.change(change);
  holdStill(control, top);
  if (error && (!isInSight(view.element) || !view.element.contains(control))) toast(error);
  else if (!error && !how) view.report();
}

/**
 * What was tapped stays under the thumb, though lines come and go above it.
 * @param {Element} control
 * @param {number} top Where it stood.
 */
export function holdStill(control, top) {
  const moved = control.isConnected ? control.getBoundingClientRect().top - top : 0;
  if (Math.abs(moved) >= 1) (control.closest(".rb-sheet-body") ?? window).scrollBy({ top: moved, behavior: "instant" });
}
