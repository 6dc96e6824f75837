// The dice page: several expressions, rolled and compared. Its address holds them, to share.
import { ask } from "../../engine/client.js";
import { copy } from "../clipboard.js";
import { button, fill, make, makeForm, submitButton, toolButton } from "../dom.js";
import { render } from "../morph.js";
import { addToLog } from "../shelves.js";
import { problem, withProgress } from "../status.js";
import { chances, contest, letter, letterOf, summary } from "./odds.js";
import { plot } from "./plot.js";

const FORMAT = "1";
const MOST_EXPRESSIONS = 6;
const TYPING_MS = 200;
const EXAMPLES = ["2d6", "d12"];
/** @type {Record<string, string>} */
const VIEWS = { exactly: "Exactly", least: "At least", most: "At most" };

/** @param {number} index */
function expressionRow(index) {
  const input = make("input", {
    name: "expression",
    "aria-label": `Expression ${letterOf(index)}`,
    placeholder: index ? "Another, to compare" : "4d6kh3",
    autocapitalize: "off",
    spellcheck: "false",
  });
  const [wrong, rolled] = [make("div", { class: "rb-messages" }), make("div", { "aria-live": "polite" })];
  return {
    index,
    input,
    wrong,
    rolled,
    element: make("div", { class: "rb-expression-row" }, letter(index), input, wrong, rolled),
  };
}

/** @param {HTMLElement} root */
export function mount(root) {
  const rows = Array.from({ length: MOST_EXPRESSIONS }, (_, index) => expressionRow(index));
  const filled = () => rows.filter(({ input }) => input.value.trim());
  const odds = make("div", { class: "rb-result rb-compared", "data-state": "idle" });
  let view = "exactly";
  let turn = 0;
  /** @type {number | undefined} */
  let typing;

  function address() {
    const parts = [["v", FORMAT], ["view", view], ...filled().map(({ input }) => ["e", input.value.trim()])];
    return new URL(`#${new URLSearchParams(parts)}`, location.href).href;
  }

  function readAddress() {
    if (!root.isConnected) return removeEventListener("hashchange", readAddress);
    const given = new URLSearchParams(location.hash.slice(1));
    // A link to a heading of the page is no new set of dice.
    if (turn && !given.has("v")) return;
    const expressions = given.has("v") ? given.getAll("e") : EXAMPLES;
    for (const { input, index } of rows) input.value = expressions[index] ?? "";
    view = Object.keys(VIEWS).find((key) => key === given.get("view")) ?? "exactly";
    compare();
  }

  function showRows() {
    const last = filled().at(-1)?.index ?? -1;
    for (const { element, index, input } of rows) element.hidden = index > last + 1 && input !== document.activeElement;
  }

  async function compare() {
    const [mine, asked] = [++turn, filled()];
    showRows();
    for (const one of views) one.ariaPressed = String(one.value === view);
    odds.dataset.state = "waiting";
    const expressions = asked.map(({ input }) => input.value);
    const reply = await withProgress(odds, ask({ op: "compare", expressions, view }));
    if (mine !== turn) return;
    odds.dataset.state = reply.error ? "error" : "done";
    for (const { wrong } of rows) fill(wrong);
    if (reply.error) return void fill(odds, problem(reply, compare));
    /** @type {(import("./odds.js").Described & {error?: string})[]} */
    const all = reply.expressions.map((/** @type {object} */ one, /** @type {number} */ at) => ({
      ...one,
      index: asked[at].index,
    }));
    for (const one of all) if (one.error) fill(rows[one.index].wrong, problem(one, compare));
    const sound = (/** @type {any} */ _, /** @type {number} */ at) => !all[at].error;
    const series = all.filter(sound);
    if (!series.length) return void fill(odds);
    const beats = reply.beats.filter(sound).map((/** @type {any[]} */ row) => row.filter(sound));
    const label = `Chart of the chance to roll ${VIEWS[view].toLowerCase()} each total. Its figures follow.`;
    const chart = plot(series, Math.max(root.clientWidth, 240), label);
    fill(odds, chart, summary(series), series.length > 1 && contest(series, beats), chances(series, view, VIEWS[view]));
  }

  function changed() {
    if (!root.isConnected) return;
    history.replaceState(history.state, "", address());
    compare();
  }

  function roll() {
    for (const { input, rolled } of filled()) {
      const what = input.value.trim();
      Object.assign(rolled.dataset, { result: what, state: "waiting" });
      withProgress(rolled, ask({ op: "run", what, inputs: {} })).then((reply) => {
        rolled.dataset.state = reply.error ? "error" : "done";
        if (input.value.trim() !== what) return;
        if (reply.error) return fill(rolled, !rolled.previousElementSibling?.firstChild && problem(reply, roll));
        render(rolled, reply.html);
        addToLog(reply.result);
      });
    }
  }

  for (const { input, rolled } of rows) {
    input.addEventListener("input", () => {
      fill(rolled);
      showRows();
      odds.dataset.state = "waiting";
      clearTimeout(typing);
      typing = setTimeout(changed, TYPING_MS);
    });
  }
  const views = Object.entries(VIEWS).map(([value, label]) =>
    button(label, () => ((view = value), changed()), { value }),
  );
  const share = toolButton("Link", "link", () => copy("Link", Promise.resolve(address())));
  const form = makeForm(
    roll,
    ...rows.map(({ element }) => element),
    make("div", { class: "rb-go" }, submitButton("Roll"), share),
  );
  fill(
    root,
    form,
    make("div", { class: "rb-buttons rb-views", role: "group", "aria-label": "Chance of rolling" }, ...views),
    odds,
  );
  addEventListener("hashchange", readAddress);
  readAddress();
}
