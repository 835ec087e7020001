/** @import { Ask } from "../link/protocol.js" */
import { inOneLine } from "../link/faults.js";

/**
 * What a word means, or why that could not be asked. Neither is there for a word with no entry.
 * @param {Ask} ask @param {string} word @returns {Promise<{meaning?: string, problem?: string}>}
 */
export async function lookUp(ask, word) {
  const { error, meaning } = await ask({ type: "word", word, brief: true, rows: [], boards: undefined });
  if (error) return { problem: `could not be looked up. ${inOneLine(error)}` };
  return typeof meaning === "string" ? { meaning } : {};
}
