/** The ways in for a game that comes from elsewhere, such as a screenshot or a link. */

/** @import { Row } from "../adapters/page.js" */
/** @import { Ask } from "../link/protocol.js" */
/** @import { Fields } from "./review.js" */
/** @import { Setup } from "./setup.js" */
import { tilesOf } from "../common/tiles.js";
import { mayGiveUp } from "./dialogs.js";
import { proposeReview } from "./review.js";
import { Solve } from "./solve.js";

/**
 * @typedef {object} Proposal
 * @property {Row[]} rows As a request has them.
 * @property {string} [typed]
 * @property {{row: number, tile: number, board?: number}[]} [unsure] Tiles to look at, all counted from 1.
 * @property {Setup} [setup] By default Solve's own, if the rows fit that.
 */

/**
 * Show some rows in Solve, and tell whether they were taken. If they carry on the game that is there, it
 * keeps its date and its hints. If not, the player is asked before an unfinished game is replaced.
 * @param {Ask} ask @param {Proposal} proposal
 */
export async function putOnBoard(ask, { rows, typed = "", unsure = [], setup }) {
  const game = await Solve.current(ask, AbortSignal.abort());
  /** @type {import("./game.js").Played[]} */
  const played = rows.map(([guess, patterns]) => [
    guess,
    [patterns].flat().map((pattern) => pattern ?? "B".repeat(tilesOf(guess).length)),
  ]);
  /** @type {import("./game.js").Spot[]} */
  const spots = unsure.map(({ board = 1, row, tile }) => [board - 1, row - 1, tile - 1]);
  const [guess, patterns] = played[0] ?? [];
  const [length, boards] = guess && patterns ? [tilesOf(guess).length, patterns.length] : [];
  const fits = !length || (length === game.rules.length && boards === game.boards);
  const start = {
    played,
    typed,
    colours: Array(boards ?? game.boards).fill("B".repeat(tilesOf(typed).length)),
    replaced: null,
    unsure: spots,
  };
  if (!setup && fits && game.rows.every(([word], row) => word === played[row]?.[0])) await game.take(start);
  else {
    const english = length === 5 ? {} : { game: "english", length };
    const kind = fits ? game.next : { ...english, boards: boards === 1 ? undefined : boards };
    if (!(await mayGiveUp(game)) || (await game.begin(setup ?? kind, start))) return false;
  }
  go("solve");
  return true;
}

/** Show a game's review under Review, from where it can be kept. @param {Partial<Fields>} fields */
export async function openReview(fields) {
  await proposeReview(fields);
  go("review");
}

/** @param {string} view */
function go(view) {
  if (location.hash !== `#${view}`) history.pushState(null, "", `#${view}`);
  dispatchEvent(new PopStateEvent("popstate"));
}
