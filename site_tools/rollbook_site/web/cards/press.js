// The choices, the preview and the Print button. While it is in the page, its pages are what the browser prints.
import { fill, make, makeForm, submitButton } from "../table/dom.js";
import { figures } from "../table/shelves.js";
import { problem, withProgress } from "../table/status.js";
import { codesFor } from "./faces.js";
import { copyOf } from "./fitting.js";
import { layOut, paperIn, putOnPaper } from "./layout.js";
import { input, settings, settingsInputs } from "./settings.js";

/**
 * @typedef {object} Printable
 * @property {string} id
 * @property {string} label
 * @property {import("./layout.js").Kind} layout
 * @property {() => Promise<HTMLElement[][]>} groups
 * @property {string} [title] If the label will not do on paper.
 */

const PIXELS_PER_MM = 96 / 25.4;
const ADVICE = {
  fronts: "",
  "long-edge": " Print on both sides, flipped on the long edge.",
  "short-edge": " Print on both sides, flipped on the short edge.",
  fold: " Cut out each pair, and fold it at the dotted marks.",
};

export class Press extends HTMLElement {
  #paper = make("div");
  #preview = make("div", { class: "rb-preview", role: "group", "aria-label": "Preview" });
  #proofs = make("div", { class: "rb-proofs" });
  #status = make("div", { class: "rb-press-status", role: "status" });
  #print = submitButton("Print");
  #what = make("select", { name: "what", onchange: () => this.refresh() });
  #settings = settingsInputs(() => this.refresh());
  #resizing = new ResizeObserver(() => this.#scale());
  #printables;
  #pageWidth = 0;
  #turn = 0;

  /** @param {Printable[]} printables @param {string} first The id of the one to show. @param {HTMLElement} [extra] Stands above the preview. */
  constructor(printables, first, extra) {
    super();
    this.#printables = printables;
    fill(this.#what, ...printables.map(({ id, label }) => make("option", { value: id, selected: id === first }, label)));
    const inputs = make("div", { class: "rb-inputs" }, input("What", this.#what), ...this.#settings.elements);
    fill(this, makeForm(() => print(), inputs, make("div", { class: "rb-press-go" }, this.#print, this.#status)), extra, this.#preview);
  }

  connectedCallback() {
    document.body.append(this.#paper);
    this.#resizing.observe(this.#preview);
    figures.watch(this, () => this.refresh());
    this.refresh();
  }

  disconnectedCallback() {
    this.#paper.remove();
    this.#resizing.disconnect();
  }

  async refresh() {
    const turn = ++this.#turn;
    const printable = this.#printables[this.#what.selectedIndex];
    this.#settings.showFor(printable.layout);
    this.dataset.showing = printable.id;
    this.dataset.state = "waiting";
    this.#print.disabled = true;
    const outcome = await withProgress(this.#status, this.#layOut(printable).catch((error) => /** @type {Error} */ (error)));
    if (turn !== this.#turn) return;
    if (outcome instanceof Error || !outcome.pages.length) {
      this.#clear();
      fill(this.#status, outcome instanceof Error && problem({ error: outcome.message, retry: true }, () => this.refresh()));
    } else {
      await this.#show(outcome);
      const advice = printable.layout === "cards" ? ` Print at 100%, not “fit to page”.${ADVICE[settings().sides]}` : "";
      fill(this.#status, make("b", {}, `${outcome.summary}.`), advice);
      this.#print.disabled = false;
    }
    this.dataset.state = outcome instanceof Error ? "error" : "done";
  }

  /** @param {Printable} printable */
  async #layOut({ label, title = label, layout, groups: load }) {
    const [groups, chosen] = [await load(), settings()];
    const codes = chosen.qr && layout === "cards" ? await codesFor(groups.flat()) : {};
    return layOut({ title, layout, groups, codes }, chosen);
  }

  #clear() {
    this.#proofs.replaceChildren();
    this.#paper.shadowRoot?.replaceChildren();
    fill(this.#paper).className = "";
  }

  /** @param {import("./layout.js").Laid} laid */
  async #show(laid) {
    const { width, height } = laid.size;
    this.#proofs.style.cssText = `--width:${width}mm;--height:${height}mm`;
    this.#pageWidth = width * PIXELS_PER_MM;
    this.#scale();
    fill(this.#proofs, ...laid.pages.map((page) => make("div", {}, copyOf(page))));
    (await paperIn(this.#preview)).append(this.#proofs);
    await putOnPaper(this.#paper, laid);
  }

  #scale() {
    this.#proofs.style.setProperty("--scale", String(Math.min(this.#preview.clientWidth / this.#pageWidth, 1)));
  }
}

customElements.define("rb-press", Press);
