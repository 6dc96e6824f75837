// Dice in prose roll where they stand, and answer at the foot of the screen.
import { fill, make } from "./dom.js";
import { ask } from "./figures.js";
import { openResult } from "./launch.js";
import { render } from "./morph.js";
import { addToLog } from "./shelves.js";
import { problem, withProgress } from "./status.js";
import { toast } from "./toast.js";

/** @param {string} expression Already as its game reads it. */
export async function rollDice(expression) {
  const again = () => rollDice(expression);
  const place = make("div", { class: "rb-tray", "data-result": expression, "data-state": "waiting" });
  /** @type {import("./results.js").Result | undefined} */
  let result;
  toast(place, { Again: again, Open: () => result && openResult(result) });
  const reply = await withProgress(place, ask({ op: "run", game: "", what: expression, inputs: {} }));
  place.dataset.state = reply.error ? "error" : "done";
  if (reply.error) return fill(place, problem({ error: reply.error }, again));
  render(place, reply.html);
  addToLog((result = reply.result));
}
