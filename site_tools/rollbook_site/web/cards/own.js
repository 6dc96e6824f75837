// The page of the reader's own deck, which also prints their pinned tables as a screen.
import { contents, pageLink } from "../table/contents.js";
import { button, fill, find, iconButton, make } from "../table/dom.js";
import { pinned } from "../table/pins.js";
import { pins } from "../table/shelves.js";
import { toast } from "../table/toast.js";
import { deck, held, MOST_COPIES } from "./deck.js";
import { askFace, cardsAddress, catalogFaceOf, faceOf } from "./faces.js";
import { Press } from "./press.js";

/** @param {HTMLElement} root */
export async function mount(root) {
  const { games } = await contents();
  const list = make("div", { class: "rb-held", tabindex: -1 });
  const leftOut = make("p", { class: "rb-hint" });
  const hint = (/** @type {import("../table/dom.js").Child[]} */ ...words) => make("p", { class: "rb-hint" }, ...words);

  /** @param {{title: string}[]} things @param {(HTMLElement | undefined)[]} faces @param {string} why */
  function noteMissing(things, faces, why) {
    const titles = things.filter((_, at) => !faces[at]).map(({ title }) => title);
    leftOut.textContent = titles.length ? `Left out, ${why}: ${titles.join(", ")}.` : "";
  }

  async function ownCards() {
    const items = held().map(([, item]) => item);
    const faces = await Promise.all(
      items.map(({ ref = "", result, title }) =>
        (result ? askFace({ game: result.game, result }) : faceOf(ref)).catch((error) => Promise.reject(new Error(`${title}: ${error.message}`))),
      ),
    );
    noteMissing(items, faces, "for the site no longer has them");
    return [faces.flatMap((face, at) => (face ? Array(items[at].copies).fill(face) : []))];
  }

  async function ownScreen() {
    const things = pinned();
    const faces = await Promise.all(things.map(pinnedFace));
    noteMissing(things, faces, "for only tables, rules and catalogs can go on paper");
    if (!things.length) fill(leftOut, "Nothing is pinned to ", pageLink("screen", "your screen"), " yet.");
    return [faces.flatMap((face) => face ?? [])];
  }

  function drawList() {
    const [all, focused] = [held(), list.contains(document.activeElement) && document.activeElement?.ariaLabel];
    const clear = button("Empty the deck", () => toast("Your deck is empty.", { Undo: deck.remove(...deck.keys()) }));
    const ready = games.flatMap((game, at) => [at ? ", " : "", make("a", { href: cardsAddress(game) }, game.title)]);
    fill(
      list,
      all.length > 0 && make("ul", {}, ...all.map(([key, item]) => line(key, item))),
      all.length ? clear : hint("Your deck is empty. Tap the card button on any table, rule or entry, or Print under a result’s More."),
      games.length > 0 && hint("Ready decks: ", ...ready, "."),
    );
    if (focused) (find(list, `[aria-label="${CSS.escape(focused)}"]`) ?? list).focus({ preventScroll: true });
  }

  const press = new Press(
    [
      { id: "deck", label: "Your deck", layout: "cards", groups: ownCards },
      { id: "screen", label: "Your screen", title: "Game master’s screen", layout: "panels", groups: ownScreen },
    ],
    location.hash.slice(1),
    make("div", {}, list, leftOut),
  );
  fill(root, press);
  deck.watch(list, () => (drawList(), press.refresh()));
  pins.watch(list, () => press.refresh());
  drawList();
}

/** @param {import("../table/pins.js").Pinnable} pin */
async function pinnedFace(pin) {
  if (pin.what === "paste" && pin.inputs) return askFace({ game: "", inputs: pin.inputs });
  // Dice belong to no game, and a table prints the same whatever inputs it was pinned with.
  const ref = `${pin.game}/${pin.what}`;
  return pin.game ? ((await faceOf(ref)) ?? catalogFaceOf(ref)) : undefined;
}

/** @param {string} key @param {import("./deck.js").Held} item */
function line(key, item) {
  const remove = () => toast(`${item.title} is out of your deck.`, { Undo: deck.remove(key) });
  const step = (/** @type {number} */ by, /** @type {string} */ sign, /** @type {string} */ words) =>
    button(sign, () => (item.copies + by ? deck.put(key, { ...item, copies: Math.min(item.copies + by, MOST_COPIES) }) : remove()), {
      "aria-label": `${words} of ${item.title}`,
    });
  return make(
    "li",
    {},
    make("span", {}, item.title),
    step(-1, "−", "Fewer copies"),
    make("b", {}, String(item.copies)),
    step(1, "+", "More copies"),
    iconButton("delete", `Remove ${item.title}`, remove),
  );
}
