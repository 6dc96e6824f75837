// What every page needs of printing: the buttons. The layout is fetched only when something is to be printed.
import { pageAddress } from "../table/contents.js";
import { find, findAll, iconButton, make } from "../table/dom.js";
import { toast } from "../table/toast.js";
import { resultButtons } from "../table/toolbar.js";
import { addToDeck, deck } from "./deck.js";

export { addToDeck };

resultButtons.push({ label: "Print", icon: "print", use: async (result) => (await import("./result.js")).openPrinting(result) });

/** Fills a game's page of cards, or the page of the reader's deck. @param {HTMLElement} root */
export async function mount(root) {
  const page = root.dataset.app === "cards" ? import("./ready.js") : import("./own.js");
  return (await page).mount(root);
}

/** Gives a button to all that can join the deck, and a link to the reader's screen. @param {ParentNode} root */
export function offerCards(root) {
  const things = findAll(root, "[data-card]").filter((thing) => !find(thing, '[data-icon="card"]'));
  const buttons = new Map(things.map((thing) => [cardButton(thing), thing.dataset.card ?? ""]));
  function update() {
    const held = new Set(deck.keys());
    for (const [element, ref] of buttons) element.ariaPressed = String(held.has(ref));
  }
  if (things.length) deck.watch(things[0], update);
  update();
  const screen = find(root, '[data-app="screen"]:not(:has(+ .rb-print-link))');
  if (!screen) return;
  const link = make("a", {}, "Print your screen");
  pageAddress("deck").then((address) => (link.href = `${address}#screen`));
  screen.after(make("p", { class: "rb-print-link" }, link));
}

/** @param {HTMLElement} thing */
function cardButton(thing) {
  const ref = thing.dataset.card ?? "";
  const [rows, name] = [find(thing, ":scope > .rb-scroll"), find(thing, ".rb-name") ?? thing];
  const title = thing.dataset.title ?? name.firstChild?.textContent ?? ref;
  const toggle = () => (deck.get(ref) ? toast(`${title} is out of your deck.`, { Undo: deck.remove(ref) }) : addToDeck({ ref, title }));
  const element = iconButton("card", `Add ${title} to your deck`, toggle);
  if (rows) rows.after(element);
  else name.append(element);
  return element;
}
