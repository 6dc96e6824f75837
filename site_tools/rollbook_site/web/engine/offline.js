// Makes the site an app that works with no network, and keeps a tab from mixing two deploys.
import { keepStart, onStatus, warm } from "./client.js";
import { isOutdated, siteRoot } from "./site.js";

const UPDATE_EVERY_MS = 10 * 60_000;
const SETTLE_MS = 300;

export function install() {
  // The theme swaps pages without a reload, so a newer page could meet this tab's older engine.
  /** @type {any} */ (window).document$?.subscribe(() => (isOutdated() ? location.reload() : warm()));
  // Browsers offer service workers only over HTTPS and on this computer.
  if (!("serviceWorker" in navigator)) return;
  navigator.serviceWorker.onmessage = ({ data }) => data === "reload" && location.reload();
  navigator.serviceWorker.oncontrollerchange = keepStart;
  onStatus(({ state }) => state === "ready" && navigator.serviceWorker.controller && setTimeout(keepStart, SETTLE_MS));
  // The first roll comes first: the rest of the site is fetched behind it.
  new Promise((resolve) => onStatus(({ state }) => ["ready", "failed"].includes(state) && setTimeout(resolve, SETTLE_MS))).then(keep);
}

function keep() {
  let checked = 0;
  async function check() {
    checked = Date.now();
    try {
      const registration = await navigator.serviceWorker.register(new URL("service-worker.js", siteRoot));
      if (registration.active && !registration.installing) await registration.update();
    } catch {
      // No signal, or no storage: the site goes on as it is.
    }
  }
  check();
  addEventListener("online", check);
  // An installed app is seldom reloaded, so it looks for a new deploy when it is brought to the front.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden && Date.now() - checked > UPDATE_EVERY_MS) check();
  });
}
