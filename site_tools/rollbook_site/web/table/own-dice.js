// Dice from the real table. They are typed all at once, or tapped in as the engine asks for each.
import { button, fill, labelled, make, toolButton } from "./dom.js";
import { ask } from "./figures.js";

const MOST_KEYS = 20;

export class OwnDice {
  #box = make("input", { name: "own-dice", inputmode: "decimal", placeholder: "3 1 1" });
  #prompt = make("p", { class: "rb-hint", role: "status" });
  #keys = make("div", { class: "rb-keys" });
  #seed = "";
  #asked = 0;
  #needsMore = true;
  panel = make(
    "div",
    { class: "rb-own-dice", hidden: true },
    labelled("Your dice, in order", this.#box),
    this.#prompt,
    this.#keys,
  );
  toggle = toolButton("Own dice", "die", () => this.use(this.panel.hidden === true), { "aria-expanded": "false" });

  /**
   * @param {HTMLFormElement} form
   * @param {() => Promise<{op: string, game: string}>} request What the form would ask for, without dice.
   * @param {(isOn: boolean) => void} onSwitch
   */
  constructor(form, request, onSwitch) {
    this.onSwitch = onSwitch;
    this.form = form;
    this.request = request;
    form.addEventListener("input", () => this.refresh());
  }

  /** Asks again which die is next, once the form has heard of the same change. */
  refresh() {
    if (!this.panel.hidden) setTimeout(() => this.#guide());
  }

  /** Whether it is on, and has none of the dice that the roll takes. */
  get isAwaited() {
    return !this.panel.hidden && this.#needsMore && !this.#dice().length;
  }

  /** What to add to the request. With no dice given, the engine rolls. */
  given() {
    const dice = this.#dice();
    return dice.length ? { dice, seed: this.#seed } : {};
  }

  async clear() {
    this.#box.value = "";
    this.#needsMore = true;
    // One seed serves all the questions and the roll, since a pick may decide which die comes next.
    this.#seed = String(crypto.getRandomValues(new BigUint64Array(1))[0]);
    if (!this.panel.hidden) await this.#guide();
  }

  /** A phone's number pad may offer only a full stop to part them. */
  #dice() {
    return this.#box.value.split(/[\s,.;+]+/).filter(Boolean);
  }

  /** @param {boolean} isOn */
  use(isOn) {
    this.panel.hidden = !isOn;
    this.toggle.ariaExpanded = String(isOn);
    this.onSwitch(isOn);
    this.clear().then(() => isOn && this.panel.scrollIntoView({ block: "nearest" }));
  }

  /** @param {boolean} thenRoll Rolls, if the dice given are all that it takes. */
  async #guide(thenRoll = false) {
    const turn = ++this.#asked;
    const [typed, dice] = [this.#box.value, this.#dice()];
    const { need, error } = await ask({ ...(await this.request()), dice, seed: this.#seed });
    if (thenRoll && !error && typed === this.#box.value) this.form.requestSubmit();
    if (turn !== this.#asked) return;
    this.#needsMore = Boolean(need);
    const done = this.#box.value ? "That is every die." : "This takes no dice.";
    this.#prompt.textContent = need ? `Next: a ${need.die}, for ${need.label}.` : (error ?? done);
    const count = need?.sides <= MOST_KEYS ? need.sides : 0;
    const faces = Array.from({ length: count }, (_, at) => at + need.lowest);
    if (faces.join("") !== this.#keys.textContent)
      fill(this.#keys, ...faces.map((face) => button(String(face), () => this.#add(face))));
  }

  /** @param {number} face */
  #add(face) {
    this.#box.value = `${this.#box.value} ${face}`.trim();
    this.#guide(true);
  }
}
