// Runs one of the Python programs beside this file, inside Pyodide under Node. toolchain.py sends the job as JSON.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

import { startPython } from "../../web/engine/python.mjs";

const job = JSON.parse(readFileSync(0, "utf8"));
const load = (name) => import(pathToFileURL(join(job.pyodide, name)).href);
const { loadPyodide } = await load("pyodide.mjs");
const { default: createModule } = await load("pyodide.asm.mjs");

async function mount(files) {
  files.mkdir("/program");
  files.writeFile("/program/program.py", readFileSync(job.script));
  for (const [name, root] of Object.entries(job.mounts)) {
    files.mkdirTree(name);
    files.mount(files.filesystems.NODEFS, { root }, name);
  }
}

try {
  const python = await startPython(loadPyodide, createModule, {
    indexURL: job.pyodide,
    stdLibURL: job.stdlib ?? undefined,
    fsInit: mount,
    // With hashes in place of dates, the same source gives the same bytes, and so the same file names.
    env: { SOURCE_DATE_EPOCH: "1000000000", PYTHONHASHSEED: "0", PYTHONPATH: "/program:/compiler", NO_COLOR: "1" },
  });
  process.stdout.write(python.call("program", "main", job.arguments.join(" ")));
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
