// The buttons under a result.
import { openTrace } from "./asides.js";
import { copy } from "./clipboard.js";
import { button, make } from "./dom.js";
import { ask } from "./figures.js";
import { linkTo } from "./links.js";
import { isSaved, openNaming, save } from "./saving.js";

/** @typedef {import("./results.js").Result} Result */

/**
 * More buttons for every result, under "More".
 * @type {{label: string, icon: string, use: (result: Result) => unknown}[]}
 */
export const resultButtons = [];

/** @param {Result} result @param {"text" | "markdown"} kind */
async function written(result, kind) {
  const reply = await ask({ op: "copy", game: result.game, result });
  if (reply.error) throw new Error(reply.error);
  return /** @type {string} */ (reply[kind]);
}

/** @param {string} label @param {string} icon @param {() => unknown} use */
const tool = (label, icon, use, more = {}) => button(label, use, { class: "rb-tool", "data-icon": icon, ...more });

export class Toolbar {
  element = make("div", { class: "rb-toolbar" });
  /** @type {Record<"undo" | "save" | "reroll" | "ownDice", HTMLElement> | undefined} */
  #buttons;

  /** @param {import("./view.js").ResultView} view */
  constructor(view) {
    this.view = view;
  }

  update() {
    const { frame, canUndo } = this.view;
    if (!frame) return;
    const { undo, save, reroll, ownDice } = (this.#buttons ??= this.#build());
    undo.ariaDisabled = String(!canUndo);
    save.textContent = isSaved(frame) ? "Saved" : "Save";
    ownDice.hidden = !this.view.isTracker;
    ownDice.ariaPressed = String(this.view.takesOwnDice);
    reroll.hidden = Boolean(frame.stale || (frame.result.step && !frame.result.step.before));
  }

  #build() {
    const { view } = this;
    const result = () => /** @type {Result} */ (view.frame?.result);
    const buttons = {
      undo: tool("Undo", "undo", () => view.canUndo && view.undo()),
      save: tool("Save", "save", () => save(view)),
      reroll: tool("Reroll", "reroll", () => view.steer("reroll", "")),
      ownDice: tool("Own dice for actions", "die", () => view.useOwnDice(!view.takesOwnDice)),
    };
    const rest = make(
      "div",
      { class: "rb-more", hidden: true },
      tool("Name and notes", "edit", () => openNaming(view)),
      tool("Copy text", "copy", () => copy("Text", written(result(), "text"))),
      tool("Copy Markdown", "copy", () => copy("Markdown", written(result(), "markdown"))),
      buttons.reroll,
      buttons.ownDice,
      ...resultButtons.map(({ label, icon, use }) => tool(label, icon, () => use(result()))),
      tool("Put away", "close", () => view.clear()),
    );
    const more = tool("More", "more", () => (more.ariaExpanded = String(!(rest.hidden = !rest.hidden))), {
      "aria-expanded": "false",
    });
    const how = tool("How", "how", () => openTrace(view), {
      "aria-label": "How was this rolled?",
      title: "How was this rolled?",
    });
    const link = tool("Link", "link", () => copy("Link", linkTo(result())));
    this.element.append(make("div", {}, buttons.undo, how, buttons.save, link, more), rest);
    return buttons;
  }
}
