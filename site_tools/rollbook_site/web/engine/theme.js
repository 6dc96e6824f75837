// The build writes what follows into each page's head. It spares the first roll two labours of the theme:
// - building the search index, which costs as much as starting Python, and now waits until the reader turns to search;
// - styling the whole page twice more, for a change of colours that is none.

if (!("rollbookSearch" in window)) {
  const wanted = new Promise((resolve) => {
    if (/[?&][hq]=/.test(location.search)) resolve("link");
    for (const type of ["focusin", "pointerover", "change"]) {
      const note = (/** @type {any} */ { target }) => target.closest?.(".md-search, #__search, [for=__search]") && resolve(type);
      addEventListener(type, note, { passive: true });
    }
  });
  Reflect.set(window, "rollbookSearch", wanted);
  const { open, send } = XMLHttpRequest.prototype;
  XMLHttpRequest.prototype.open = function (/** @type {any[]} */ ...given) {
    if (String(given[1]).endsWith("/search_index.json")) this.send = () => void wanted.then(() => send.call(this));
    Reflect.apply(open, this, given);
  };
  HTMLBodyElement.prototype.setAttribute = function (name, value) {
    if (name !== "data-md-color-switching") Element.prototype.setAttribute.call(this, name, value);
  };
  addEventListener("DOMContentLoaded", () => Reflect.deleteProperty(HTMLBodyElement.prototype, "setAttribute"));
}
