// The sheets that open over a result: an action's form, a part's options or dice, and how it was rolled.
import { button, fill, make, makeForm, submitButton } from "./dom.js";
import { ask } from "./figures.js";
import { LiveForm } from "./form.js";
import { sift } from "./inputs.js";
import { render } from "./morph.js";
import { OwnDice } from "./own-dice.js";
import { openSheet } from "./sheet.js";
import { problem, withProgress } from "./status.js";

/**
 * @typedef {import("./view.js").ResultView} ResultView
 * @typedef {import("./view.js").Change} Change
 */

const FILTER_FROM = 12;

/**
 * A sheet whose form makes one change to the result, with the reader's dice if they give any.
 * @param {ResultView} view @param {string} title @param {() => Promise<Change>} change @param {HTMLElement} [inputs]
 */
function openChange(view, title, change, inputs) {
  const messages = make("div", { class: "rb-messages" });
  const go = submitButton("Roll");
  const form = makeForm(submit, inputs);
  const request = async () => view.requestFor(await change());
  const ownDice = new OwnDice(form, request, (isOn) => view.useOwnDice(isOn));
  form.append(ownDice.panel, make("div", { class: "rb-go" }, messages, go, ownDice.toggle));
  const sheet = openSheet(title, view.result.game, form);

  async function submit() {
    if (go.ariaDisabled) return;
    go.ariaDisabled = "true";
    const asked = await change();
    const reply = await view.change({ ...asked, ...ownDice.given() });
    go.ariaDisabled = null;
    if (reply.error) return (view.dismissProblem(), fill(messages, problem(reply, submit)));
    sheet.close();
    if (asked.op === "act") view.report();
  }
  return { sheet, go, messages, ownDice };
}

/** @param {ResultView} view @param {string} action @param {Record<string, any>} args */
export async function openAction(view, action, args) {
  const { game, what, title } = view.result;
  const form = new LiveForm(make("div", { class: "rb-inputs" }), () => ({ game, what, action, result: view.result }));
  const change = async () => ({ op: "act", action, inputs: await form.inputs() });
  const { sheet, go, messages, ownDice } = openChange(view, title, change, form.box);

  async function load() {
    const reply = await withProgress(sheet.body, form.load(args));
    fill(messages, reply.error && problem(reply, load));
    sheet.heading.textContent = reply.title ?? title;
    go.textContent = reply.verb ?? "Go";
    if (view.takesOwnDice && (await view.needsDice(await change()))) ownDice.use(true);
  }
  await load();
}

/**
 * Rerolls a part, or with no path all that is not locked.
 * @param {ResultView} view @param {string} path @param {string} title
 */
export function openReroll(view, path, title) {
  openChange(view, title, async () => ({ op: "steer", how: "reroll", path })).ownDice.use(true);
}

/** @param {ResultView} view @param {string} path @param {string} title */
export function openPicker(view, path, title) {
  const sheet = openSheet(title, view.result.game);
  fillFrom(sheet.body, view.requestFor({ op: "options", path }), ({ options }) => {
    const choose = (/** @type {string} */ option) => (
      sheet.close(),
      view.change({ op: "steer", how: "pick", path, option })
    );
    const choices = /** @type {[string, string][]} */ (options).map(([key, label]) =>
      button(label, () => choose(key), { class: "rb-choice", "aria-current": String(key === view.result.record.choices[path]) }),
    );
    const filter = make("input", { type: "search", placeholder: "Filter", "aria-label": "Filter" });
    filter.oninput = () => sift(sheet.body);
    fill(sheet.body, choices.length >= FILTER_FROM && filter, make("div", { class: "rb-choices" }, ...choices));
  });
}

/** Every draw is here, even one that the result does not show. @param {ResultView} view @returns {HTMLElement} */
export function openTrace(view) {
  const { body, closed } = openSheet("How was this rolled?", view.result.game);
  const draw = () => fillFrom(body, view.requestFor({ op: "trace" }), ({ html }) => render(body, html));
  view.element.addEventListener("shown", draw, { signal: closed });
  draw();
  return body;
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
