// Where faces come from: a game's page of cards, or the engine.
import { addressOf, contents } from "../table/contents.js";
import { findAll } from "../table/dom.js";
import { ask, figuresOf, showFigures } from "../table/figures.js";
import { parseFace } from "./layout.js";
import { encoded } from "./qr.js";

/** @param {string} ref */
export const gameOf = (ref) => ref.split("/")[0];

/** @param {{url: string}} game */
export const cardsAddress = ({ url }) => addressOf(url.endsWith("/") ? `${url}cards/` : url.replace(/[^/]*$/, "cards.html"));

/** @param {{game: string} & Record<string, any>} request */
export async function askFace(request) {
  const reply = await ask({ op: "card", ...request });
  if (reply.error) throw new Error(reply.error);
  return parseFace(reply.html);
}

/**
 * A copy of a built face, with the reader's figures. The engine draws an entry again, for more may follow from them.
 * @param {HTMLElement} built
 */
export async function withOwnFigures(built) {
  const [game, ...path] = (built.dataset.ref ?? "").split("/");
  const ref = path.join("/");
  if (path.length === 2 && Object.keys(figuresOf(game)).length) return askFace({ game, ref });
  const face = document.importNode(built, true);
  showFigures(face);
  for (const span of findAll(face, "[data-figure]")) span.removeAttribute("tabindex");
  return face;
}

/** @template Value @param {(key: string) => Promise<Value>} load Is tried again if it failed. */
function remembered(load) {
  /** @type {Map<string, Promise<Value>>} */
  const known = new Map();
  return (/** @type {string} */ key) => {
    if (!known.has(key)) known.set(key, load(key).catch((error) => (known.delete(key), Promise.reject(error))));
    return /** @type {Promise<Value>} */ (known.get(key));
  };
}

/** @param {string} address @returns {Promise<Response | undefined>} Nothing, if the site has no such file. */
async function fetched(address) {
  const response = await fetch(address).catch(() => undefined);
  if (response?.status === 404) return undefined;
  if (!response?.ok) throw new Error("The cards could not be fetched. Check your connection.");
  return response;
}

const facesOfGame = remembered(async (id) => {
  const game = (await contents()).games.find((each) => each.id === id);
  const html = game && (await (await fetched(cardsAddress(game)))?.text());
  const page = new DOMParser().parseFromString(html ?? "", "text/html");
  return new Map(findAll(page, ".rb-face[data-ref]").map((face) => [face.dataset.ref, face]));
});

/** Nothing, if the site has no card for it. @param {string} ref */
export async function faceOf(ref) {
  const built = (await facesOfGame(gameOf(ref))).get(ref);
  return built && withOwnFigures(built);
}

/** As cards/catalogs.py writes it. */
const catalogsOfGame = remembered(async (id) => (await (await fetched(addressOf(`assets/cards/${id}.json`)))?.json())?.faces);

/** A whole catalog as one table. Nothing, if the ref is not a catalog's. @param {string} ref */
export async function catalogFaceOf(ref) {
  const html = (await catalogsOfGame(gameOf(ref)))?.[ref];
  return html ? withOwnFigures(parseFace(html)) : undefined;
}

/** The QR codes of the tables among these. @param {HTMLElement[]} faces */
export async function codesFor(faces) {
  const refs = new Set(faces.map((face) => face.dataset.ref));
  const tables = (await contents()).items.filter(({ id, kind, url }) => kind === "table" && url && refs.has(id));
  return encoded(tables.map(({ id, url }) => [id, addressOf(url)]));
}
