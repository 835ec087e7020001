/** The days of the NYT's puzzle, as YYYY-MM-DD by the player's own clock. */

export const FIRST_DAY = "2021-06-19";
const DAY_MS = 86_400_000;

export function today(now = new Date()) {
  return new Date(now.getTime() - 60_000 * now.getTimezoneOffset()).toISOString().slice(0, 10);
}

/** @param {string} day */
export const dayBefore = (day) => new Date(Date.parse(day) - DAY_MS).toISOString().slice(0, 10);

/** Every puzzle's day before this one, newest first. @param {string} day */
export function daysBefore(day) {
  const days = [];
  for (let each = dayBefore(day); each >= FIRST_DAY; each = dayBefore(each)) days.push(each);
  return days;
}

/** Whether it could be an answer of the NYT's. @param {unknown} word @returns {word is string} */
export const isAnswer = (word) => typeof word === "string" && /^[a-z]{5}$/.test(word);
