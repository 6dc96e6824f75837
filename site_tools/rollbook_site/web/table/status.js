// What stands in for a result: the wait, or the reason why there is none.
import { onStatus } from "../engine/client.js";
import { button, make } from "./dom.js";

/**
 * Shows the engine's progress at the top of `place` until `pending` settles.
 * @template Value
 * @param {Element} place
 * @param {Promise<Value>} pending
 */
export async function withProgress(place, pending) {
  const words = make("span");
  const bar = make("progress", { "aria-label": "Progress" });
  const waiting = make("div", { class: "rb-waiting" }, words, bar);
  // A quick reply should not make the page jump.
  const timer = setTimeout(() => place.prepend(waiting), 150);
  const stop = onStatus(({ state, progress, message }) => {
    words.textContent = state === "starting" ? message : "Working…";
    if (state !== "starting") return bar.removeAttribute("value");
    bar.value = progress;
    if (!waiting.isConnected) place.prepend(waiting);
  });
  try {
    return await pending;
  } finally {
    clearTimeout(timer);
    stop();
    waiting.remove();
  }
}

/** @param {Record<string, any>} reply @param {() => unknown} again */
export function problem({ error, retry }, again) {
  // A mistake in dice ends with the dice and a caret, which only lines up in even type.
  const [, words = error, pointer] = /^([^]*)\n(.*\n *\^+)$/.exec(error) ?? [];
  const message = make("p", {}, words, pointer && make("samp", {}, pointer));
  return make("div", { class: "rb-error", role: "alert" }, message, retry && button("Retry", again));
}

/** @param {string} words @param {Record<string, () => unknown>} offers */
export function notice(words, offers = {}) {
  const buttons = Object.entries(offers).map(([label, act]) => button(label, act));
  return make("div", { class: "rb-notice" }, make("p", {}, words), ...buttons);
}
