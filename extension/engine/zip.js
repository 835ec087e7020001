/** Reading a zip of Python packages, which the browser unpacks far faster than Python would. */

const END = 22; // bytes in the zip's last record, when it has no comment
const ENTRY = 46; // in an entry of its directory, before the name
const HEADER = 30; // before a file's own copy of that name

/** @param {Uint8Array<ArrayBuffer>} packed @param {CompressionFormat} format */
export async function decompressed(packed, format) {
  const stream = new Blob([packed]).stream().pipeThrough(new DecompressionStream(format));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

/**
 * Each file of a zip, with its checksum and a way to read it.
 * @param {Uint8Array<ArrayBuffer>} zip
 */
export function* filesIn(zip) {
  const view = new DataView(zip.buffer, zip.byteOffset, zip.length);
  const short = (/** @type {number} */ at) => view.getUint16(at, true);
  const long = (/** @type {number} */ at) => view.getUint32(at, true);
  const decoder = new TextDecoder();
  let entry = long(zip.length - END + 16);
  for (let left = short(zip.length - END + 10); left > 0; left--) {
    const name = decoder.decode(zip.subarray(entry + ENTRY, entry + ENTRY + short(entry + 28)));
    const header = long(entry + 42);
    const start = header + HEADER + short(header + 26) + short(header + 28);
    const content = zip.subarray(start, start + long(entry + 20));
    const isDeflated = short(entry + 10) !== 0;
    const read = async () => (isDeflated ? decompressed(content, "deflate-raw") : content);
    if (!name.endsWith("/")) yield { name, checksum: long(entry + 16), read };
    entry += ENTRY + short(entry + 28) + short(entry + 30) + short(entry + 32);
  }
}
