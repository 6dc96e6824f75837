// The sheets that open over a result: an action's form, a part's options, and how it was rolled.
import { button, fill, make, makeForm, submitButton, tapped } from "./dom.js";
import { ask } from "./figures.js";
import { LiveForm } from "./form.js";
import { sift } from "./inputs.js";
import { render } from "./morph.js";
import { OwnDice } from "./own-dice.js";
import { openSheet } from "./sheet.js";
import { problem, withProgress } from "./status.js";

/** @typedef {import("./view.js").ResultView} ResultView */

const FILTER_FROM = 12;

/** @param {ResultView} view */
const resultOf = (view) => /** @type {import("./view.js").Frame} */ (view.frame).result;

/** @param {ResultView} view @param {string} action @param {Record<string, any>} args */
export async function openAction(view, action, args) {
  const { game, what, title } = resultOf(view);
  const subject = () => ({ game, what, action, result: resultOf(view) });
  const box = make("div", { class: "rb-inputs" });
  const messages = make("div", { class: "rb-messages" });
  const go = submitButton("Go");
  const element = makeForm(submit, box);
  const form = new LiveForm(box, subject);
  const request = async () => ({ op: "act", ...subject(), inputs: await form.inputs() });
  const ownDice = new OwnDice(element, request, (isOn) => view.useOwnDice(isOn));
  element.append(ownDice.panel, make("div", { class: "rb-go" }, messages, go, ownDice.toggle));
  const sheet = openSheet(title, game, element);

  async function submit() {
    if (go.ariaDisabled) return;
    go.ariaDisabled = "true";
    const reply = await view.act(action, await form.inputs(), ownDice.given());
    go.ariaDisabled = null;
    if (reply.error) return (view.dismissProblem(), fill(messages, problem(reply, submit)));
    sheet.close();
    view.report();
  }

  async function load() {
    const reply = await withProgress(sheet.body, form.load(args));
    fill(messages, reply.error && problem(reply, load));
    sheet.heading.textContent = reply.title ?? title;
    go.textContent = reply.verb ?? "Go";
    if (view.takesOwnDice && (await ask({ ...(await request()), dice: [] })).need) ownDice.use(true);
  }
  await load();
}

/** @param {ResultView} view @param {HTMLElement} control Its button. @param {() => unknown} [then] */
export function openPicker(view, control, then) {
  const path = control.dataset.path ?? "";
  const result = resultOf(view);
  const sheet = openSheet(control.ariaLabel ?? "Pick", result.game);
  fillFrom(sheet.body, { op: "options", game: result.game, result, path }, ({ options }) => {
    const choose = (/** @type {string} */ key) => (sheet.close(), view.steer("pick", path, key).then(then));
    const choices = /** @type {[string, string][]} */ (options).map(([key, label]) =>
      button(label, () => choose(key), { class: "rb-choice" }),
    );
    const filter = make("input", { type: "search", placeholder: "Filter", "aria-label": "Filter" });
    filter.oninput = () => sift(sheet.body);
    fill(sheet.body, choices.length >= FILTER_FROM && filter, make("div", { class: "rb-choices" }, ...choices));
  });
}

/** @param {ResultView} view */
export function openTrace(view) {
  const { game } = resultOf(view);
  const { body } = openSheet("How was this rolled?", game);
  const draw = () => fillFrom(body, { op: "trace", game, result: resultOf(view) }, ({ html }) => render(body, html));
  // Every draw is here, even one that the result does not show, so each can be steered from here.
  body.addEventListener("click", (event) => {
    const control = tapped(event, "[data-steer]");
    const { steer, path = "" } = control?.dataset ?? {};
    if (control && steer === "pick") openPicker(view, control, draw);
    else if (steer) view.steer(steer, path).then(draw);
  });
  draw();
}

/** @param {HTMLElement} place @param {import("./view.js").Request} request @param {(reply: any) => void} show */
async function fillFrom(place, request, show) {
  const reply = await withProgress(place, ask(request));
  if (reply.error)
    fill(
      place,
      problem(reply, () => fillFrom(place, request, show)),
    );
  else show(reply);
}
