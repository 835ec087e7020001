/** What a line of tiles holds. */

/** @import { Tile } from "./tile.js" */

/** @param {Tile[]} line */
export const isEmpty = (line) => line.every(({ letter }) => !letter);

/** @param {Tile[]} line */
export const isFull = (line) => line.every(({ letter }) => letter);

/** @param {Tile[]} line */
export const wordOf = (line) => line.map(({ letter }) => letter).join("");

/** Whether a line is really those of two boards, which touch and show the same letters. @param {Tile[]} line */
export const echoes = (line) =>
  line.length === 10 && !isEmpty(line) && wordOf(line.slice(0, 5)) === wordOf(line.slice(5));

/** @type {WeakMap<Tile, string>} A match has thousands of tiles, and few of them change. */
const pictures = new WeakMap();

/** A text that changes whenever the looks of the line's letters do. @param {Tile[]} line */
export function pictureOf(line) {
  let picture = "";
  for (const tile of line) {
    if (!tile.letter) continue;
    if (!pictures.has(tile)) pictures.set(tile, `${tile.letter}${tile.fill} ${tile.edge}${tile.named}`);
    picture += pictures.get(tile);
  }
  return picture;
}
