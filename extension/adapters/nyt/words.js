/** The NYT's word list: one array in a script whose name changes with every build. */

/** @import { WordList } from "../page.js" */
import { scriptTexts } from "../scripts.js";
import { isPlayerMade } from "./puzzle.js";

const FEWEST_WORDS = 50;
const SURELY_THE_LIST = 5000;

/** A function that gives the page's word list. @returns {(length: number) => Promise<WordList | null>} */
export function nytWords() {
  /** @type {Set<string>} */
  const seen = new Set();
  return async (length) => {
    const shape = new RegExp(`\\[(?:\\s*["'][a-z]{${length}}["']\\s*,?){${FEWEST_WORDS},}\\s*\\]`, "g");
    /** @type {string[]} */
    let longest = [];
    for await (const text of scriptTexts(seen)) {
      for (const [array] of text.matchAll(shape)) {
        const words = array.match(/[a-z]+/g) ?? [];
        if (words.length > longest.length) longest = words;
      }
      if (longest.length >= SURELY_THE_LIST) break;
    }
    return longest.length ? split(longest) : null;
  };
}

/**
 * The other words come in alphabetical order, then the listed answers in an order that would spoil
 * the archive, which is why both are sorted here and now.
 * @param {string[]} words
 * @returns {WordList}
 */
function split(words) {
  const start = words.findIndex((word, index) => word < (words[index - 1] ?? ""));
  // A few words out of order are late additions, not a list of answers.
  const hasTail = Math.min(start, words.length - start) >= words.length / 50;
  const listed = hasTail && !isPlayerMade() ? words.slice(start) : [];
  return { accepted: [...new Set(words)].sort(), listed: [...new Set(listed)].sort() };
}
