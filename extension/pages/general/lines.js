/** What a line of tiles holds. */

/** @import { Tile } from "./tile.js" */

/** @param {Tile[]} line */
export const isEmpty = (line) => line.every(({ letter }) => !letter);

/** @param {Tile[]} line */
export const isFull = (line) => line.every(({ letter }) => letter);

/** @param {Tile[]} line */
export const wordOf = (line) => line.map(({ letter }) => letter).join("");

/** A text that changes whenever the line's looks do. @param {Tile[]} line */
export const pictureOf = (line) =>
  line.map(({ letter, fill, edge, named }) => letter + fill + edge + named).join();
