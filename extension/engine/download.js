/** Getting the files of runtime/. Those that end in .data are gzipped: a server would unpack a .gz. */

import { decompressed } from "./zip.js";

export const FOLDER = new URL("runtime/", import.meta.url).href;
const STALL_MS = 30_000; // without a byte
/** The parts that a site has needed so far. app/sw.js renews them with each build. */
const KEPT_PARTS = `hintsmith parts ${new URL("..", import.meta.url)}`;
export const plainFetch = fetch.bind(globalThis); // the worker gives Pyodide another

export class DownloadError extends Error {}

/** The bytes of a file as it is served. @param {string} file @param {(size: number) => void} [arrived] */
async function received(file, arrived) {
  const stalled = new AbortController();
  const watch = () => setTimeout(() => stalled.abort(), STALL_MS);
  let timer = watch();
  try {
    const { ok, body } = await plainFetch(FOLDER + file, { signal: stalled.signal });
    if (!ok || !body) throw new Error("The server does not have it.");
    const reader = body.getReader();
    const pieces = [];
    for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
      clearTimeout(timer);
      timer = watch();
      pieces.push(piece.value);
      arrived?.(piece.value.length);
    }
    return new Blob(pieces);
  } finally {
    clearTimeout(timer);
  }
}

/**
 * A file's content. Whatever goes wrong, such as a login page in its place, is a DownloadError.
 * @param {string} file
 * @param {{arrived?: (size: number) => void, cache?: Cache}} how Whom to tell of each piece, and where to keep it.
 */
export async function download(file, { arrived, cache }) {
  try {
    const kept = await cache?.match(FOLDER + file);
    const served = await (kept?.blob() ?? received(file, arrived));
    if (kept) arrived?.(served.size);
    const packed = new Uint8Array(await served.arrayBuffer());
    const content = file.endsWith(".data") ? await decompressed(packed, "gzip") : packed;
    // A full device only costs the use offline.
    if (!kept) await cache?.put(FOLDER + file, new Response(packed)).catch(console.error);
    return content;
  } catch (cause) {
    throw new DownloadError(`${file} could not be loaded`, { cause });
  }
}

/** Where a site keeps its parts. An extension has them already, and plain HTTP has no caches. */
export async function keptParts() {
  if (FOLDER.startsWith("http")) return globalThis.caches?.open(KEPT_PARTS).catch(() => undefined);
}
