/** Some games write the letters that are known into the current row, faintly. Those were not typed. */

/** @import { Tile } from "./tile.js" */
import { alike, distance, isNeutral, oklab } from "./colour.js";
import { isEmpty } from "./lines.js";

/** A board without them. @param {Tile[][]} lines In the order of play. */
export function withoutGhosts(lines) {
  const index = lines.findLastIndex((line) => !isEmpty(line));
  const [earlier, line = []] = [lines.slice(0, index), lines[index]];
  const suspects = line.filter(
    (tile, place) =>
      tile.letter &&
      isFaint(tile) &&
      earlier.some((row) => row[place]?.letter === tile.letter && !isNeutral(row[place].fill)),
  );
  if (!suspects.length) return lines;
  // Where real letters are as faint, only a gap before it gives a ghost away.
  const real = [...earlier.flat(), ...line].filter((tile) => tile.letter && !suspects.includes(tile));
  const isGhost = (/** @type {Tile} */ tile, /** @type {number} */ place) =>
    suspects.includes(tile) &&
    (line.slice(0, place).some(({ letter }) => !letter) || !real.some(({ ink }) => alike(ink, tile.ink)));
  const bare = line.map((tile, place) => (isGhost(tile, place) ? { ...tile, letter: "" } : tile));
  return lines.with(index, bare);
}

/** Whether a letter stands out from its plain tile much less than black or white would. @param {Tile} tile */
function isFaint({ ink, fill, fading }) {
  const { lightness } = oklab(fill);
  return !fading && isNeutral(fill) && distance(ink, fill) < 0.6 * Math.max(lightness, 1 - lightness);
}
