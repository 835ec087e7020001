/** The puzzle's date and mode, from the address and the game's storage. Neither holds the answer. */

/** @import { Board, Puzzle } from "../page.js" */
/** @import { Entry } from "./storage.js" */
import { dayLoaded } from "../../common/days.js";
import { ownStorage } from "./storage.js";

/** @typedef {{account: string, guesses: string, date?: string, hard?: boolean, time: number, written: number}} Saved */

const DATE = /\d{4}-\d\d-\d\d/;

export const isPlayerMade = () => location.pathname.startsWith("/games/create/");

/** A function that gives the puzzle that a board belongs to. @returns {(board: Board) => Puzzle} */
export function nytPuzzle() {
  const stored = ownStorage();
  stored(""); // From here on, a change that no other tab announces is this game's.

  return (board) => {
    const games = [...saved2026(stored("games-state-wordleV2/")), ...saved2024(stored("nyt-wordle-moogle/"))];
    const settings = saved2026(stored("games-settings-wordleV2/"));
    if (isPlayerMade()) {
      return {
        id: `nyt ${location.pathname}`,
        lang: "en",
        extra: { repeats: "usual" },
        hard: modeOf(likeliestFirst([...settings, ...games])),
      };
    }
    const guesses = board.rows.map(([guess]) => guess).join();
    const archived = location.pathname.match(DATE)?.[0];
    const day = archived ?? dayLoaded();
    // Storage also holds other days and other accounts. Only rows can vouch for another day than ours.
    const matches = likeliestFirst(games.filter((game) => game.guesses === guesses));
    const game =
      matches.find(({ date }) => date === day) ?? matches.find(({ date }) => !date || (guesses && !archived));
    const date = archived ?? game?.date ?? day;
    const own = likeliestFirst(settings.filter(({ account }) => account === game?.account));
    // Until the first guess, the mode follows the setting.
    const sources = game ? (guesses ? [game, ...own] : [...own, game]) : [];
    return {
      id: `nyt ${date}`,
      game: "nyt",
      date,
      hard: modeOf([...sources, ...likeliestFirst(settings), ...likeliestFirst(games)]),
    };
  };
}

/** @param {Saved[]} records */
const modeOf = (records) => records.find(({ hard }) => hard !== undefined)?.hard;

/**
 * What this tab wrote is this game's. Between two accounts that nothing tells apart, hard mode is
 * the safe guess, as its hints are legal in both.
 * @param {Saved[]} records
 */
const likeliestFirst = (records) =>
  records.toSorted(
    (a, b) =>
      b.written - a.written ||
      (a.account === b.account ? 0 : Number(b.hard ?? false) - Number(a.hard ?? false)) ||
      b.time - a.time,
  );

/** @param {Entry[]} entries @returns {Saved[]} */
const saved2026 = (entries) =>
  entries.flatMap((entry) =>
    (Array.isArray(entry.value.states) ? entry.value.states : []).map((/** @type {any} */ state) => ({
      ...progress(entry, state?.data, state?.data?.hardMode, state?.timestamp),
      date: String(state?.printDate).match(DATE)?.[0],
    })),
  );

/** @param {Entry[]} entries @returns {Saved[]} */
const saved2024 = (entries) =>
  entries.map((entry) =>
    progress(entry, entry.value.game, entry.value.settings?.hardMode, entry.value.timestamp),
  );

/** @param {Entry} entry @param {any} game @param {unknown} hard @param {unknown} time @returns {Saved} */
function progress({ key, written }, game, hard, time) {
  const rows = Array.isArray(game?.boardState) ? game.boardState.slice(0, game.currentRowIndex) : [];
  return {
    account: key.slice(key.indexOf("/") + 1),
    guesses: rows.filter(Boolean).join(),
    hard: typeof hard === "boolean" ? hard : undefined,
    time: Number(time) || 0,
    written,
  };
}
