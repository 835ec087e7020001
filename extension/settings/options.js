/** What a player can set, and what is remembered of a site. */

/** @import { WordList } from "../pages/page.js" */

/** @typedef {"first" | "second" | "third" | "best" | "nudge"} Kind */

/**
 * @typedef {object} Options
 * @property {number} port
 * @property {Kind[]} buttons
 * @property {boolean} guard Ask before a hint that gives the answer away.
 * @property {boolean} check Check a full row before Enter.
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
 * @property {string[]} hinted The latest boards on which a hint was used, for an honest share line.
 */

/** @typedef {{name: string, words: WordList | null}} WordFile */

/** @type {Kind[]} */
export const KINDS = ["first", "second", "third", "best", "nudge"];

/** @type {Record<Kind, [name: string, purpose: string]>} */
export const BUTTONS = {
  first: ["First", "An opener of common letters"],
  second: ["Second", "A word of letters not yet tried"],
  third: ["Third", "A word that fits every clue"],
  best: ["Best", "The strongest guess"],
  nudge: ["Nudge", "A push, without the answer"],
};

/** @type {Options} */
export const DEFAULT_OPTIONS = {
  port: 17935,
  buttons: KINDS,
  guard: true,
  check: false,
  pastAnswers: true,
  shortcuts: true,
  hard: "page",
  opening: [],
  strategy: "best",
};

/** @type {Site} */
export const DEFAULT_SITE = { collapsed: false, lang: "", rejected: [], hinted: [] };

/** @type {WordFile} */
export const NO_WORD_FILE = { name: "", words: null };
