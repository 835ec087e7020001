/** Options that are typed. Each reader gives the value, or a sentence about what is wrong. */

import { tilesOf } from "../common/tiles.js";

const MOST_OPENERS = 6;

/** @typedef {{value: unknown} | {problem: string}} Read */

/** The port that a text names, or what is wrong with it. @param {string} text @returns {Read} */
export function readPort(text) {
  const value = /^\d{1,5}$/.test(text.trim()) ? Number(text) : 0;
  return value >= 1 && value <= 65535 ? { value } : { problem: "A port is a whole number from 1 to 65535." };
}

/**
 * The words that a text names, or what is wrong with it.
 * Capitals are kept: which small letter an I stands for depends on the site. @param {string} text @returns {Read}
 */
export function readOpening(text) {
  const value = text.normalize().match(/[^\s,;]+/g) ?? [];
  const odd = value.find((word) => {
    const { length } = tilesOf(word);
    return !/^[\p{L}\p{M}]+$/u.test(word) || length < 3 || length > 11;
  });
  if (odd) return { problem: `“${odd.slice(0, 30)}” is not a word of 3 to 11 letters.` };
  return value.length > MOST_OPENERS
    ? { problem: `An opening has at most ${MOST_OPENERS} words.` }
    : { value };
}
