// A widget is found as it was left. Within a tab, a tool's answers stay until they are reset.
// A table's modifier, and a result that has no state, come back only with Back or a reload.
import { find, toolButton } from "./dom.js";
import { figuresOf } from "./figures.js";
import { markOffered } from "./inputs.js";
import { idOf, isObject, isResult } from "./results.js";
import { hasReturned, keepPlace } from "./returning.js";
import { kept, newestFirst } from "./shelves.js";
import { Shelf } from "./storage.js";
import { toast } from "./toast.js";
import { Widget } from "./widget.js";

/**
 * @typedef {object} Left
 * @property {Record<string, any>} [inputs] Only if the reader changed them.
 * @property {import("./runs.js").Run} [run]
 * @property {import("./results.js").Result} [result] Only if its run is not kept.
 */

/** By page and widget. @type {Shelf<Left>} */
const left = new Shelf("left", (one) => isObject(one) && (!one.result || isResult(one.result)), { perTab: true });

/** @type {WeakSet<Element>} */
const mounted = new WeakSet();

/** Brings to life the widgets that the build put on a page. @param {HTMLElement[]} elements */
export function mountWidgets(elements) {
  const runs = newestFirst(kept);
  const pending = elements.flatMap((element, at) => {
    if (mounted.has(element) || !find(element, "[data-roll]")) return [];
    mounted.add(element);
    const widget = new Widget(element);
    const { form } = widget;
    const presets = form.wasEditedEarly ? JSON.parse(element.dataset.inputs ?? "{}") : form.answers;
    const { inputs, shown } = recall(widget, `${at} ${idOf(widget.subject)}`, presets, runs);
    // The build drew the form with the house's figures, and before any edit.
    const isOutdated = widget.isTool && (form.wasEditedEarly || Object.keys(figuresOf(widget.subject.game)).length > 0);
    const drawn = inputs && !form.wasEditedEarly ? form.load(inputs) : isOutdated && form.refresh();
    return [shown, drawn].flatMap((one) => one || []);
  });
  keepPlace(pending);
}

/**
 * Shows the widget's last result, and from now on notes its changes.
 * @param {Widget} widget
 * @param {string} name Tells it from the others on its page.
 * @param {Record<string, any>} presets What its form holds at first.
 * @returns {{inputs?: Record<string, any>, shown?: Promise<unknown>}} `inputs` are for the caller to load.
 */
export function recall(widget, name, presets, runs = newestFirst(kept)) {
  const key = `${location.pathname} ${name}`;
  const { form, view, isTool } = widget;
  if (!hasReturned() && left.sizeOf(key)) left.put(key, { inputs: isTool ? left.get(key)?.inputs : undefined });
  const { inputs, run, result } = left.get(key) ?? {};
  markOffered(inputs ?? {});

  const reset = toolButton("Reset", "undo", () => {
    const before = form.answers;
    form.load(presets);
    widget.go.focus({ preventScroll: true });
    toast("The form is as it was at first.", { Undo: () => form.load(before) });
  });
  reset.hidden = !inputs;
  if (isTool) find(widget.element, ".rb-go")?.append(reset);

  /** @param {Left} change */
  const note = (change) => left.put(key, { ...left.get(key), ...change });
  function noteInputs() {
    reset.hidden = JSON.stringify(form.answers) === JSON.stringify(presets);
    note({ inputs: reset.hidden ? undefined : form.answers });
  }
  for (const event of ["input", "redrawn"]) form.box.addEventListener(event, noteInputs);
  view.element.addEventListener("kept", () => {
    const { run, result } = view.frame ?? {};
    note({ run, result: run?.key ? undefined : result });
  });

  if (result) return { inputs, shown: view.open(result, run) };
  const [latest, entry] = (isTool && runs.find(([, one]) => idOf(one.result) === idOf(widget.subject))) || [];
  const runKey = run?.key && kept.sizeOf(run.key) ? run.key : !entry?.putAway && latest;
  return { inputs, shown: runKey ? widget.resume(runKey) : undefined };
}
