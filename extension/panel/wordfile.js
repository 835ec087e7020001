/** A word file of the player's own. The helper reads it, so it may be in any form that `--words` takes. */

/** @import { Ask } from "../link/protocol.js" */
/** @import { WordList } from "../pages/page.js" */
import { inOneLine } from "./sentences.js";

// A message holds 4 MiB, and a file grows by a third on its way.
const FILE_BYTES = 2.9 * 2 ** 20;

/**
 * @param {Ask} ask @param {File} file @param {string} [lang]
 * @returns {Promise<string | {words: WordList, notes: string[]}>} A string says what went wrong.
 */
export async function readWordFile(ask, file, lang) {
  if (file.size > FILE_BYTES) return `${file.name} is past the limit of 2.9 MiB for a word file here.`;
  const base64 = await base64Of(file);
  if (base64 === null) return `${file.name} could not be read.`;
  const { error, accepted, weights, notes = [] } = await ask({ type: "wordfile", base64, lang });
  if (error || !Array.isArray(accepted)) return inOneLine(error ?? { code: "bad_reply" });
  return { words: { accepted, listed: [], weights: weights ?? undefined }, notes };
}

/** @param {File} file @returns {Promise<string | null>} */
const base64Of = (file) =>
  new Promise((resolve) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.onerror = () => resolve(null);
    reader.readAsDataURL(file);
  });
