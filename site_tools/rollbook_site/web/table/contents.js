// The site's list of its tables, tools, rules and catalogs.
import { siteRoot } from "../engine/site.js";
import { fold } from "../reading/fold.js";
import { make } from "./dom.js";

/**
 * @typedef {{id: string, kind: "table" | "tool" | "rule" | "catalog", title: string, game: string, url: string}} Item
 * @typedef {{id: string, title: string, url: string, screen: string[][]}} Game
 * @typedef {{page: string, games: Game[], items: Item[]}} Contents
 */

/** @type {Promise<Contents> | undefined} */
let loading;

/** Empty if it cannot be fetched, and then fetched again the next time. @returns {Promise<Contents>} */
export function contents() {
  return (loading ??= fetch(new URL("../index.json", import.meta.url))
    .then((response) => response.json())
    .catch(() => ((loading = undefined), { page: "NAME/", games: [], items: [] })));
}

/** @param {string} id */
export const itemOf = async (id) => (await contents()).items.find((item) => item.id === id);

/** @param {string} path */
export const addressOf = (path) => new URL(path, siteRoot).href;

/** One of the site's own pages, such as "library". @param {string} name */
export const pageAddress = async (name) => addressOf((await contents()).page.replace("NAME", name));

/** @param {string} name @param {string} label */
export function pageLink(name, label) {
  const link = make("a", {}, label);
  pageAddress(name).then((address) => (link.href = address));
  return link;
}

/** A title that leads to its thing's page, if the site has one. @param {string} title @param {Item} [item] */
export const titleLink = (title, item) =>
  item ? make("a", { href: addressOf(item.url), title: "Go to its page" }, title) : title;

/**
 * The items that have every word of `query`: first those whose title starts with it, and those of `game`.
 * @param {Item[]} items @param {string} query @param {string} game
 */
export function search(items, query, game) {
  const sought = fold(query).trim();
  const words = sought.split(/\s+/);
  const ranked = items.flatMap((item) => {
    const title = fold(item.title);
    const all = `${title} ${fold(item.game)} ${item.id}`;
    if (!words.every((word) => all.includes(word))) return [];
    const tests = [title === sought, title.startsWith(sought), words.every((word) => title.includes(word))];
    return [{ item, rank: tests.filter(Boolean).length * 2 + Number(item.id.startsWith(`${game}/`)) }];
  });
  return ranked.sort((a, b) => b.rank - a.rank).map(({ item }) => item);
}
