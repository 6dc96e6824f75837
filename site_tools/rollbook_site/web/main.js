// Brings each page to life.
import * as cards from "./cards/index.js";
import { install } from "./engine/offline.js";
import { mount as mountReading } from "./reading/index.js";
import { warnOfRefusals } from "./table/backup.js";
import { findAll, tapped } from "./table/dom.js";
import { editFigure, showFigures } from "./table/figures.js";
import { launch, reopen } from "./table/launch.js";
import { offerPins } from "./table/pins.js";
import { installQuickBox } from "./table/quick.js";
import { mountWidgets } from "./table/recall.js";
import { splitId } from "./table/results.js";
import { closeSheets } from "./table/sheet.js";
import { figures } from "./table/shelves.js";
import { rollDice } from "./table/tapped-dice.js";
import { hush } from "./table/toast.js";

/**
 * The pages that JavaScript fills, each fetched when it is first shown.
 * @type {Record<string, () => Promise<{mount: (root: HTMLElement) => unknown}>>}
 */
const APPS = {
  cards: async () => cards,
  deck: async () => cards,
  dice: () => import("./table/apps/dice.js"),
  library: () => import("./table/apps/library.js"),
  open: () => import("./table/apps/open.js"),
  screen: () => import("./table/apps/screen.js"),
};

let isFirstPage = true;

/** What lay over the last page belongs to it. */
function leavePage() {
  closeSheets();
  hush();
}

function mount() {
  if (isFirstPage) reopen();
  else leavePage();
  isFirstPage = false;
  mountReading(document);
  showFigures(document);
  mountWidgets(findAll(document, ".md-content .rb-widget"));
  cards.offerCards(document);
  offerPins(document);
  for (const root of findAll(document, "[data-app]")) APPS[root.dataset.app ?? ""]?.().then((app) => app.mount(root));
}

/** @param {Event} event */
function onTap(event) {
  const control = tapped(event, "[data-launch], [data-dice], [data-figure][data-default]");
  if (!control) return;
  // Within a label or a summary, the tap would also tick or fold.
  event.preventDefault();
  const { launch: id, dice, inputs = "{}" } = control.dataset;
  if (id) launch({ ...splitId(id), title: control.textContent ?? "" }, JSON.parse(inputs), "form" in control.dataset);
  else if (dice) rollDice(dice);
  else editFigure(control);
}

document.addEventListener("click", onTap);
// One made before this script came, which early.js noted.
queueMicrotask(() => Reflect.get(window, "rollbookTap")?.click());
document.addEventListener("keydown", (event) => {
  if ([" ", "Enter"].includes(event.key) && tapped(event, "[role=button]")) onTap(event);
});
figures.watch(document, () => showFigures(document));
warnOfRefusals();
installQuickBox();
install();
const pageShown = /** @type {any} */ (window).document$;
if (pageShown) pageShown.subscribe(mount);
else mount();
