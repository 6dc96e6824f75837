// What the build says of the site, in each page's head.

/**
 * Paths are relative to the site's root.
 * @typedef {object} Manifest
 * @property {string} web The folder of these scripts.
 * @property {string} pyodide Pyodide's folder.
 * @property {string} start The few modules that Python needs before it can read a bundle.
 * @property {string[]} bundles The bytecode of the engine, and of the standard modules that it uses.
 * @property {number} bytes The size of the bundles and of Pyodide's WebAssembly.
 * @property {Record<string, {data: string, code?: string}>} games
 */

const tag = () => /** @type {HTMLMetaElement} */ (document.querySelector('meta[name="rollbook"]'));

/** The manifest, as JSON. */
export const manifestText = tag().content;
/** @type {Manifest} */
export const manifest = JSON.parse(manifestText);

export const siteRoot = new URL(`${tag().dataset.root || "."}/`.replace(/\/+$/, "/"), location.href);

/** The game of the page now shown, or "". */
export const currentGame = () => tag()?.dataset.game ?? "";

/** Whether the page now shown comes from another deploy than these scripts. */
export const isOutdated = () => (tag()?.content ?? manifestText) !== manifestText;
