/** The puzzle's date and mode, from the address and the game's storage. Neither holds the answer. */

/** @import { Board, Puzzle } from "../page.js" */
/** @typedef {{guesses: string, date?: string, hard?: boolean, time: number}} Saved */

const DATE = /\d{4}-\d\d-\d\d/;

export const isPlayerMade = () => location.pathname.startsWith("/games/create/");

/** @param {Board} board @returns {Puzzle} */
export function nytPuzzle(board) {
  const saved = [...saved2026("games-state-wordleV2/"), ...saved2024()];
  const setting = [...saved2026("games-settings-wordleV2/"), ...saved].find(({ hard }) => hard !== undefined);
  if (isPlayerMade()) return { lang: "en", hard: setting?.hard };

  // Storage also holds other days and other accounts, so a game counts only if it has these rows.
  const guesses = board.rows.map(([guess]) => guess).join();
  const archived = location.pathname.match(DATE)?.[0];
  const day = archived ?? dayLoaded();
  const matches = guesses ? saved.filter((game) => game.guesses === guesses) : [];
  const game = matches.find(({ date }) => date === day) ?? matches.find(({ date }) => !archived || !date);
  return { game: "nyt", date: archived ?? game?.date ?? day, hard: game?.hard ?? setting?.hard };
}

/** The local day on which the page fetched its puzzle; a tab may stay open past midnight. */
function dayLoaded() {
  const loaded = new Date(performance.timeOrigin);
  return new Date(loaded.getTime() - loaded.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** @param {string} prefix @returns {Saved[]} Newest first. */
const saved2026 = (prefix) =>
  stored(prefix)
    .flatMap((value) => (Array.isArray(value.states) ? value.states : []))
    .map((state) => ({
      ...progress(state?.data, state?.data?.hardMode, state?.timestamp),
      date: String(state?.printDate).match(DATE)?.[0],
    }))
    .sort(newestFirst);

/** @returns {Saved[]} Newest first. */
const saved2024 = () =>
  stored("nyt-wordle-moogle/")
    .map((value) => progress(value.game, value.settings?.hardMode, value.timestamp))
    .sort(newestFirst);

/** @param {Saved} a @param {Saved} b */
const newestFirst = (a, b) => b.time - a.time;

/** @param {any} game @param {unknown} hard @param {unknown} time @returns {Saved} */
function progress(game, hard, time) {
  const rows = Array.isArray(game?.boardState) ? game.boardState.slice(0, game.currentRowIndex) : [];
  return {
    guesses: rows.filter(Boolean).join(),
    hard: typeof hard === "boolean" ? hard : undefined,
    time: Number(time) || 0,
  };
}

/** The readable values whose keys start with a prefix. @param {string} prefix @returns {any[]} */
function stored(prefix) {
  const values = [];
  for (let index = 0; index < localStorage.length; index++) {
    const key = localStorage.key(index);
    try {
      if (key?.startsWith(prefix)) values.push(JSON.parse(localStorage.getItem(key) ?? "") ?? {});
    } catch {
      // The game itself ignores a damaged entry.
    }
  }
  return values;
}
