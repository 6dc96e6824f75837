// A dialog: a sheet that rises from the foot of a phone, and a box on a wide screen.
import { findAll, iconButton, make, tapped } from "./dom.js";
import { hush, raiseToasts } from "./toast.js";

/**
 * @typedef {object} Sheet
 * @property {HTMLDialogElement} dialog
 * @property {HTMLElement} heading
 * @property {HTMLElement} body
 * @property {() => void} close
 * @property {AbortSignal} closed
 */

const DOUBLE_TAP_MS = 500;

let count = 0;
let movedAt = -Infinity;

// The second of two quick taps was not meant for what a sheet has just covered or laid bare.
addEventListener(
  "click",
  (event) => {
    if (event.detail < 2 || performance.now() - movedAt > DOUBLE_TAP_MS) return;
    event.preventDefault();
    event.stopPropagation();
  },
  { capture: true },
);

/**
 * @param {string} title
 * @param {string} game Gives the accent.
 * @param {import("./dom.js").Child[]} children
 * @returns {Sheet}
 */
export function openSheet(title, game, ...children) {
  const heading = make("h2", { id: `rb-sheet-${++count}` }, title);
  // Focus starts on the body, so that a phone's keyboard stays down unless a child asks for it.
  const body = make("div", { class: "rb-sheet-body", tabindex: -1 }, ...children);
  body.autofocus = !body.querySelector("[autofocus]");
  const dialog = make(
    "dialog",
    { class: "rb-sheet md-typeset", "data-game": game, "aria-labelledby": heading.id },
    make("header", {}, heading, iconButton("close", "Close", close)),
    body,
  );
  const life = new AbortController();
  function close() {
    if (life.signal.aborted) return;
    movedAt = performance.now();
    dialog.close();
    raiseToasts();
    dialog.remove();
    life.abort();
  }
  let pressedOutside = false;
  // A stray tap beside a sheet must not throw away a form that has been filled in.
  let isFilledIn = false;
  dialog.addEventListener("input", (event) => (isFilledIn ||= Boolean(tapped(event, ".rb-input"))));
  dialog.addEventListener("close", close);
  dialog.addEventListener("pointerdown", (event) => (pressedOutside = event.target === dialog));
  dialog.addEventListener("click", (event) => {
    if (event.target === dialog && pressedOutside && !isFilledIn) close();
    // The theme must still see the link, to follow it without a reload.
    else if (tapped(event, "a[href]:not([target])")) setTimeout(closeSheets);
  });
  // The theme turns the page on plain letter keys.
  dialog.addEventListener("keydown", (event) => event.key.length === 1 && event.stopPropagation());
  document.body.append(dialog);
  dialog.showModal();
  movedAt = performance.now();
  hush();
  raiseToasts();
  return { dialog, heading, body, close, closed: life.signal };
}

export function closeSheets() {
  for (const dialog of findAll(document, "dialog.rb-sheet")) /** @type {HTMLDialogElement} */ (dialog).close();
}
