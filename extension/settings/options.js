/** What a player can set, and what is remembered of a site. */

/** @import { WordList } from "../adapters/page.js" */

/** @typedef {"first" | "second" | "third" | "best" | "nudge"} Kind */

/**
 * @typedef {object} Options
 * @property {number} port
 * @property {Kind[]} buttons
 * @property {boolean} guard Ask before a hint that gives the answer away.
 * @property {boolean} check Check a full row before Enter.
 * @property {boolean} everyday Keep Best and the review's advice to words that most people know.
 * @property {boolean} pastAnswers
 * @property {boolean} shortcuts
 * @property {"page" | "on" | "off"} hard
 * @property {string[]} opening
 * @property {string} strategy The strategy behind Best.
 */

/**
 * @typedef {object} Site
 * @property {boolean} collapsed
 * @property {string} lang Empty to go by the page.
 * @property {string[]} rejected Words that the game refused.
 * @property {string} repeats The game's rule for repeated letters, once it is known not to be the usual one.
 */

/** @typedef {{name: string, words: WordList | null}} WordFile */

/** @type {Kind[]} */
export const KINDS = ["first", "second", "third", "best", "nudge"];

/** @type {Record<Kind, {name: string, gives: string, purpose: string}>} `gives` must fit under the name. */
export const BUTTONS = {
  first: { name: "First", gives: "opener", purpose: "An opener of common letters" },
  second: { name: "Second", gives: "new letters", purpose: "A word of letters not yet tried" },
  third: { name: "Third", gives: "fits clues", purpose: "A word that fits every clue" },
  best: { name: "Best", gives: "strongest", purpose: "The strongest guess" },
  nudge: { name: "Nudge", gives: "a clue", purpose: "A push, without the answer" },
};

/** @type {Options} */
export const DEFAULT_OPTIONS = {
  port: 17935,
  buttons: KINDS,
  guard: true,
  check: false,
  everyday: true,
  pastAnswers: true,
  shortcuts: true,
  hard: "page",
  opening: [],
  strategy: "best",
};

/** @type {Site} */
export const DEFAULT_SITE = { collapsed: false, lang: "", rejected: [], repeats: "" };

/** @type {WordFile} */
export const NO_WORD_FILE = { name: "", words: null };
