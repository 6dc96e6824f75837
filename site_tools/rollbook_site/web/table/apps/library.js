// The library page: what is in progress, what is saved, the roll log, and the file that holds them.
import { fold } from "../../reading/fold.js";
import { exportLibrary, importLibrary } from "../backup.js";
import { copy } from "../clipboard.js";
import { button, fill, hint, iconButton, make } from "../dom.js";
import { openLogged, openResult, openRun } from "../launch.js";
import { describe, line, list } from "../lists.js";
import { nameOf } from "../results.js";
import { inProgress } from "../runs.js";
import { exported, kept, log, newestFirst, saved } from "../shelves.js";
import { notice } from "../status.js";
import { toast } from "../toast.js";

/** @typedef {import("../shelves.js").Entry} Entry */

/** @param {HTMLElement} root */
export function mount(root) {
  const filter = make("input", { type: "search", placeholder: "Filter", "aria-label": "Filter the library" });
  const report = make("div", { role: "status" });
  const sections = make("div", { tabindex: -1 });
  const chooser = make("input", { type: "file", accept: ".json,application/json", hidden: true, onchange: load });

  /** What has been deleted since the page was opened, by the way to bring it back. @type {Map<() => void, string>} */
  const deleted = new Map();

  async function load() {
    const file = chooser.files?.[0];
    if (!file) return;
    const { ok, message } = await importLibrary(file);
    fill(report, ok ? notice(message) : make("p", { class: "rb-error" }, message));
    chooser.value = "";
  }

  /** @param {import("../storage.js").Shelf<any>} shelf @param {string[]} keys @param {string} name */
  function remove(shelf, keys, name) {
    const putBack = shelf.remove(...keys);
    const undo = () => (deleted.delete(undo), putBack(), draw());
    deleted.set(undo, name);
    for (const each of exported) each.flush();
    sections.focus({ preventScroll: true });
    toast(`Deleted ${name}.`, { Undo: undo });
  }

  /**
   * @param {[string, Entry][]} entries
   * @param {(key: string, entry: Entry) => unknown} open
   * @param {import("../storage.js").Shelf<any>} [shelf] Where they can be deleted from.
   */
  function lines(entries, open, shelf) {
    const sought = fold(filter.value.trim());
    const matching = entries.filter(([, { result }]) =>
      fold([result.name, result.title, result.text, result.notes].join(" ")).includes(sought),
    );
    const made = matching.map(([key, entry]) => {
      const name = nameOf(entry.result);
      const bin = shelf && iconButton("delete", `Delete ${name}`, () => remove(shelf, [key], name));
      return line(describe(entry), () => open(key, entry), bin);
    });
    return made.length ? list(...made) : entries.length > 0 && hint("None match.");
  }

  function draw() {
    const running = lines(inProgress(), openRun, kept);
    const rolls = newestFirst(log);
    const written = () =>
      rolls
        .toReversed()
        .map(([, { result }]) => `${nameOf(result)}: ${result.text}`)
        .join("\n");
    const library = newestFirst(saved);
    const damaged = saved.keys().length - library.length;
    fill(
      sections,
      saved.atRisk > 0 &&
        notice(`The browser has refused to store ${saved.atRisk} of these. Export before you close this tab.`),
      damaged > 0 && notice(`${damaged} of your saved results cannot be read. They have been left as they are.`),
      running && section("playing", "In progress", running),
      section(
        "saved",
        "Saved",
        lines(library, (key, { result, at }) => openResult(result, { key, at }), saved) ||
          hint("Nothing yet. Tap Save under any result, and it is kept here, in this browser."),
      ),
      deleted.size > 0 &&
        section(
          "deleted",
          "Just deleted",
          list(...[...deleted].map(([undo, title]) => line({ title, aside: "Bring back" }, undo))),
        ),
      section(
        "log",
        "Roll log",
        rolls.length > 0 &&
          make(
            "div",
            { class: "rb-buttons" },
            button("Copy the log", () => copy("Log", Promise.resolve(written()))),
            button("Clear the log", () => remove(log, log.keys(), "the log")),
          ),
        lines(rolls, (_, entry) => openLogged(entry)) || hint("No rolls yet."),
      ),
    );
  }

  const files = [button("Export", exportLibrary), button("Import", () => chooser.click()), chooser];
  fill(root, make("div", { class: "rb-buttons rb-toolrow" }, filter, ...files), report, sections);
  filter.addEventListener("input", draw);
  for (const shelf of [saved, kept, log]) shelf.watch(sections, draw);
  draw();
}

/** @param {string} id @param {string} title @param {import("../dom.js").Child[]} children */
const section = (id, title, ...children) => make("section", { id }, make("h2", {}, title), ...children);
