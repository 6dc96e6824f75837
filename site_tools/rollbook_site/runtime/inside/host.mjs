// Runs one Python script inside Pyodide under Node. The job comes as JSON on standard input: see toolchain.py.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const job = JSON.parse(readFileSync(0, "utf8"));
const { loadPyodide } = await import(pathToFileURL(join(job.pyodide, "pyodide.mjs")).href);

try {
  const pyodide = await loadPyodide({
    indexURL: job.pyodide,
    stdLibURL: job.stdlib ?? undefined,
    // With hashes in place of dates, the same source gives the same bytes, and so the same file names.
    env: { SOURCE_DATE_EPOCH: "1000000000", PYTHONHASHSEED: "0" },
  });
  for (const [name, folder] of Object.entries(job.mounts)) pyodide.mountNodeFS(name, folder);
  pyodide.runPython(readFileSync(job.script, "utf8"), { filename: job.script });
  pyodide.globals.get("main")(...job.arguments);
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
