/** Days, as YYYY-MM-DD by the player's own clock. */

/** That of the NYT's first puzzle. */
export const FIRST_DAY = "2021-06-19";
const DAY_MS = 86_400_000;

/** The day that the player's calendar shows. */
export function today(now = new Date()) {
  return new Date(now.getTime() - 60_000 * now.getTimezoneOffset()).toISOString().slice(0, 10);
}

/** The day on which this page was loaded. A tab may stay open past midnight. */
export const dayLoaded = () => today(new Date(performance.timeOrigin));

/** The day that many days later, or earlier if negative. @param {string} day @param {number} days */
export const addDays = (day, days) => new Date(Date.parse(day) + days * DAY_MS).toISOString().slice(0, 10);

/** @param {string} day */
export const dayBefore = (day) => addDays(day, -1);

/** Every puzzle's day before this one, newest first. @param {string} day */
export function daysBefore(day) {
  const days = [];
  for (let each = dayBefore(day); each >= FIRST_DAY; each = dayBefore(each)) days.push(each);
  return days;
}

/** A day as a player reads it: "3 Mar 2026". @param {string | null} day */
export const dayName = (day) =>
  day ? new Date(day).toLocaleDateString("en-GB", { dateStyle: "medium", timeZone: "UTC" }) : "No date";
