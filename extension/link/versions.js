/** The extension and the helper are updated separately. When they do not fit, say which is behind. */

/** @import { Ask, Fault } from "./protocol.js" */

// What a helper says to a request from another version, and to a faulty one alike.
const NOT_UNDERSTOOD = ["bad_request", "unknown_type"];

/**
 * The fault that says which of the two is older.
 * Null when the two are the same release, or the helper's is not a version at all.
 * @param {unknown} helper @param {string} extension @returns {Fault | null}
 */
export function versionFault(helper, extension) {
  const release = String(helper).match(/^\d+\.\d+\.\d+/)?.[0] ?? extension;
  const order = release.localeCompare(extension, "en", { numeric: true });
  return order ? { code: order < 0 ? "old_helper" : "old_extension" } : null;
}

/**
 * A way to ask that names a difference of versions as the cause of a failure.
 * Different versions may work together, so they are compared only once a request has failed.
 * @param {Ask} ask @param {string} extension @returns {Ask}
 */
export const blamingVersions = (ask, extension) => async (request) => {
  const reply = await ask(request);
  if (!NOT_UNDERSTOOD.includes(reply.error?.code ?? "")) return reply;
  const error = versionFault((await ask({ type: "hello" })).version, extension);
  return error ? { error } : reply;
};
