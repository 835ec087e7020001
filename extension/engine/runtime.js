/**
 * What the build says of the engine's runtime. A clone has none: `python3 -m tools.package` adds
 * runtime/ and writes this file anew.
 *
 * @typedef {object} Runtime
 * @property {string} stdlib The file of Python's standard library.
 * @property {string[]} archives The zips of packages that every request needs.
 * @property {number} size Of those and the WebAssembly, in bytes.
 * @property {Record<string, string>} parts The zip that holds each data file or package loaded on demand.
 * @property {boolean} compiled Whether the packages are bytecode, and not sources.
 * @property {object} info What Pyodide knows of itself.
 */

export const RUNTIME = /** @type {Runtime | null} */ (null);
