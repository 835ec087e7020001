// Run a Python script inside Pyodide, with a folder as /stage: node run.mjs FOLDER SCRIPT

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [stage, script] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(stage, "pyodide", "pyodide.mjs")));
// Bytecode is much smaller without the columns that a traceback underlines.
const env = { PYTHONHASHSEED: "0", PYTHONOPTIMIZE: "2", PYTHONNODEBUGRANGES: "1" };
const pyodide = await loadPyodide({ env });
pyodide.mountNodeFS("/stage", stage);
try {
  pyodide.runPython(readFileSync(script, "utf8"));
  process.exit(0); // Node would wait for its optimising compiler.
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
