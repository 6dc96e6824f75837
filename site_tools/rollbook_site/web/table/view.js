// One result on show, with all that it has been, for undo.
import { useControl } from "./controls.js";
import { fill, isInSight, make, reveal } from "./dom.js";
import { ask, showFigures } from "./figures.js";
import { render } from "./morph.js";
import { nameOf } from "./results.js";
import { keep, newRun, putInProgress, resume } from "./runs.js";
import { addToLog, kept } from "./shelves.js";
import { notice, problem, withProgress } from "./status.js";
import { hush, toast } from "./toast.js";
import { Toolbar } from "./toolbar.js";

/**
 * @typedef {import("./results.js").Result} Result
 * @typedef {import("./runs.js").Run} Run
 * @typedef {import("../engine/client.js").Reply} Reply
 * @typedef {{op: string, game: string} & Record<string, any>} Request
 * @typedef {{op: string} & Record<string, any>} Change A steer or an action, without the result that it is for.
 * @typedef {{result: Result, run: Run, html?: string, stale?: string}} Frame `html` is never stored.
 */

const MOST_UNDO = 100;

/** Its element fires "shown" when it has drawn a result, and "kept" when the reader has changed or removed it. */
export class ResultView {
  /** @type {Frame[]} */
  #frames = [];
  /** What Undo took back, until anything else is done. @type {Frame[]} */
  #undone = [];
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  #waiting = 0;
  /** Whether every action and reroll that draws dice first asks for the reader's. */
  takesOwnDice = false;
  #messages = make("div", { class: "rb-messages" });
  #name = make("p", { class: "rb-result-name" });
  #body = make("div", { class: "rb-body" });
  #notes = make("p", { class: "rb-result-notes" });
  #spoken = make("div", { class: "rb-unseen" });
  #toolbar = new Toolbar(this);
  // A screen reader hears the result's one line, not the whole of a fight at every turn.
  #card = make(
    "div",
    { class: "rb-outcome", "aria-live": "off", tabindex: -1 },
    this.#name,
    this.#body,
    this.#notes,
    this.#toolbar.element,
  );

  /** @param {HTMLElement} element The `[data-result]`. @param {(result?: Result) => void} onShow */
  constructor(element, onShow = () => {}) {
    this.element = element;
    this.onShow = onShow;
    this.#body.addEventListener("click", (event) => useControl(this, event));
    kept.watch(element, () => this.#isBehind() && this.#enqueue(async () => ({})));
  }

  get frame() {
    return this.#frames.at(-1);
  }

  /** Only while there is one. */
  get result() {
    return /** @type {Frame} */ (this.frame).result;
  }

  get canUndo() {
    return this.#frames.length > 1;
  }

  get canRedo() {
    return this.#undone.length > 0;
  }

  get isTracker() {
    return Boolean(this.#body.querySelector("[data-action]"));
  }

  /** @param {boolean} isOn */
  useOwnDice(isOn) {
    this.takesOwnDice = isOn;
    this.#toolbar.update();
  }

  /** Rolls afresh. @param {() => Promise<Request>} request @param {string} origin See `Run`. */
  roll(request, origin = "") {
    return this.#enqueue(async () => {
      const asked = await request();
      const reply = await ask(asked);
      if (reply.error) return reply;
      const before = this.frame;
      this.#push({ result: reply.result, html: reply.html, run: newRun(origin) }, true);
      if (before?.run.inProgress) {
        this.say(`${nameOf(before.result)} was in progress. It is kept, in the library too.`, {
          "Go back to it": () => this.undo(),
        });
      }
      return reply;
    }).then((reply) => (reveal(this.element), reply));
  }

  /** Shows a result from a link, the library or the log. @param {Result} result @param {Result[]} earlier */
  open(result, run = newRun(), earlier = []) {
    return this.#enqueue(async () => {
      const frame = { result, run };
      const reply = await this.#draw(frame);
      if (reply.error) return reply;
      this.#undone = [];
      this.#frames.push(...earlier.map((past) => ({ result: past, run })), frame);
      this.#show();
      return reply;
    });
  }

  /** Repeats what an action did, for a reader who has scrolled away from the top of the result. */
  report() {
    if (!this.frame?.result.step?.before || isInSight(this.element)) return hush();
    const words = make("span", { class: "rb-brief" }, this.result.text);
    toast(words, { Show: () => reveal(this.element), Undo: () => this.undo() });
  }

  /** @param {{name: string, notes: string}} words */
  rename(words, isSaving = false) {
    const { frame } = this;
    if (!frame || (words.name === (frame.result.name ?? "") && words.notes === (frame.result.notes ?? ""))) return;
    this.#push({ ...frame, result: { ...frame.result, ...words } }, false);
    // The next roll may take the result's place, and what the reader wrote must outlive that.
    if (words.notes && words.notes !== frame.result.notes && !isSaving) addToLog(this.result);
  }

  undo() {
    return this.#enqueue(async () => {
      const frame = this.#frames.at(-2);
      const reply = frame && !frame.html ? await this.#draw(frame) : {};
      if (!frame || reply.error) return reply;
      const undone = /** @type {Frame} */ (this.#frames.pop());
      const isMovedOn = frame.run !== undone.run && this.#isBehind();
      if (isMovedOn) return this.#catchUp();
      this.#undone.push(undone);
      hush();
      this.#show("Undone. ");
      this.keep();
      return reply;
    });
  }

  redo() {
    return this.#enqueue(async () => {
      const frame = this.#undone.pop();
      if (!frame) return {};
      this.#frames.push(frame);
      if (this.#isBehind()) return this.#catchUp();
      this.#show("Redone. ");
      this.keep();
      return {};
    });
  }

  /** Takes the result away. One in progress stays in the library. */
  clear() {
    const frames = this.#frames.splice(0);
    const run = frames.at(-1)?.run;
    const entry = run && kept.get(run.key);
    if (entry?.inProgress) kept.put(run?.key ?? "", { ...entry, putAway: true });
    else if (run && entry) kept.remove(run.key);
    fill(this.element).dataset.state = "idle";
    this.onShow();
    this.keep();
    const back = () => (this.#frames.push(...frames), this.#show(), this.keep(), (this.element.dataset.state = "done"));
    toast(entry?.inProgress ? "Put away. It waits in the library." : "Cleared.", { Undo: back });
  }

  keep() {
    const { frame } = this;
    const earlier = this.#frames.slice(0, -1).filter(({ run }) => run === frame?.run);
    if (frame)
      keep(
        frame.run,
        frame.result,
        earlier.map(({ result }) => result),
      );
    this.#toolbar.update();
    this.element.dispatchEvent(new Event("kept"));
  }

  /** @param {string} words @param {Record<string, () => unknown>} offers */
  say(words, offers = {}) {
    this.#messages.append(notice(words, offers));
  }

  /** @param {Change} change */
  change(change) {
    return this.#enqueue(async () => {
      if (!this.frame) return {};
      const reply = await ask(this.requestFor(change));
      // It may have been renamed, or put away, while the engine worked.
      if (reply.error || !this.frame) return reply;
      const { result, run } = this.frame;
      if (change.op === "act") putInProgress(run);
      // The log is of rolls, so a lock, or an action that drew no chance, stays out of it.
      const isRoll = change.op === "act" ? Boolean(reply.result.step?.before) : !change.how.endsWith("lock");
      const named = { ...reply.result, name: result.name, notes: result.notes };
      this.#push({ result: named, html: reply.html, run }, isRoll);
      return reply;
    });
  }

  /** Taps are served in order, each on the result that the one before it left. @param {() => Promise<Reply>} work */
  #enqueue(work) {
    this.#waiting++;
    this.element.dataset.state = "waiting";
    const done = this.#queue.then(async () => {
      const served = this.#isBehind() ? this.#catchUp().then(work) : work();
      const reply = await withProgress(this.element, served).catch((error) => ({ error: String(error) }));
      if (reply.error) this.#fail(reply, () => this.#enqueue(work));
      if (!--this.#waiting) this.element.dataset.state = reply.error ? "error" : this.frame ? "done" : "idle";
      return /** @type {Reply} */ (reply);
    });
    return (this.#queue = done);
  }

  /** Whether another tab, or another view in this one, has moved the run on. */
  #isBehind() {
    const run = this.frame?.run;
    return Boolean(run?.inProgress && (kept.get(run.key)?.at ?? 0) > run.at);
  }

  async #catchUp() {
    const run = /** @type {Frame} */ (this.frame).run;
    const latest = resume(run.key);
    if (!latest) return {};
    const frame = { result: latest.result, run: Object.assign(run, latest.run) };
    const reply = await this.#draw(frame);
    this.#undone = [];
    this.#frames.push(frame);
    if (!reply.error) this.#show();
    return reply;
  }

  /** @param {Frame} frame */
  async #draw(frame) {
    const reply = await ask({ op: "show", game: frame.result.game, result: frame.result });
    Object.assign(frame, { html: reply.html, stale: reply.stale });
    return reply;
  }

  /** @param {Frame} frame @param {boolean} isRoll */
  #push(frame, isRoll) {
    this.#undone = [];
    this.#frames.push(frame);
    if (this.#frames.length > MOST_UNDO) this.#frames.shift();
    this.#show();
    this.keep();
    if (!isRoll) return;
    addToLog(frame.result);
    flash(this.#card);
  }

  #show(prefix = "") {
    const { result, html = "", stale } = /** @type {Frame} */ (this.frame);
    const hadFocus = this.element.contains(document.activeElement);
    if (!this.#card.isConnected) fill(this.element, this.#messages, this.#card, this.#spoken);
    fill(this.#messages, stale && notice(stale));
    fill(this.#name, result.name);
    fill(this.#notes, result.notes);
    render(this.#body, html, (fresh) => showFigures(fresh, false));
    this.#card.classList.toggle("rb-tracker", this.isTracker);
    fill(this.#spoken, make("p", {}, prefix + result.text));
    this.#toolbar.update();
    if (hadFocus && !this.element.contains(document.activeElement)) this.#card.focus({ preventScroll: true });
    this.onShow(result);
    this.element.dispatchEvent(new Event("shown"));
  }

  /** @param {Reply} reply @param {() => unknown} again */
  #fail(reply, again) {
    if (!this.#messages.isConnected) this.element.prepend(this.#messages);
    fill(this.#messages, problem(reply, again));
  }

  dismissProblem() {
    fill(this.#messages);
    this.element.dataset.state = this.frame ? "done" : "idle";
  }

  /** Whether a change would draw any die. @param {Change} change */
  async needsDice(change) {
    await this.#queue;
    return Boolean(this.frame && (await ask({ ...this.requestFor(change), dice: [] })).need);
  }

  /** @param {Change} change */
  requestFor(change) {
    return { ...change, game: this.result.game, result: this.result };
  }
}

/** The same result twice running must still look like a new roll. @param {Element} card */
function flash(card) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const landing = { transform: ["rotate(-50deg) scale(0.6)", "none"] };
  for (const die of [...card.querySelectorAll(".rb-die")].slice(0, 12))
    die.animate(landing, { duration: 220, easing: "ease-out" });
  card.animate({ borderColor: ["transparent", "var(--rb-accent)"] }, 400);
}
