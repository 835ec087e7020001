/** A word file of the player's own. The helper reads it, so it may be in any form that `--words` takes. */

/** @import { WordList } from "../adapters/page.js" */
/** @import { Ask } from "./protocol.js" */
import { inOneLine } from "./faults.js";
import { askWithFile } from "./upload.js";

/**
 * The words in a file, with the helper's notes on how it was read, and the language if its letters tell that.
 * @param {Ask} ask @param {File} file @param {string} [lang]
 * @returns {Promise<string | {words: WordList, notes: string[], lang?: string}>} A string says what went wrong.
 */
export async function readWordFile(ask, file, lang) {
  const {
    error,
    accepted,
    weights,
    notes = [],
    lang: told,
  } = await askWithFile(ask, { type: "wordfile", lang }, file);
  if (error || !Array.isArray(accepted)) return inOneLine(error ?? { code: "bad_reply" });
  return { words: { accepted, listed: [], weights: weights ?? undefined }, notes, lang: told };
}
