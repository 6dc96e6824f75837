// A form whose questions and odds follow its answers.
import { tapped } from "./dom.js";
import { ask, showFigures } from "./figures.js";
import { fillSaved, markGiven, noteEarlyEdits, readInputs, sift, step } from "./inputs.js";
import { render } from "./morph.js";
import { figures, saved } from "./shelves.js";

/** @typedef {{game: string, what: string} & Record<string, any>} Subject A tool, or a tracker's action. */

export class LiveForm {
  /** Answers to questions that have gone, in case they come back. @type {Record<string, any>} */
  #remembered = {};
  #outdated = false;
  /** If the form could not be drawn, it does not hold what it was given. */
  #failed = false;
  /** @type {Promise<Record<string, any>> | undefined} */
  #refreshing;

  /**
   * @param {HTMLElement} box The `.rb-inputs`.
   * @param {() => Subject} subject
   * @param {boolean} isFixed Whether the questions never change, so that the engine need not be asked.
   */
  constructor(box, subject, isFixed = false) {
    this.box = box;
    this.subject = subject;
    this.wasEditedEarly = noteEarlyEdits(box);
    fillSaved(box);
    box.addEventListener("input", ({ target }) => {
      if (/** @type {Element} */ (target).matches("[type=search]")) return sift(box);
      markGiven(/** @type {Element} */ (target));
      if (!isFixed) this.refresh();
    });
    box.addEventListener("click", (event) => {
      const stepper = tapped(event, "[data-step]");
      if (stepper) step(stepper);
    });
    if (isFixed) return;
    saved.watch(box, () => {
      fillSaved(box);
      if (box.querySelector("[data-saved][data-given]")) this.refresh();
    });
    figures.watch(box, () => this.refresh());
  }

  /** All that has been answered so far. */
  get answers() {
    return { ...this.#remembered, ...readInputs(this.box) };
  }

  /** The inputs, once the form has caught up with the last change. */
  async inputs() {
    await this.#refreshing;
    return this.#failed ? this.answers : readInputs(this.box);
  }

  /** @param {Record<string, any>} inputs */
  load(inputs) {
    this.#remembered = inputs;
    for (const field of this.box.querySelectorAll("[data-given]")) field.removeAttribute("data-given");
    return this.refresh();
  }

  /** One request is out at a time, and a reply that the reader has outrun is not shown. */
  refresh() {
    this.#outdated = true;
    return (this.#refreshing ??= this.#catchUp());
  }

  async #catchUp() {
    let reply;
    this.box.ariaBusy = "true";
    do {
      this.#outdated = false;
      this.#remembered = this.answers;
      reply = await ask({ op: "form", ...this.subject(), inputs: this.#remembered });
    } while (this.#outdated);
    this.#refreshing = undefined;
    this.box.ariaBusy = null;
    this.#failed = Boolean(reply.error);
    if (!reply.error) render(this.box, reply.html, (fresh) => (fillSaved(fresh), showFigures(fresh, false)));
    sift(this.box);
    this.box.dispatchEvent(new Event("redrawn", { bubbles: true }));
    return reply;
  }
}
