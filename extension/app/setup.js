/** Which game is being played. It is written as a query string, so a link gives the same puzzle. */

import { dayName, today } from "../common/days.js";
import { builtIn, nameOf } from "../common/languages.js";
import { count, hex } from "../common/numbers.js";

/**
 * @typedef {object} Setup
 * @property {string} [game] A game's name, or the tag of a built-in language.
 * @property {string} [words] The digest of a word list: one from `play --words`, or a file chosen here.
 * @property {string} [lang] The language of those words.
 * @property {number} [length]
 * @property {number} [turns]
 * @property {number} [boards]
 * @property {boolean} [hard]
 * @property {string} [date] The NYT's puzzle of that day.
 * @property {string} [seed] What draws a practice game's answer, unless the date or a friend gives it.
 * @property {string} [friend] A friend's word, sealed.
 */

/** @type {Record<keyof Setup, (text: string) => unknown>} */
const FIELDS = {
  game: String,
  words: String,
  lang: String,
  length: Number,
  turns: Number,
  boards: Number,
  hard: () => true,
  date: String,
  seed: String,
  friend: String,
};
/** @type {Record<string, string>} */
const NAMES = { classic: "Classic list", dictionary: "Any word", pokemon: "Pokémon" };

/** The setup that a query string names. @param {string} text @returns {Setup} */
export function setupOf(text) {
  const query = new URLSearchParams(text);
  const given = Object.entries(FIELDS).filter(([name]) => query.has(name));
  /** @type {Setup} */
  const setup = Object.fromEntries(given.map(([name, read]) => [name, read(query.get(name) ?? "")]));
  const { lang, ...rest } = setup;
  return builtIn(lang) && !setup.words ? { ...rest, game: lang } : setup;
}

/** One spelling for each setup, so that it can name a game. @param {Setup} setup */
export function queryOf(setup) {
  const query = new URLSearchParams();
  for (const name of /** @type {(keyof Setup)[]} */ (Object.keys(FIELDS))) {
    const value = setup[name];
    if (value !== undefined && value !== false) query.set(name, value === true ? "1" : String(value));
  }
  return String(query);
}

/** Whether it is the NYT's game, the only one that has dates. @param {Setup} setup */
export const isDaily = ({ game = "nyt", words, length = 5, boards = 1 }) =>
  game === "nyt" && !words && length === 5 && boards === 1;

/** A few words for the toolbar. @param {Setup} setup */
export function describe({ game = "", words, length = 5, boards = 1, date, friend }) {
  if (friend) return `A friend’s ${nameOf(game)?.concat(" ") ?? ""}word`;
  if (date) return date === today() ? "Today’s puzzle" : dayName(date);
  const [letters, language] = [count(length, "letter"), nameOf(game)];
  const named = language && length !== 5 ? `${language}, ${letters}` : (language ?? NAMES[game]);
  const list = words ? "Your word file" : (named ?? letters);
  return boards > 1 ? `${boards} boards · ${list}` : list;
}

export const newSeed = () => hex(crypto.getRandomValues(new Uint8Array(4)));

/** Its own inverse. @param {ArrayLike<number>} bytes @param {number} salt */
const masked = (bytes, salt) => Uint8Array.from(bytes, (byte, place) => byte ^ (salt + 157 * place));

/** A word as a link carries it: safe from a glance, though no secret from someone who tries. @param {string} word */
export function seal(word) {
  const salt = Math.floor(256 * Math.random());
  return hex([salt, ...masked(new TextEncoder().encode(word), salt)]);
}

/** The word that `seal` was given. @param {string} sealed */
export function unseal(sealed) {
  const [salt = 0, ...bytes] = (sealed.match(/../g) ?? []).map((pair) => Number.parseInt(pair, 16));
  return new TextDecoder().decode(masked(bytes, salt));
}
