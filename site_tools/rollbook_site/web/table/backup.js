// The library as one file. An import only ever adds.
import { make } from "./dom.js";
import { isObject } from "./results.js";
import { inProgress } from "./runs.js";
import { exported, isEntry, kept, saved } from "./shelves.js";
import { newId, storageEvents } from "./storage.js";
import { alarm } from "./toast.js";

const KIND = "rollbook library";
const FORMAT = 1;
const MOST_BYTES = 20_000_000;

export function exportLibrary() {
  const shelves = Object.fromEntries(exported.map((shelf) => [shelf.name, Object.fromEntries(shelf.entries())]));
  const file = new Blob([JSON.stringify({ kind: KIND, format: FORMAT, ...shelves })], { type: "application/json" });
  const href = URL.createObjectURL(file);
  make("a", { href, download: `rollbook-${new Date().toLocaleDateString("sv")}.json` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {File} file @returns {Promise<{ok: boolean, message: string}>} */
export async function importLibrary(file) {
  const refuse = (/** @type {string} */ why) => ({ ok: false, message: `${file.name} ${why}. Nothing was changed.` });
  if (file.size > MOST_BYTES) return refuse("is larger than 20 MB, which no library is");
  let library;
  try {
    library = JSON.parse(await file.text());
  } catch {
    return refuse("is damaged, cut short, or not a library: it is not valid JSON");
  }
  if (library?.kind !== KIND) return refuse("is not a Rollbook library");
  if (library.format !== FORMAT) return refuse(`has format ${String(library.format)}, and this site reads format 1`);
  const broken = exported.find(({ name }) => !isObject(library[name] ?? {}));
  if (broken) return refuse(`is damaged in its part "${broken.name}"`);

  /** @type {Record<ReturnType<typeof merge>, string[]>} */
  const outcomes = { added: [], same: [], copied: [], differs: [], damaged: [], unstored: [] };
  for (const shelf of exported) {
    for (const [key, value] of Object.entries(library[shelf.name] ?? {})) {
      const outcome = merge(shelf, key, value);
      if (shelf.name !== "log" || outcome === "damaged") outcomes[outcome].push(`${shelf.name} "${key}"`);
    }
  }
  const { added, same, copied, differs, damaged, unstored } = outcomes;
  const some = (/** @type {string[]} */ names) => names.slice(0, 5).join(", ") + (names.length > 5 ? " and more" : "");
  const sentences = [
    `Imported ${added.length + copied.length + unstored.length} from ${file.name}.`,
    same.length && `Already here: ${same.length}.`,
    copied.length && `Changed since the export, so both versions are kept: ${copied.length}.`,
    differs.length && `Yours differ, and were left as they are: ${some(differs)}.`,
    damaged.length && `Damaged, and skipped: ${some(damaged)}.`,
    unstored.length && `The browser would not store ${unstored.length}, so keep the file.`,
  ];
  return { ok: !damaged.length && !unstored.length, message: sentences.filter(Boolean).join(" ") };
}

/** @param {import("./storage.js").Shelf<any>} shelf @param {string} key @param {any} value */
function merge(shelf, key, value) {
  if (value == null || !shelf.isSound(value)) return "damaged";
  const present = shelf.get(key);
  if (present === undefined) return shelf.put(key, value) ? "added" : "unstored";
  const equals = (/** @type {any} */ other) => JSON.stringify(other) === JSON.stringify(value);
  if (equals(present) || shelf.name === "pins") return "same";
  if (!isEntry(value)) return "differs";
  // The copy's key is made from its time, so that a second import of the same file adds nothing.
  const copyKey = `${key}@${value.at}`;
  if (equals(shelf.get(copyKey))) return "same";
  return shelf.put(shelf.sizeOf(copyKey) ? newId() : copyKey, value) ? "copied" : "unstored";
}

const LASTING = "New things last only until this tab is closed or reloaded.";
const WARNINGS = {
  full: `This browser's storage is full. ${LASTING} Export them, or delete some from the library.`,
  blocked: `This browser blocks storage. ${LASTING} Export them to keep them.`,
};
const WARN_EVERY_MS = 5 * 60_000;

export function warnOfRefusals() {
  let warned = 0;
  storageEvents.addEventListener("refused", (event) => {
    if (Date.now() - warned < WARN_EVERY_MS) return;
    warned = Date.now();
    alarm(WARNINGS[/** @type {CustomEvent<"full" | "blocked">} */ (event).detail], { Export: exportLibrary });
  });
  addEventListener("beforeunload", (event) => {
    for (const shelf of exported) shelf.flush();
    if (saved.atRisk || (kept.atRisk && inProgress().length)) event.preventDefault();
  });
}
