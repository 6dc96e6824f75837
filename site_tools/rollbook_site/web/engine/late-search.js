// The build writes what follows into each page's head. The theme would fetch its search index and build it at once,
// which costs as much as starting Python. This holds the request back until the reader turns to search.

if (!("rollbookSearch" in window) && !/[?&][hq]=/.test(location.search)) {
  const wanted = new Promise((resolve) => {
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
}
