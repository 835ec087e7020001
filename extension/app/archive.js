/** The chooser's past days, in Practice. It offers only those whose answers are known. */

/** @import { Ask } from "../link/protocol.js" */
import { daysBefore, today } from "../common/days.js";
import { element, fill, part } from "../common/dom.js";
import { inOneLine } from "../link/faults.js";

const month = part("#archive [name=month]", HTMLSelectElement);
const day = part("#archive [name=day]", HTMLSelectElement);
const note = part("#archive .aside", HTMLElement);
const MORE = "Each day that you win in Solve is added, and under Help you can import a file of them.";

/** @param {string} date @param {Intl.DateTimeFormatOptions} parts */
const option = (date, parts) =>
  element(
    "option",
    { value: date },
    new Date(date).toLocaleDateString("en-GB", { ...parts, timeZone: "UTC" }),
  );

/**
 * Offer the days that can be played, and keep the form's date at the one chosen.
 * @param {Ask} ask @param {HTMLInputElement} date
 */
export async function showArchive(ask, date) {
  const pair = part("#archive .pair", HTMLElement);
  pair.hidden = true;
  fill(note, "Looking for past days to play…");
  const { error, days = [] } = await ask({ type: "days", date: today() });
  const newestFirst = /** @type {string[]} */ (days).toReversed();
  const months = new Set(newestFirst.map((each) => each.slice(0, 7)));

  function showDays() {
    const inMonth = month.value ? newestFirst.filter((each) => each.startsWith(month.value)) : [];
    fill(day, ...inMonth.map((each) => option(each, { weekday: "long", day: "numeric" })));
    if (inMonth.includes(date.value)) day.value = date.value;
    day.disabled = !inMonth.length;
    date.value = day.value;
  }

  const named = [...months].map((each) => option(each, { month: "short", year: "numeric" }));
  fill(month, element("option", { value: "" }, "None"), ...named);
  month.value = newestFirst.includes(date.value) ? date.value.slice(0, 7) : "";
  month.onchange = showDays;
  day.onchange = () => {
    date.value = day.value;
  };
  showDays();
  pair.hidden = !days.length;
  // A site is up to two days behind, as it waits for a day to end everywhere.
  const lacking = daysBefore(today()).length - days.length > 2;
  if (error) fill(note, inOneLine(error));
  else if (!days.length) fill(note, `No past day can be played yet, as no answer is known here. ${MORE}`);
  else fill(note, lacking && `Only days whose answer is known here are offered. ${MORE}`);
}
