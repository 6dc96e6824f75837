// Naming a result, and putting it in the library.
import { exportLibrary } from "./backup.js";
import { labelled, make, makeForm, submitButton } from "./dom.js";
import { asInput, nameOf } from "./results.js";
import { openSheet } from "./sheet.js";
import { saved } from "./shelves.js";
import { newId } from "./storage.js";
import { alarm, toast } from "./toast.js";

/**
 * @typedef {import("./view.js").ResultView} ResultView
 * @typedef {import("./view.js").Frame} Frame
 */

const LONGEST_NAME = 120;

/** @param {Frame} frame */
export function isSaved({ run, result }) {
  const entry = run.savedAs && saved.get(run.savedAs.key);
  return Boolean(entry) && JSON.stringify(entry?.result) === JSON.stringify(result);
}

/** @param {ResultView} view */
export function save(view) {
  const frame = /** @type {Frame} */ (view.frame);
  if (isSaved(frame)) return toast(`${nameOf(frame.result)} is in the library.`);
  const [key, source] = (!frame.run.savedAs && sourceOf(frame.result)) || [];
  if (key && source) {
    frame.run.savedAs = { key, at: source.at };
    const notes = frame.result.notes || source.result.notes || "";
    view.rename({ name: frame.result.name || nameOf(source.result), notes }, true);
  }
  if (view.frame?.result.name) store(view);
  else openNaming(view, true);
}

/** The library's entry that a tool took and gave back changed, if any. @param {Frame["result"]} result */
function sourceOf({ inputs, saves, state }) {
  const taken = Object.values(inputs ?? {}).filter(
    (one) => saves && one?.kind === saves && one.state?.name === state?.name,
  );
  if (taken.length !== 1) return undefined;
  return saved.entries().find(([, { result }]) => JSON.stringify(asInput(result)) === JSON.stringify(taken[0]));
}

/** @param {ResultView} view */
export function openNaming(view, thenSave = false) {
  const { result } = view;
  const guess = [result.state?.name, result.value].find((one) => typeof one === "string" && one.length <= 60);
  const value = result.name || (thenSave ? guess || result.title : "");
  const name = make("input", { name: "name", value, maxlength: LONGEST_NAME, autofocus: true });
  const notes = make("textarea", { name: "notes", rows: 4 }, result.notes);
  let isSubmitted = false;
  const submit = () => ((isSubmitted = true), sheet.close());

  /** What was typed stays with the result, however the sheet is closed. */
  function finish() {
    if (!view.frame || (!isSubmitted && name.value === value && notes.value === notes.defaultValue)) return;
    const before = view.frame;
    const [isWanted, wasSaved] = [thenSave && isSubmitted, isSaved(before)];
    view.rename({ name: name.value.trim() || (thenSave ? value : ""), notes: notes.value }, isWanted || wasSaved);
    if (isWanted || (wasSaved && view.frame !== before)) store(view);
  }
  const form = makeForm(
    submit,
    labelled("Name", name),
    labelled("Notes", notes),
    submitButton(thenSave ? "Save" : "Done"),
  );
  const sheet = openSheet(thenSave ? "Save to the library" : "Name and notes", result.game, form);
  sheet.closed.addEventListener("abort", finish);
  name.select();
}

/** @param {ResultView} view */
function store(view) {
  const { run, result } = /** @type {Frame} */ (view.frame);
  const was = run.savedAs;
  const before = was && saved.get(was.key);
  const isMovedOn = before && before.at !== was.at;
  const key = was && !isMovedOn ? was.key : newId();
  const name = nameOf(result);

  /** @param {string} under */
  function write(under) {
    run.savedAs = { key: under, at: Date.now() };
    const isStored = saved.put(under, { at: run.savedAs.at, result });
    view.keep();
    if (!isStored) {
      const why = "the browser's storage is full or blocked";
      alarm(`${name} is not stored: ${why}. It lasts until this tab is closed or reloaded.`, { Export: exportLibrary });
    }
    return isStored;
  }

  if (!write(key)) return;
  if (isMovedOn) toast(`${name} was changed elsewhere, so the library now has both versions.`);
  else if (before)
    toast(`Saved over ${nameOf(before.result)}.`, { "Keep both": () => write(newId()) && saved.put(key, before) });
  else toast(`Saved ${name} to the library.`);
}
