/** The past answers that this browser knows, and how they reach a request. */

/** @import { Ask } from "../link/protocol.js" */
import { store } from "../common/store.js";
import { isAnswer } from "./nyt.js";
import { hosted } from "./site.js";

/** @typedef {Record<string, string>} Answers By day. */

const NONE = { answers: /** @type {Answers} */ ({}) };
const gathered = store("past answers", NONE);
// A record of its own, since a game's tab cannot share a lock with the extension's pages.
const won = store("won answers", NONE);

/** What the player has asked of the fetcher, and how that went. */
export const fetching = store("past fetching", {
  wanted: false,
  daily: false,
  tried: "",
  fault: "",
  offered: false,
});

/** Every answer that is known, whether fetched, imported, won or given by the site. */
export const pastAnswers = () => answersIn([won, hosted, gathered]);

/** Those that the player has gathered, and can forget. */
export const ownAnswers = () => answersIn([won, gathered]);

/** The answers of these records; of two for a day, the later record's. @param {(typeof won)[]} stores @returns {Promise<Answers>} */
async function answersIn(stores) {
  const records = await Promise.all(stores.map((each) => each.load()));
  const days = records.flatMap(({ value }) => Object.entries(Object(value.answers)));
  // One damaged day must not spoil every request.
  return Object.fromEntries(days.filter(([day, word]) => /^\d{4}-\d\d-\d\d$/.test(day) && isAnswer(word)));
}

/** @param {() => void} changed @param {AbortSignal} [signal] */
export function watchPastAnswers(changed, signal) {
  for (const record of [gathered, won, hosted, fetching]) record.watch(changed, signal);
}

/** Store these answers. Gives the problem, if any. @param {Answers} added */
export function addPastAnswers(added) {
  const save = () => gathered.save(({ answers }) => ({ answers: { ...answers, ...added } }));
  return navigator.locks?.request("past answers", save) ?? save(); // plain HTTP has no locks
}

export async function forgetPastAnswers() {
  await fetching.save({ wanted: false, daily: false, fault: "" });
  await Promise.all([gathered.remove(), won.remove()]);
}

/** The past answers, without one that is known for this day only by the player's own win. @param {string} day */
export async function answersBeside(day) {
  const { [day]: _, ...others } = await pastAnswers();
  const known = (await answersIn([hosted, gathered]))[day];
  return known ? { ...others, [day]: known } : others;
}

/**
 * Keep the word that won a day, or none for "", and give the one that was there.
 * @param {string} day @param {string} word @param {string} [expected] Change nothing unless that one is there.
 */
export async function setWonAnswer(day, word, expected) {
  const before = Object((await won.load()).value.answers)[day] ?? "";
  if (expected === undefined || expected === before)
    await won.save(({ answers: { [day]: _, ...others } }) => ({
      answers: word ? { ...others, [day]: word } : others,
    }));
  return String(before);
}

/**
 * Send them along with every request that has a date. The core picks those that it may use.
 * @param {Ask} ask @returns {Ask}
 */
export const withPastAnswers = (ask) => async (request) => {
  const history = request.date ? await pastAnswers() : {};
  return ask(Object.keys(history).length ? { history, ...request } : request);
};
