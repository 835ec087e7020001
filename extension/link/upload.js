/** Sending a player's file to the core, which reads it in whatever form it was saved. */

/** @import { Ask, Reply, Request } from "./protocol.js" */
import { failure } from "./protocol.js";

// A message holds 4 MiB, and a file grows by a third on its way.
const FILE_BYTES = 2.9 * 2 ** 20;

/**
 * The reply to a request that carries a file.
 * @param {Ask} ask @param {Request} request @param {File} file @returns {Promise<Reply>}
 */
export async function askWithFile(ask, request, file) {
  if (file.size > FILE_BYTES)
    return failure("too_large", `${file.name} is past the limit of 2.9 MiB for a file here.`);
  const base64 = await base64Of(file);
  return base64 === null
    ? failure("bad_file", `${file.name} could not be read.`)
    : ask({ ...request, base64 });
}

/** @param {Blob} file @returns {Promise<string | null>} */
export const base64Of = (file) =>
  new Promise((resolve) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.onerror = () => resolve(null);
    reader.readAsDataURL(file);
  });
