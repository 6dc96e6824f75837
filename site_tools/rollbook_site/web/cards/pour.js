// Moves content into a box of fixed size, as much as fits, by measuring it there.

/** Repeated on each part of what they head. */
const HEADS = "thead, .rb-above, .rb-head, .rb-face > header";
const LONGEST_HEAD = 200;
/** Never the last thing in a box. */
const LEADS = "h1, h2, h3, h4, h5, h6, dt, .rb-label";
/** Split between their children wherever the box ends. */
const LISTS = "table, tbody:not(.rb-whole), ul, ol, dl, .rb-grid, .rb-row, .rb-nested, .rb-face-body, [role=list]";
/** Anything else is split only if it would leave this share of the box empty. */
const WORST_GAP = 0.3;
const WORST_GAP_ON_A_SCREEN = 0.45;
/** No box holds this much, so it is never laid out whole: that would make long tables cost the square of their rows. */
const BULKY_CHARACTERS = 12_000;
const BULKY_CHILDREN = 100;
const FIRST_RUN = 8;

/** @param {Element} box */
export const isTooTall = (box) => box.scrollHeight > box.clientHeight;
/** @param {Element} box */
export const isTooWide = (box) => box.scrollWidth > box.clientWidth;

export class Source {
  /** @type {WeakSet<Node>} */
  #bulky = new WeakSet();
  /** One box takes about as many rows as the last did. @type {WeakMap<Node, number>} */
  #movedLast = new WeakMap();

  /** @param {Element} holder Its children are used up. */
  constructor(holder) {
    this.holder = holder;
    this.weight = this.#weigh(holder);
  }

  get isEmpty() {
    return !this.holder.firstChild;
  }

  get isBulky() {
    return this.#bulky.has(this.holder);
  }

  /** @param {HTMLElement} box An empty one, in the document. @param {boolean} keepsWhole Splits no child. */
  pourInto(box, keepsWhole = false) {
    this.#pour(this.holder, box, box, true, keepsWhole);
    // What cannot be split at all, such as a picture, must not hold up the rest for ever.
    if (!box.firstChild && !keepsWhole && this.holder.firstChild) box.append(this.holder.firstChild);
    box.normalize();
  }

  /** @param {Node} node @returns {number} */
  #weigh(node) {
    let weight = node.nodeValue?.length ?? (node.childNodes.length > BULKY_CHILDREN ? BULKY_CHARACTERS : 0);
    for (let child = node.firstChild; child; child = child.nextSibling) weight += this.#weigh(child);
    if (weight >= BULKY_CHARACTERS) this.#bulky.add(node);
    return weight;
  }

  /**
   * @param {Element} from @param {Element} into @param {HTMLElement} box
   * @param {boolean} isFirst Nothing but heads is in the box yet.
   * @returns {boolean} Whether anything was moved.
   */
  #pour(from, into, box, isFirst, keepsWhole = false) {
    let moved = 0;
    for (;;) {
      moved += this.#pourWhole(from, into, box);
      const next = from.firstChild;
      if (!next) return moved > 0;
      if (next instanceof Text && intoWords(next)) continue;
      if (keepsWhole || !(next instanceof Element)) break;
      const mustSplit = isFirst && !moved;
      if (!(mustSplit || this.#bulky.has(next) || next.matches(LISTS) || gapIn(box) > (next.matches(".rb-item") ? WORST_GAP_ON_A_SCREEN : WORST_GAP))) break;
      if (!this.#pourPart(next, into, box, mustSplit)) break;
      moved += 1;
      if (next.parentNode) return true;
    }
    for (let last; moved > Number(isFirst) && (last = into.lastChild) instanceof Element && last.matches(LEADS); moved -= 1) {
      from.prepend(last);
    }
    return moved > 0;
  }

  /** Moves whole children, in runs that grow while they fit and then shrink. @param {Element} from @param {Element} into @param {HTMLElement} box */
  #pourWhole(from, into, box) {
    const lastTime = this.#movedLast.get(from);
    let [moved, run, hasOverflowed] = [0, lastTime || FIRST_RUN, false];
    while (run) {
      const nodes = [];
      for (let node = from.firstChild; node && nodes.length < run && !this.#bulky.has(node); node = node.nextSibling) nodes.push(node);
      if (!nodes.length) break;
      into.append(...nodes);
      if (isTooTall(box)) {
        from.prepend(...nodes);
        [run, hasOverflowed] = [nodes.length >> 1, true];
      } else {
        moved += nodes.length;
        run = moved === lastTime ? 1 : hasOverflowed ? Math.max(run >> 1, 1) : run * 2;
      }
    }
    this.#movedLast.set(from, moved);
    return moved;
  }

  /** Moves the start of an element into a copy of it. @param {Element} whole @param {Element} into @param {HTMLElement} box @param {boolean} isFirst */
  #pourPart(whole, into, box, isFirst) {
    const part = into.appendChild(/** @type {Element} */ (whole.cloneNode()));
    const first = whole.firstElementChild;
    const head = first?.matches(HEADS) && (first.textContent ?? "").length <= LONGEST_HEAD ? first : null;
    if (head) part.append(head);
    const moved = whole.matches("tr") ? this.#pourCells(whole, part, box, isFirst) : this.#pour(whole, part, box, isFirst);
    const isFinished = whole.matches("tr") ? !whole.querySelector("td:not(:empty)") : !whole.firstChild;
    if (moved && isFinished) whole.remove();
    else if (head) whole.prepend(moved ? head.cloneNode(true) : head);
    if (!moved) part.remove();
    else if (whole instanceof HTMLOListElement) whole.start += part.querySelectorAll(":scope > li:not([data-continued])").length;
    if (moved && !isFinished) whole.toggleAttribute("data-continued", true);
    return moved;
  }

  /** A row that is taller than a box goes on in the next, under the same range. @param {Element} row @param {Element} part @param {HTMLElement} box @param {boolean} isFirst */
  #pourCells(row, part, box, isFirst) {
    if (!isFirst) return false;
    const cells = [...row.children];
    part.append(...cells.map((cell) => cell.cloneNode(cell.matches("th"))));
    // The shortest go first, so that the longest does not take the width that they need.
    const texts = cells.filter((cell) => cell.matches("td")).sort((a, b) => a.innerHTML.length - b.innerHTML.length);
    return texts.filter((cell) => this.#pour(cell, part.children[cells.indexOf(cell)], box, true)).length > 0;
  }
}

/** The share of a box that is still empty. @param {HTMLElement} box */
export function gapIn(box) {
  const content = document.createRange();
  content.selectNodeContents(box);
  return 1 - content.getBoundingClientRect().height / box.clientHeight;
}

/** @param {Text} text @returns {boolean} Whether it had more than one. */
function intoWords(text) {
  const words = text.data.match(/\s*\S{1,40}\s*/gu) ?? [];
  if (words.length < 2) return false;
  const parts = document.createDocumentFragment();
  for (const word of words) parts.append(word);
  text.replaceWith(parts);
  return true;
}
