/** The check before Enter. It shows slips and a warning, and nothing that tells whether the word wins. */

/** @import { Session, Turn } from "./session.js" */
/** @import { View } from "./view.js" */
import { tilesOf } from "../common/tiles.js";
import { explain } from "../link/faults.js";

const MOST_SLIPS = 2;

/**
 * Returns a function to call after each reading. A full row always gets a verdict, as silence would
 * pass for a good one.
 * @param {Session} session @param {View} view
 */
export function checker(session, view) {
  /** @type {{turn: Turn | null, word: string, outage?: boolean}} */
  let latest = { turn: null, word: "" };

  return async () => {
    const { turn, board, options, reading, outage } = session;
    const full =
      options.check && reading.state === "ready" && board && tilesOf(board.typed).length === board.length;
    const word = full ? board.typed : "";
    if (turn === latest.turn && word === latest.word && (outage || !latest.outage)) return;
    /** @type {typeof latest} */
    const mine = { turn, word };
    latest = mine;
    view.verdict(word && "Checking…");
    if (!word || !turn) return;
    const { error, slips, warning } = await turn.ask({ type: "check", word });
    if (mine !== latest) return;
    mine.outage = Boolean(error && session.outage);
    if (!Array.isArray(slips)) {
      return view.verdict(
        `This guess was not checked. ${explain(error ?? { code: "bad_reply" }).text}`,
        true,
      );
    }
    const cautions = [...slips.slice(0, MOST_SLIPS).map((slip) => slip.text), warning].filter(Boolean);
    view.verdict(cautions.join(" ") || "Checked: no slips.", cautions.length > 0);
  };
}
