/** The way in for a game that was read from a screenshot: onto Solve's board, or on to its review. */

/** @import { Ask } from "../link/protocol.js" */
/** @import { Played, Spot } from "./game.js" */
/** @import { Setup } from "./setup.js" */
import { today } from "../common/days.js";
import { tilesOf } from "../common/tiles.js";
import { mayGiveUp } from "./dialogs.js";
import { keep } from "./keep.js";
import { proposeReview } from "./review.js";
import { isDaily } from "./setup.js";
import { isHidden, Solve } from "./solve.js";

/**
 * The reply to `read`.
 * @typedef {object} Seen
 * @property {[string, string][]} rows
 * @property {string} typed
 * @property {{row: number, tile: number, board?: number}[]} unsure
 * @property {number} length
 * @property {number} boards
 * @property {number | null} turns
 * @property {boolean} finished
 * @property {string | null} date
 */

/**
 * Show a picture's game. If it carries on the one in Solve, that keeps its date and its hints. If not,
 * the player is asked before an unfinished game is replaced.
 * @param {Ask} ask @param {Seen} seen @param {{game?: string, words?: object}} lists The request's fields that name its words.
 */
export async function showReading(ask, seen, lists) {
  const game = await Solve.current(ask, AbortSignal.abort());
  const read = rowsOf(seen);
  const alike = seen.length === game.rules.length && seen.boards === game.boards;
  const carried = alike && game.rows.length ? carriedOn(game, read) : null;
  const { played, unsure } = carried ?? read;
  const typed = isHidden(seen.typed) ? "" : seen.typed;
  const colours = Array(seen.boards).fill("B".repeat(tilesOf(typed).length));
  const start = { played, unsure, typed, colours, replaced: null, pictured: true };
  if (carried) await game.take(start);
  if (seen.finished && !unsure.length) {
    if (carried) keep(game);
    const rows = carried ? game.rows.map(([guess, patterns]) => [guess, patterns.join("/")]) : seen.rows;
    await proposeReview({
      words: rows.map((row) => row.join(":")).join(" "),
      date: (carried && game.setup.date) || seen.date || "",
      hard: Boolean(carried && game.setup.hard),
      game: lists.game ?? "",
      extra: { ...lists, turns: seen.turns ?? undefined },
    });
    return go("review");
  }
  if (!carried && !(await mayGiveUp(game))) return;
  const problem = !carried && (await game.begin(setupFor(game, seen, lists), start));
  return problem || go("solve");
}

/** A reading's rows and doubts, as Solve holds them. @param {Seen} seen */
function rowsOf({ rows, unsure, length }) {
  const grey = "B".repeat(length);
  /** @type {Played[]} */
  const played = rows.map(([guess, patterns]) => [guess, patterns.split("/").map((each) => each || grey)]);
  /** @type {Spot[]} */
  const spots = unsure.map(({ board = 1, row, tile }) => [board - 1, row - 1, tile - 1]);
  return { played, unsure: spots };
}

/**
 * The rows, if they start with the game's. Those settle whatever the picture left in doubt there.
 * @param {Solve} game @param {{played: Played[], unsure: Spot[]}} read
 */
function carriedOn({ rows, state }, { played, unsure }) {
  const doubted = (/** @type {Spot[]} */ spots, /** @type {number} */ row, /** @type {number} */ at) =>
    spots.some((spot) => spot[1] === row && spot[2] === at);
  const sure = rows.flatMap(([guess, patterns], row) => {
    const [word = "", theirs = []] = played[row] ?? [];
    const sameColours = (/** @type {number} */ at) =>
      patterns.every((pattern, board) => !pattern || pattern[at] === theirs[board]?.[at]);
    return tilesOf(guess)
      .map((tile, at) => tile === tilesOf(word)[at] && sameColours(at))
      .filter((_, at) => !doubted(unsure, row, at) && !doubted(state.unsure, row, at));
  });
  if (!sure.length || sure.includes(false) || played.length < rows.length) return null;
  const known = (/** @type {number} */ row) =>
    row < rows.length &&
    unsure.some((spot) => spot[1] === row) &&
    !state.unsure.some((spot) => spot[1] === row);
  return {
    played: played.map((each, row) => (known(row) && state.played[row]) || each),
    unsure: unsure.filter(([, row]) => !known(row)),
  };
}

/** Solve's kind of game, in the picture's size. @param {Solve} game @param {Seen} seen
 * @param {{game?: string, words?: object}} lists @returns {Setup} */
function setupFor(game, { length, boards, turns, finished, date }, lists) {
  const before = game.rows.length ? game.next : game.setup;
  const named = ["classic", "dictionary"].includes(before.game ?? "") ? before.game : "nyt";
  const english = length === 5 ? named : "english";
  const setup = {
    ...(lists.words ? { words: before.words, lang: before.lang } : { game: lists.game ?? english }),
    length: length === 5 && !lists.words ? undefined : length,
    boards: boards > 1 ? boards : undefined,
    turns: turns ?? undefined,
    hard: before.hard && boards === 1,
  };
  // A finished game may be of any day.
  const day = finished ? date : isDaily(before) ? before.date : today();
  return { ...setup, date: (isDaily(setup) && !turns && day) || undefined };
}

/** @param {string} view */
export function go(view) {
  if (location.hash !== `#${view}`) history.pushState(null, "", `#${view}`);
  dispatchEvent(new PopStateEvent("popstate"));
}
