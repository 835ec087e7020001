/** Typing into a game: one key at a time, reading the row back after each. */

import { tilesOf } from "../common/tiles.js";
import { pause } from "../common/time.js";

/**
 * One way to press a key, given a letter or "Backspace". It returns false when it has no such key.
 * @typedef {(key: string) => unknown} Way
 */

const PATIENCE_MS = 250;
const collator = new Intl.Collator(undefined, { sensitivity: "base" });

/**
 * Replace the current row with a word, trying each way in turn, and tell whether the row shows it. If it
 * does not, the row is left as it was. The way that worked moves to the front of `ways`, so keep that array.
 * @param {string} word
 * @param {{typed: () => string, ways: Way[]}} game
 */
export async function typeWord(word, { typed, ways }) {
  const before = typed();
  if (before === word) return true;
  for (const way of [...ways]) {
    if (await retype(word, typed, way)) {
      ways.unshift(...ways.splice(ways.indexOf(way), 1));
      return true;
    }
    if (typed() !== before) await retype(before, typed, way);
  }
  return false;
}

/** @param {string} word @param {() => string} typed @param {Way} way */
async function retype(word, typed, way) {
  for (let left = tilesOf(typed()).length; left > 0 && typed(); left--) {
    if (!(await press("Backspace", typed, way))) return false;
  }
  for (const [place, tile] of tilesOf(word).entries()) {
    const sent = await press(tile, typed, way);
    // The letter may have gone where we cannot see it.
    if (sent === false && place === 0) await way("Backspace");
    if (!sent) return false;
  }
  // A game may show a letter in a form of its own, such as with its accent.
  return collator.compare(typed(), word) === 0;
}

/** Press a key, and tell whether the row changed; null if there is no such key.
 * @param {string} key @param {() => string} typed @param {Way} way */
async function press(key, typed, way) {
  const before = typed();
  if ((await way(key)) === false) return null; // Waiting also lets a framework draw, as many do in a microtask.
  const deadline = performance.now() + PATIENCE_MS;
  while (typed() === before) {
    if (performance.now() > deadline) return false;
    await pause();
  }
  return true;
}
