/** Reading the archive of Python packages, which the browser unpacks far faster than Python would. */

const BLOCK = 512;

/**
 * Each file of a ustar archive, as a path and a view of its bytes.
 * @param {Uint8Array} archive @returns {Generator<[string, Uint8Array]>}
 */
export function* filesIn(archive) {
  const decoder = new TextDecoder();
  for (let at = 0; archive[at]; ) {
    /** @param {number} offset @param {number} length */
    const field = (offset, length) =>
      decoder.decode(archive.subarray(at + offset, at + offset + length)).replace(/\0.*/s, "");
    const [folder, name, size] = [field(345, 155), field(0, 100), Number.parseInt(field(124, 12), 8)];
    yield [folder ? `${folder}/${name}` : name, archive.subarray(at + BLOCK, at + BLOCK + size)];
    at += BLOCK + BLOCK * Math.ceil(size / BLOCK);
  }
}
