/** The check before Enter. It shows slips and a warning, and nothing that tells whether the word wins. */

/** @import { Session, Turn } from "./session.js" */
/** @import { View } from "./view.js" */
import { tilesOf } from "../pages/typing.js";

const MOST_SLIPS = 2;

/**
 * Returns a function to call after each reading.
 * @param {Session} session @param {View} view
 */
export function checker(session, view) {
  /** @type {{turn: Turn | null, word: string}} */
  let latest = { turn: null, word: "" };

  return async () => {
    const { turn, board, options, reading } = session;
    const full =
      options.check && reading.state === "ready" && board && tilesOf(board.typed).length === board.length;
    const word = full ? board.typed : "";
    if (turn === latest.turn && word === latest.word) return;
    const mine = { turn, word };
    latest = mine;
    view.caution([]);
    if (!word || !turn) return;
    const { slips = [], warning } = await turn.ask({ type: "check", word });
    const named = slips.slice(0, MOST_SLIPS).map((/** @type {any} */ slip) => slip.text);
    if (mine === latest) view.caution([...named, warning]);
  };
}
