// What the browser keeps. Each thing has a key of its own, so that two tabs never write over each other's.
import { siteRoot } from "../engine/site.js";

/** Sites on one origin share its storage, so keys begin with the site's path. Then comes the format's version. */
const SCOPE = `rollbook:${siteRoot.pathname}:1:`;

/** Fires "refused", with "full" or "blocked" as its detail, when something could not be kept. */
export const storageEvents = new EventTarget();

/** A short id that sorts by time. */
export const newId = () => Date.now().toString(36) + crypto.getRandomValues(new Uint32Array(1))[0].toString(36);

/**
 * A collection of JSON values. What the browser refuses stays in memory, where it can still be used and exported.
 * @template Value
 */
export class Shelf {
  /** @type {Map<string, string>} */
  #unstored = new Map();
  /** @type {Set<{owner: Node, changed: () => void}>} */
  #watchers = new Set();
  #prefix;
  #area;

  /**
   * @param {string} name
   * @param {(value: any) => boolean} isSound A value that fails is passed over, and left where it is.
   * @param {{perTab?: boolean}} options A tab's own shelf is a convenience, so its failures are not reported.
   */
  constructor(name, isSound, { perTab = false } = {}) {
    this.name = name;
    this.isSound = isSound;
    this.perTab = perTab;
    this.#prefix = `${SCOPE}${name}/`;
    this.#area = () => (perTab ? sessionStorage : localStorage);
    addEventListener("storage", ({ key }) => (key ?? this.#prefix).startsWith(this.#prefix) && this.#tell());
  }

  /** @param {string} key @returns {Value | undefined} */
  get(key) {
    const value = attempt(() => JSON.parse(this.#text(key)));
    return value != null && this.isSound(value) ? value : undefined;
  }

  /** Every key, in order. */
  keys() {
    const stored = attempt(() => Object.keys(this.#area())) ?? [];
    const own = stored.filter((key) => key.startsWith(this.#prefix)).map((key) => key.slice(this.#prefix.length));
    return [...new Set([...own, ...this.#unstored.keys()])].sort();
  }

  /** @returns {[string, Value][]} */
  entries() {
    return this.keys().flatMap((key) => {
      const value = this.get(key);
      return value === undefined ? [] : [/** @type {[string, Value]} */ ([key, value])];
    });
  }

  /** @param {string} key */
  sizeOf(key) {
    return this.#text(key).length;
  }

  /** How many values would be gone if the tab were closed. */
  get atRisk() {
    return this.#unstored.size;
  }

  /** @param {string} key @param {Value} value @returns {boolean} Whether it will outlive the tab. */
  put(key, value) {
    const text = JSON.stringify(value);
    try {
      this.#area().setItem(this.#prefix + key, text);
      this.#unstored.delete(key);
    } catch {
      this.#unstored.set(key, text);
      const detail = attempt(() => this.#area().length) ? "full" : "blocked";
      if (!this.perTab) storageEvents.dispatchEvent(new CustomEvent("refused", { detail }));
    }
    this.#tell();
    return !this.#unstored.has(key);
  }

  /** @param {string[]} keys @returns {() => void} Puts them back. */
  remove(...keys) {
    const removed = keys.map((key) => ({ key, value: this.get(key) }));
    for (const key of keys) {
      this.#unstored.delete(key);
      attempt(() => this.#area().removeItem(this.#prefix + key));
    }
    this.#tell();
    return () => removed.forEach(({ key, value }) => value !== undefined && !this.sizeOf(key) && this.put(key, value));
  }

  /** Tries again to store what was refused, now that there may be room. */
  flush() {
    for (const [key, text] of this.#unstored) {
      attempt(() => (this.#area().setItem(this.#prefix + key, text), this.#unstored.delete(key)));
    }
  }

  /**
   * Hear of changes, from any tab, for as long as `owner` is in the page.
   * @param {Node} owner
   * @param {() => void} changed
   */
  watch(owner, changed) {
    queueMicrotask(() => this.#forgetRemoved());
    this.#watchers.add({ owner, changed });
  }

  #forgetRemoved() {
    for (const watcher of this.#watchers) if (!watcher.owner.isConnected) this.#watchers.delete(watcher);
  }

  #telling = false;

  // Many changes in a row, as in an import, are told once.
  #tell() {
    if (this.#telling) return;
    this.#telling = true;
    queueMicrotask(() => {
      this.#telling = false;
      this.#forgetRemoved();
      for (const { changed } of [...this.#watchers]) changed();
    });
  }

  /** @param {string} key */
  #text(key) {
    return this.#unstored.get(key) ?? attempt(() => this.#area().getItem(this.#prefix + key)) ?? "";
  }
}

/** @template Value @param {() => Value} work @returns {Value | undefined} */
function attempt(work) {
  try {
    return work();
  } catch {
    return undefined;
  }
}
