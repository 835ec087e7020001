/** The player's corrections to the board. They hold until the page starts another game. */

/** @import { Board, Reading, Row } from "../adapters/page.js" */

/** @param {Row[]} rows */
const guessesOf = (rows) => rows.map(([guess]) => guess);

/** A holder for the corrections, which applies them to each reading. */
export function corrections() {
  /** @type {{board: Board, seen: string[]} | null} The player's board, and the page's guesses at that time. */
  let mine = null;
  let edits = 0;

  return {
    active: () => mine !== null,
    /** How often the player has made or dropped them. */
    edits: () => edits,

    /** @param {Board | null} board Null to go by the page again. @param {Reading} reading */
    set(board, reading) {
      edits++;
      mine = board && { board, seen: guessesOf(boardOf(reading)?.rows ?? []) };
    },

    /** The player's rows, followed by any that the page has gained since. @param {Reading} reading @returns {Reading} */
    apply(reading) {
      if (!mine || reading.state === "revealing") return reading;
      const shown = boardOf(reading);
      if (!shown) return { state: "ready", board: mine.board };
      if (mine.seen.some((guess, index) => shown.rows[index]?.[0] !== guess)) {
        mine = null;
        return reading;
      }
      const entered = guessesOf(mine.board.rows);
      const gained = shown.rows.slice(mine.seen.length).filter(([guess]) => !entered.includes(guess));
      const board = { ...mine.board, rows: [...mine.board.rows, ...gained], typed: shown.typed };
      if (reading.state === "unsure" && !gained.length) return { state: "ready", board };
      return /** @type {Reading} */ ({ ...reading, board });
    },
  };
}

/** @param {Reading} reading */
export const boardOf = (reading) => (reading.state === "absent" ? undefined : reading.board);
