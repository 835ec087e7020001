/** The NYT's "Wordle in 1": some rows are given, and the one guess that is left must be the answer. */

/** @import { Page, Reading } from "./page.js" */
import { generalPage } from "./general/index.js";

const NO_CLUES = "This puzzle’s given rows could not be found.";

/**
 * Its adapter.
 * Its markup is not known, so it is read by its looks. Every row is on screen from the start. @returns {Page}
 */
export function inOnePage() {
  const page = generalPage({ grows: false });

  /** @returns {Reading} */
  function read() {
    const reading = page.read();
    const clueless = reading.state === "ready" && (!reading.board.rows.length || reading.board.boards);
    return clueless ? { state: "unsure", why: NO_CLUES } : reading;
  }

  return { ...page, read, puzzle: () => ({ lang: "en", extra: { repeats: "usual" } }) };
}
