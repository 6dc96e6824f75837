// The buttons under a result.
import { openTrace } from "./asides.js";
import { copy } from "./clipboard.js";
import { holdStill, useControl } from "./controls.js";
import { findAll, make, tapped, toolButton as tool } from "./dom.js";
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

/** A result with more parts than this shows only their reroll buttons, until the others are asked for. */
const FEW_PARTS = 2;

export class Toolbar {
  element = make("div", { class: "rb-toolbar" });
  /** @type {Record<"undo" | "redo" | "steer" | "save" | "reroll" | "ownDice", HTMLElement> | undefined} */
  #buttons;

  /** @param {import("./view.js").ResultView} view */
  constructor(view) {
    this.view = view;
  }

  update() {
    const { frame, canUndo } = this.view;
    if (!frame) return;
    const { undo, redo, steer, save, reroll, ownDice } = (this.#buttons ??= this.#build());
    undo.ariaDisabled = String(!canUndo);
    redo.ariaDisabled = String(!this.view.canRedo);
    steer.hidden = this.#parts().length <= FEW_PARTS;
    this.element.parentElement?.classList.toggle("rb-calm", !steer.hidden && steer.ariaPressed !== "true");
    save.textContent = isSaved(frame) ? "Saved" : "Save";
    ownDice.hidden = !this.view.isTracker;
    ownDice.ariaPressed = String(this.view.takesOwnDice);
    reroll.hidden = Boolean(frame.stale || (frame.result.step && !frame.result.step.before));
  }

  #parts() {
    return findAll(this.view.element, ".rb-steer");
  }

  /** @param {HTMLElement} toggle */
  #switchSteering(toggle) {
    const read = this.#parts().find((part) => part.getBoundingClientRect().top > innerHeight / 4) ?? toggle;
    const { top } = read.getBoundingClientRect();
    toggle.ariaPressed = String(toggle.ariaPressed !== "true");
    this.update();
    holdStill(read, top);
  }

  #build() {
    const { view } = this;
    const steerOnTap = (/** @type {Event} */ event) => useControl(view, event);
    /** @type {HTMLElement} */
    const steer = tool("Lock, pick", "lock", () => this.#switchSteering(steer), { "aria-pressed": "false" });
    const buttons = {
      undo: tool("Undo", "undo", () => view.canUndo && view.undo()),
      redo: tool("Redo", "redo", () => view.redo()),
      save: tool("Save", "save", () => save(view)),
      steer,
      reroll: tool("Reroll", "reroll", () => {}, { "data-steer": "reroll", onclick: steerOnTap }),
      ownDice: tool("Own dice for actions", "die", () => view.useOwnDice(!view.takesOwnDice)),
    };
    const rest = make(
      "div",
      { class: "rb-more", hidden: true },
      tool("Name and notes", "edit", () => openNaming(view)),
      tool("Copy text", "copy", () => copy("Text", written(view.result, "text"))),
      tool("Copy Markdown", "copy", () => copy("Markdown", written(view.result, "markdown"))),
      buttons.reroll,
      buttons.redo,
      buttons.ownDice,
      ...resultButtons.map(({ label, icon, use }) => tool(label, icon, () => use(view.result))),
      tool("Put away", "close", () => view.clear()),
    );
    const showRest = (/** @type {boolean} */ isOpen) => ((rest.hidden = !isOpen), (more.ariaExpanded = String(isOpen)));
    const more = tool("More", "more", () => showRest(rest.hidden === true), { "aria-expanded": "false" });
    // Left open, it would cover a third of a phone. It closes first, so that a sheet gives the focus back to More.
    function closeRest(/** @type {Event} */ event) {
      if (!tapped(event, "button:not([data-icon=redo], [data-icon=reroll], [aria-pressed])")) return;
      more.focus({ preventScroll: true });
      showRest(false);
    }
    rest.addEventListener("click", closeRest, { capture: true });
    const how = tool("How", "how", () => openTrace(view).addEventListener("click", steerOnTap), {
      "aria-label": "How was this rolled?",
      title: "How was this rolled?",
    });
    const link = tool("Link", "link", () => copy("Link", linkTo(view.result)));
    this.element.append(make("div", {}, buttons.undo, steer, how, buttons.save, link, more), rest);
    return buttons;
  }
}
