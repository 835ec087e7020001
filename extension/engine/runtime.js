/**
 * What the build says of the engine's runtime. A clone has none: `python3 -m tools.package` adds
 * runtime/ and writes this file anew.
 *
 * @typedef {object} Runtime
 * @property {string[]} first What every request needs: the WebAssembly, the standard library, zips of packages.
 * @property {number} size Of those, in bytes.
 * @property {Record<string, string>} parts The zip that holds each data file or package loaded on demand.
 * @property {boolean} compiled Whether the packages are bytecode, and not sources.
 * @property {object} info What Pyodide knows of itself.
 */

export const RUNTIME = /** @type {Runtime | null} */ (null);
