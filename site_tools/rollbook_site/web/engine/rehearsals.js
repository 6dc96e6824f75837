// A tool's first use is slow: its modules are imported, and the browser compiles each part of Python as it is first run.
// So the engine goes through the page's tools while the reader reads, and drops the replies.
import { currentGame } from "./site.js";

const MOST_TOOLS = 12;

/** Requests for the page now shown. */
export function rehearsals() {
  const game = currentGame();
  /** @param {string} kind */
  const onPage = (kind) =>
    [...document.querySelectorAll(`.rb-widget[data-kind="${kind}"]`)]
      .map((widget) => widget.getAttribute("data-what")?.split("/") ?? [])
      .flatMap(([owner, what]) => (owner === game ? [what] : []));
  const tools = onPage("tool").slice(0, MOST_TOOLS);
  const requests = [
    { op: "run", what: onPage("table")[0] ?? "2d6" },
    ...tools.map((what) => ({ op: "run", what })),
    ...tools.map((what) => ({ op: "form", what })),
  ];
  return requests.map((request) => JSON.stringify({ ...request, game, seed: "0" }));
}
