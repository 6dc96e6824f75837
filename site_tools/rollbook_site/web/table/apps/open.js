// The page that a result's link leads to.
import { itemOf, titleLink } from "../contents.js";
import { fill, make } from "../dom.js";
import { readLink } from "../links.js";
import { idOf } from "../results.js";
import { inProgress, newRun } from "../runs.js";
import { problem } from "../status.js";
import { Widget } from "../widget.js";

/** @param {HTMLElement} root */
export function mount(root) {
  let shown = "#";

  async function draw() {
    if (!root.isConnected) return removeEventListener("hashchange", draw);
    if (location.hash === shown) return;
    const fragment = (shown = location.hash).slice(1);
    if (!fragment) return fill(root, make("p", {}, "Tap Link under any result, and it opens here, on any device."));
    const link = await readLink(fragment);
    if (shown !== `#${fragment}`) return;
    if ("error" in link) {
      return fill(
        root,
        make("div", { class: "rb-result", "data-result": "", "data-state": "error" }, problem(link, draw)),
      );
    }
    const { result } = link;
    const widget = Widget.create(result);
    const heading = make("h2", {}, result.title);
    fill(root, make("section", { "data-game": result.game }, heading, widget.element));
    // A link ends in its checksum, which tells it from others.
    const origin = `link ${fragment.slice(-16)}`;
    const [playedOn] = inProgress().find(([, run]) => run.origin === origin) ?? [];
    const { error } = await widget.openOrCarryOn(result, newRun(origin), playedOn, "sent");
    if (!error) widget.load(result.inputs);
    const item = await itemOf(idOf(result));
    if (item) fill(heading, titleLink(result.title, item), " ", make("small", {}, item.game));
  }

  addEventListener("hashchange", draw);
  draw();
}
