// Starts Pyodide's Python, in the browser's worker and under Node at build time.
//
// The engine takes text and gives text, so it has no use for Pyodide's bridge between objects of the two languages.
// That bridge imports asyncio and 130 more modules, which is half of a start. So loadPyodide() is let go only as far as
// a running interpreter, and Python's own C API does the rest.

/**
 * @typedef {object} Python
 * @property {any} files Emscripten's file system.
 * @property {(module: string, name: string, text: string) => string} call Calls a function from text to text.
 */

/**
 * @param {(options: object) => Promise<unknown>} loadPyodide From pyodide.mjs.
 * @param {(settings: object) => Promise<any>} createModule From pyodide.asm.mjs.
 * @param {object} options For `loadPyodide`.
 * @returns {Promise<Python>}
 */
export async function startPython(loadPyodide, createModule, options) {
  /** @type {any} */
  const c = await new Promise((resolve, reject) => {
    const createPyodideModule = (/** @type {object} */ settings) => {
      createModule({ ...settings, onExit: () => reject(new Error("Python ended as it started")) }).then(resolve, reject);
      return new Promise(() => {});
    };
    // No package is ever loaded, so the list of them need never come.
    const lockFileContents = new Promise(() => {});
    loadPyodide({ ...options, args: ["-S"], lockFileContents, createPyodideModule }).catch(reject);
  });

  /** @type {Python["call"]} */
  function call(module, name, text) {
    /** @type {number[]} */
    const owned = [];
    const own = (/** @type {number} */ object) => {
      owned.push(checked(object));
      return object;
    };
    const string = (/** @type {string} */ value) => {
      const bytes = c.stringToNewUTF8(value);
      const object = c._PyUnicode_FromString(bytes);
      c._free(bytes);
      return own(object);
    };
    const checked = (/** @type {number} */ pointer) => {
      if (pointer) return pointer;
      c._PyErr_Print();
      throw new Error(`Python failed in ${module}.${name}`);
    };
    const callable = own(c._PyObject_GetAttr(own(c._PyImport_Import(string(module))), string(name)));
    const result = c.UTF8ToString(checked(c._PyUnicode_AsUTF8(own(c._PyObject_CallOneArg(callable, string(text))))));
    owned.forEach((object) => c._Py_DecRef(object));
    return result;
  }

  return { files: c.FS, call };
}
