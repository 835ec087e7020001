/** How numbers are written, wherever the extension shows one. What is not a number becomes a dash. */

/** With a fixed number of decimals, and commas between thousands. @param {unknown} value @param {number} places */
export const decimal = (value, places) =>
  typeof value === "number"
    ? value.toLocaleString("en", { minimumFractionDigits: places, maximumFractionDigits: places })
    : "–";

/** A change, with its sign: "+0.25", "−1.10", or "0" if it is too small to show. @param {number} value @param {number} places */
export function signed(value, places) {
  const size = decimal(Math.abs(value), places);
  if (Number(size) === 0) return "0";
  return (value < 0 ? "−" : "+") + size;
}

/** A whole number, with its noun if one is given: "1 word", "2,309 words". @param {unknown} value @param {string} [noun] */
export const count = (value, noun, plural = `${noun}s`) =>
  noun ? `${decimal(value, 0)} ${value === 1 ? noun : plural}` : decimal(value, 0);

/** A chance as a percentage that never rounds to impossible or certain, as Python's `percent`. @param {unknown} chance */
export function percent(chance) {
  if (typeof chance !== "number") return "–";
  if (chance > 0 && chance < 0.001) return "<0.1%";
  if (chance > 0.999 && chance < 1 - 1e-9) return ">99.9%";
  return `${Math.round(1000 * chance) / 10}%`;
}

/** The likely words that are left, or the rare ones once no likely word is. @param {{likely: number, all: number}} [words] */
export const wordsLeft = (words) => words?.likely || words?.all;

/** Bytes as two hexadecimal digits each. @param {Iterable<number>} bytes */
export const hex = (bytes) => Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
