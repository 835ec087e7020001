/** A refusal is told by what happens to the row, in any language: it is entered, and it is not played. */

/** @import { Board, Reading } from "../page.js" */
import { tilesOf } from "../../common/tiles.js";

// How long a game may take to begin playing a row, and to show any sign that it heard.
const VERDICT_MS = 1200;
const REACTION_MS = 400;

export class Refusals {
  /** @type {{word: string, played: number, at: number, heard: boolean} | null} */
  #entry = null;

  /**
   * The player pressed Enter, or something that may be Enter.
   * @param {Board} board
   * @param {boolean} heard Whether the game is known to take that press. If not, the page has to react.
   */
  entered({ typed, length, rows }, heard) {
    if (tilesOf(typed).length === length)
      this.#entry = { word: typed, played: rows.length, at: performance.now(), heard };
  }

  /** Something changed outside the tiles, as when a message appears or a row shakes. */
  pageReacted() {
    if (this.#entry && performance.now() - this.#entry.at < REACTION_MS) this.#entry.heard = true;
  }

  /** The reading with the verdict, or "revealing" until there is one. @param {Reading} reading @returns {Reading} */
  judge(reading) {
    const entry = this.#entry;
    if (!entry || reading.state === "absent" || reading.state === "unsure") return reading;
    const { rows, typed } = reading.board;
    if (rows.length !== entry.played) this.#entry = null;
    if (!this.#entry || reading.state === "revealing") return reading;
    // A row that can be edited again is not waiting for the game.
    if (typed && typed !== entry.word) entry.at = Number.NEGATIVE_INFINITY;
    const waiting = performance.now() - entry.at < VERDICT_MS;
    entry.heard ||= waiting && !typed;
    if (waiting) return { ...reading, state: "revealing" };
    return entry.heard ? { ...reading, refused: entry.word } : reading;
  }
}
