// Starts Pyodide's Python, in the browser's worker and under Node at build time.
//
// The engine takes text and gives text, so it has no use for Pyodide's bridge between objects of the two languages.
// That bridge imports asyncio and 130 more modules, which is half of a start. So loadPyodide() is let go only as far as
// a running interpreter, and Python's own C API does the rest.

/**
 * @typedef {object} Python
 * @property {any} files Emscripten's file system.
 * @property {(module: string, name: string, text: string) => string} call Calls a function from text to text.
 * @property {(ms: number, work: () => unknown) => void} interruptAfter Sends Python SIGINT while `work` overruns.
 * @property {() => Snapshot} snapshot Copies Python's memory. No file may be open.
 *
 * @typedef {object} Snapshot
 * @property {Uint8Array<ArrayBuffer>} bytes All memory in use: what lies below the stack, then from its top upward.
 * @property {{size: number, below: number, top: number, functions: number}} layout
 */

const SIGINT = 2;
const AGAIN_MS = 10;

/**
 * @param {(options: object) => Promise<unknown>} loadPyodide From pyodide.mjs.
 * @param {(settings: object) => Promise<any>} createModule From pyodide.asm.mjs.
 * @param {object} options For `loadPyodide`.
 * @param {Snapshot} [resumed] Of this same build in this same browser, to take the place of Python's start.
 * @returns {Promise<Python>}
 */
export async function startPython(loadPyodide, createModule, options, resumed) {
  /** @type {any} */
  const c = await new Promise((resolve, reject) => {
    const createPyodideModule = (/** @type {object} */ settings) => {
      const onExit = () => reject(new Error("Python ended as it started"));
      createModule({ ...settings, onExit, noInitialRun: Boolean(resumed) }).then(resolve, reject);
      return new Promise(() => {});
    };
    // No package is ever loaded, so the list of them need never come.
    const lockFileContents = new Promise(() => {});
    loadPyodide({ ...options, args: ["-S"], lockFileContents, createPyodideModule }).catch(reject);
  });
  if (resumed) restore(c, resumed);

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

  /** Python polls this buffer, so no second thread need write to it. @type {Python["interruptAfter"]} */
  function interruptAfter(ms, work) {
    let due = performance.now() + ms;
    const get = () => (performance.now() < due ? 0 : ((due += AGAIN_MS), SIGINT));
    c.Py_EmscriptenSignalBuffer = Object.defineProperty({}, 0, { get, set() {} });
    c.HEAP8[c._Py_EMSCRIPTEN_SIGNAL_HANDLING] = 1;
    try {
      work();
    } finally {
      c.HEAP8[c._Py_EMSCRIPTEN_SIGNAL_HANDLING] = 0;
    }
  }

  return { files: c.FS, call, interruptAfter, snapshot: () => snapshot(c) };
}

/** @param {any} c @returns {Snapshot} */
function snapshot(c) {
  const [below, top, end] = [c._emscripten_stack_get_end(), c.stackSave(), c._sbrk(0)];
  const bytes = new Uint8Array(below + end - top);
  bytes.set(c.HEAPU8.subarray(0, below));
  bytes.set(c.HEAPU8.subarray(top, end), below);
  return { bytes, layout: { size: c.HEAPU8.length, below, top, functions: c.wasmTable.length } };
}

/** @param {any} c @param {Snapshot} snapshot */
function restore(c, { bytes, layout: { size, below, top, functions } }) {
  // Memory points into the table of functions, which Pyodide fills by what the browser can do.
  if (functions !== c.wasmTable.length) throw new Error("The snapshot is of another Pyodide");
  if (size > c.HEAPU8.length) c.growMemory(size);
  c.HEAPU8.set(bytes.subarray(0, below));
  c.HEAPU8.set(bytes.subarray(below), top);
  if (c._sbrk(0) !== top + bytes.length - below) throw new Error("The snapshot is not whole");
  c.stackRestore(top);
  c.runtimeKeepalivePush();
}
