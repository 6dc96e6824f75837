// A run is one thing through all its changes: a world as it is steered, or a fight from turn to turn.
// One with a state is kept in storage. Until its first action it is a draft, which the next roll from the same
// place replaces. From then on it is in progress, and only the reader removes it.
import { idOf, isResult } from "./results.js";
import { kept, newestFirst } from "./shelves.js";
import { newId, Shelf } from "./storage.js";

/**
 * @typedef {import("./results.js").Result} Result
 * @typedef {object} Run
 * @property {string} key Its key in storage, or "" while it is not kept.
 * @property {string} origin The inputs of the button that launched it, or "".
 * @property {boolean} inProgress
 * @property {number} at When it was last written, to tell whether another tab has moved it on.
 * @property {{key: string, at: number}} [savedAs] Its entry in the library.
 * @typedef {Omit<Run, "key"> & {result: Result, putAway?: boolean}} Kept
 */

const DRAFTS = 20;
const UNDO_STEPS = 20;

/** @type {Shelf<Result[]>} */
const undoSteps = new Shelf("undo", (steps) => Array.isArray(steps) && steps.every(isResult), { perTab: true });

/** @returns {Run} */
export const newRun = (origin = "") => ({ key: "", origin, inProgress: false, at: 0 });

/** @param {Run} run @param {Result} result @param {Result[]} earlier */
export function keep(run, result, earlier) {
  if (result.state == null) return;
  const isNew = !run.key;
  run.key ||= run.inProgress ? newId() : `draft ${idOf(result)} ${run.origin}`;
  run.at = Math.max(Date.now(), run.at + 1);
  const { key, ...rest } = run;
  kept.put(key, { ...rest, result });
  // Neither is worth delaying the result for.
  setTimeout(() => {
    if (isNew) dropOldDrafts();
    undoSteps.remove(...undoSteps.keys().filter((other) => !kept.sizeOf(other)));
    undoSteps.put(key, earlier.slice(-UNDO_STEPS));
  });
}

/** @param {Run} run */
export function putInProgress(run) {
  if (run.inProgress) return;
  if (kept.get(run.key)?.at === run.at) kept.remove(run.key);
  Object.assign(run, { key: "", inProgress: true });
}

/** @param {string} key */
export function resume(key) {
  const entry = kept.get(key);
  if (!entry) return undefined;
  const { result, putAway, ...run } = entry;
  return { run: { ...run, key }, result, earlier: undoSteps.get(key) ?? [] };
}

/** Newest first. */
export const inProgress = () => newestFirst(kept).filter(([, entry]) => entry.inProgress);

function dropOldDrafts() {
  if (kept.keys().length <= DRAFTS) return;
  const drafts = newestFirst(kept).filter(([, entry]) => !entry.inProgress);
  kept.remove(...drafts.slice(DRAFTS).map(([key]) => key));
}
