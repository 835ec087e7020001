// Run compile.py inside Pyodide: only the Python that will load the bytecode can write it.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const stage = process.argv[2];
const { loadPyodide } = await import(pathToFileURL(join(stage, "pyodide", "pyodide.mjs")));
const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0", PYTHONOPTIMIZE: "2" } });
pyodide.mountNodeFS("/stage", stage);
try {
  pyodide.runPython(readFileSync(new URL("compile.py", import.meta.url), "utf8"));
  process.exit(0); // Node would wait for its optimising compiler.
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
