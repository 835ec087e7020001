/**
 * What the build says of the engine's runtime. A clone has none: `python3 -m tools.package` adds
 * runtime/ and writes this file anew.
 */
export const RUNTIME = /** @type {{bytes: number, info: object} | null} */ (null);
