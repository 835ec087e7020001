/**
 * Earlier days' answers from the NYT, by the rules of `hintsmith history update` (docs/history.md).
 * Nothing else in the extension asks anything of the internet.
 */

import { dayBefore, today } from "../common/days.js";

const ADDRESS = "https://www.nytimes.com/svc/wordle/v2";
const PAUSE_S = 1;
const BACKOFF_S = [2, 8];
const LONGEST_WAIT_S = 60;
const TIMEOUT_MS = 15_000;
const MOST_ODD_DAYS = 5; // on end; then it is the endpoint that has changed

/**
 * One of: the answer; null if the day has none; a fault, with `retryAfter` seconds if it may pass.
 * @typedef {{word?: string | null, fault?: string, retryAfter?: number}} Outcome
 */

/**
 * Fetch these days, each kept before the next is asked for. Gives what went wrong, or "".
 * @param {string[]} days Newest first.
 * @param {(day: string, word: string) => Promise<string | undefined>} keep Gives a problem, if any.
 * @param {(seconds: number) => Promise<boolean>} wait Gives whether to go on.
 */
export async function fetchDays(days, keep, wait) {
  /** @type {string[]} */
  const skipped = [];
  let oddRun = 0;
  for (const day of days) {
    if (day >= today()) continue;
    let outcome = await answerOf(day);
    for (const backoff of BACKOFF_S) {
      if (outcome.retryAfter === undefined || outcome.retryAfter > LONGEST_WAIT_S) break;
      if (!(await wait(Math.max(backoff, outcome.retryAfter)))) return "";
      outcome = await answerOf(day);
    }
    const fault = outcome.fault ?? (outcome.word && (await keep(day, outcome.word)));
    if (fault) return fault;
    if (!outcome.word) {
      oddRun = day === dayBefore(skipped.at(-1) ?? day) ? oddRun + 1 : 1;
      skipped.push(day);
      if (oddRun === MOST_ODD_DAYS)
        return `The NYT has no usable answers around ${day}. Import a file instead.`;
    }
    if (!(await wait(PAUSE_S))) return "";
  }
  return skipped.length ? `The NYT had no usable answer for ${skipped.length} of the days.` : "";
}

/** @param {string} day @returns {Promise<Outcome>} */
async function answerOf(day) {
  try {
    const reply = await fetch(`${ADDRESS}/${day}.json`, {
      redirect: "manual", // one could lead to today's answer
      credentials: "omit",
      cache: "no-store",
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    const { status } = reply;
    const answered = `The NYT answered with ${status ? `status ${status}` : "a redirect"}.`;
    if (status === 200) return { word: solution(await reply.text(), day) };
    if (status === 404 || status === 410 || reply.ok) return { word: null };
    if (status !== 408 && status !== 429 && status < 500)
      return { fault: `${answered} Import a file instead.` };
    return {
      fault: `${answered} Try again later.`,
      retryAfter: seconds(reply.headers.get("retry-after") ?? ""),
    };
  } catch {
    return { fault: "The NYT could not be reached. Try again later.", retryAfter: 0 };
  }
}

/** @param {string} body @param {string} day */
function solution(body, day) {
  try {
    const { print_date, solution } = JSON.parse(body);
    return print_date === day && isAnswer(solution.toLowerCase()) ? solution.toLowerCase() : null;
  } catch {
    return null;
  }
}

/** A Retry-After header holds either seconds or a moment. @param {string} header */
const seconds = (header) =>
  /^\d+$/.test(header) ? Number(header) : (Date.parse(header) - Date.now()) / 1000 || 0;

/** Whether it could be an answer of the NYT's. @param {unknown} word @returns {word is string} */
export const isAnswer = (word) => typeof word === "string" && /^[a-z]{5}$/.test(word);
