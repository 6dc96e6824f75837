// One widget serves every table and tool: a form, and a result.
import { fill, find, make } from "./dom.js";
import { LiveForm } from "./form.js";
import { readInputs } from "./inputs.js";
import { OwnDice } from "./own-dice.js";
import { pinButton } from "./pins.js";
import { idOf, splitId } from "./results.js";
import { lightRows, showOdds } from "./rows.js";
import { resume } from "./runs.js";
import { problem, withProgress } from "./status.js";
import { toast } from "./toast.js";
import { ResultView } from "./view.js";

export class Widget {
  /** See `Run`. */
  origin = "";

  /** @param {HTMLElement} element A `.rb-widget`. */
  constructor(element, subject = splitId(element.dataset.what ?? "")) {
    this.element = element;
    this.subject = subject;
    this.thing = { ...subject, title: element.dataset.title || subject.what };
    const form = /** @type {HTMLFormElement} */ (find(element, "form"));
    const isTable = element.dataset.kind === "table";
    /** Neither a table, nor one of the home page's bare buttons. */
    this.isTool = !isTable && !element.matches(".rb-quick");
    this.go = /** @type {HTMLElement} */ (find(form, "[data-roll]"));
    this.form = new LiveForm(/** @type {HTMLElement} */ (find(form, ".rb-inputs")), () => subject, isTable);
    this.ownDice = new OwnDice(
      form,
      () => this.#request(),
      (isOn) => this.view.useOwnDice(isOn),
    );
    const place = /** @type {HTMLElement} */ (find(element, "[data-result]"));
    this.view = new ResultView(place, (result) => lightRows(element, subject.what, result));
    /** @type {unknown} */
    let run;
    place.addEventListener("shown", () => {
      // A lock changes which die comes next.
      this.ownDice.refresh();
      if (this.view.isTracker && this.view.frame?.run !== run) this.#fold(true);
      run = this.view.frame?.run;
    });
    form.noValidate = true;
    form.addEventListener("submit", (event) => (event.preventDefault(), this.#submit()));
    if (isTable)
      for (const event of ["input", "redrawn"]) form.addEventListener(event, () => showOdds(element, subject));
    if (isTable && find(form, '[data-input="mod"][data-given]')) showOdds(element, subject);
    if ("tapped" in form.dataset) queueMicrotask(() => this.roll());
    if (element.matches(".rb-quick")) return;
    const row = make("div", { class: "rb-go" });
    this.go.before(row);
    row.append(
      this.go,
      this.ownDice.toggle,
      pinButton(() => this.#pinnable(), form),
    );
    row.after(this.ownDice.panel);
  }

  /**
   * A widget for a sheet or the screen. Its form is empty until `load`.
   * @param {import("./pins.js").Pinnable} thing
   * @param {boolean} formFirst Otherwise the form is folded, to leave the room to the result.
   */
  static create({ game, what, title }, formFirst = false, kind = "tool") {
    const id = idOf({ game, what });
    const inputs = make("div", { class: "rb-inputs" });
    const fold = make(
      "details",
      { class: "rb-group", "data-fold": true, open: formFirst },
      make("summary", {}, "Options"),
      inputs,
    );
    const go = make("button", { type: "submit", class: "rb-roll", "data-roll": id }, "Roll");
    const element = make(
      "div",
      { class: "rb-widget", "data-what": id, "data-kind": kind, "data-title": title, "data-game": game },
      make("form", { class: "rb-form", autocomplete: "off" }, formFirst && kind !== "tool" ? inputs : fold, go),
      make("div", { class: "rb-result", "data-result": id, "data-state": "idle", "aria-live": "polite" }),
    );
    return new Widget(element, { game, what });
  }

  /** @param {Record<string, any>} inputs @returns {Promise<import("../engine/client.js").Reply>} */
  async load(inputs = {}) {
    const { box } = this.form;
    const reply = await withProgress(fill(box), this.form.load(inputs));
    if (reply.error)
      fill(
        box,
        problem(reply, () => this.load(inputs)),
      );
    else [this.go.textContent, this.thing.title] = [reply.verb, reply.title];
    return reply;
  }

  /** @param {Record<string, any>} [inputs] In place of the form's. */
  async roll(inputs) {
    const dice = this.ownDice.given();
    const request = async () =>
      inputs ? { op: "run", ...this.subject, inputs } : { ...(await this.#request()), ...dice };
    const reply = await this.view.roll(request, this.origin);
    if (!reply.error) this.ownDice.clear();
    else if (!reply.retry) this.#fold(false);
    return reply;
  }

  /** @param {string} key Of a kept run. @returns {Promise<import("../engine/client.js").Reply>} */
  async resume(key) {
    const found = resume(key);
    return found ? this.view.open(found.result, found.run, found.earlier) : {};
  }

  /**
   * Opens a result, or, if it has been played on, the fight as it stands now.
   * @param {import("./results.js").Result} result
   * @param {import("./runs.js").Run} run
   * @param {string | undefined} playedOn The key of the run that it became.
   * @param {"saved" | "sent"} how
   */
  async openOrCarryOn(result, run, playedOn, how) {
    const asItWas = () => this.view.open(result, { ...run });
    const reply = await (playedOn ? this.resume(playedOn) : asItWas());
    if (playedOn && JSON.stringify(this.view.frame?.result) !== JSON.stringify(result)) {
      this.view.say(`This has been played on since it was ${how}.`, { [`Open it as ${how}`]: asItWas });
    }
    return reply;
  }

  /** The last die rolls by itself, and a tap on Roll after it must not put a random result in that one's place. */
  #submit() {
    if (this.ownDice.isAwaited) toast("Give the dice that you rolled, or turn Own dice off.");
    else this.roll();
  }

  /** @param {boolean} isFolded */
  #fold(isFolded) {
    find(this.element, "form > details")?.toggleAttribute("open", !isFolded);
  }

  /** A tool of no game, such as a pasted table, is nothing without its inputs. */
  #pinnable() {
    const inputs = this.subject.game ? {} : readInputs(this.form.box);
    return Object.keys(inputs).length ? { ...this.thing, title: inputs.title || this.thing.title, inputs } : this.thing;
  }

  /** What the Roll button asks for, but for the reader's dice. Locked parts are kept. */
  async #request() {
    const request = { op: "run", ...this.subject, inputs: await this.form.inputs() };
    const { result, stale } = this.view.frame ?? {};
    const keepsLocks = result?.record?.locked?.length && !result.step && !stale;
    return keepsLocks ? { ...request, op: "steer", how: "reroll", path: "", result } : request;
  }
}
