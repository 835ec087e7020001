/** One plain sentence for each state, with the way out. */

/** @import { Fault, Reply } from "../link/protocol.js" */
/** @import { Board } from "../pages/page.js" */
import { SCHEMA } from "../link/protocol.js";
import { decimal, percent } from "./numbers.js";

/**
 * What the panel says.
 * @typedef {object} Message
 * @property {string} text
 * @property {string} [word] A hint, which is made to stand out.
 * @property {(string | null | false | undefined)[]} [notes] Small print.
 * @property {string} [command] Something to run, with a button that copies it.
 * @property {{label: string, sheet: string}} [link] A sheet that tells more or helps.
 * @property {string} [confirm] The button that waits for a second press.
 */

const BOARD = { label: "See the board as read", sheet: "board" };
const BY_HAND = { label: "Enter rows by hand", sheet: "board" };
const UPDATE_HELPER = { text: "The helper is older than this extension. Update the helper and restart it." };
const UPDATE_EXTENSION = {
  text: "This extension is older than the helper. Run this, then reload the extension:",
  command: "hintsmith extension",
};

export const PAST_ANSWERS = "Past answers are in use.";

/** @satisfies {Record<string, Message>} */
export const SAY = {
  ready: { text: "Pick a hint. It is typed for you, and Enter stays yours." },
  notStarted: { text: "Start the game to get hints." },
  noBoard: { text: "No board is in sight. Start the game first.", link: BY_HAND },
  revealing: { text: "Waiting for the row to turn over…" },
  covered: { text: "Close the game’s dialog, then press again." },
  thinking: { text: "Thinking…" },
};

/** @type {Record<string, Message>} */
const FAULTS = {
  no_helper: { text: "The helper is not running. Start it, then pick a hint:", command: "hintsmith serve" },
  reloaded: { text: "The extension was reloaded. Reload this page to go on." },
  timeout: { text: "The helper did not answer. Press again, or find out why:", command: "hintsmith doctor" },
  bad_reply: {
    text: "The reply made no sense. Another program may be on the helper’s port:",
    command: "hintsmith doctor",
  },
  no_list: {
    text: "No word list in this language was found on the page.",
    link: { label: "Choose a word file", sheet: "settings" },
  },
  unknown_type: UPDATE_HELPER,
  old_helper: UPDATE_HELPER,
  old_extension: UPDATE_EXTENSION,
};
const MISREAD = ["bad_row", "contradiction", "impossible_pattern", "no_candidates"];

/** @param {Fault} fault @returns {Message} */
export function explain({ code, message, supported }) {
  if (code === "unsupported_schema") return Number(supported) > SCHEMA ? UPDATE_EXTENSION : UPDATE_HELPER;
  if (Object.hasOwn(FAULTS, code)) return /** @type {Message} */ (FAULTS[code]);
  return { text: String(message ?? "The helper failed."), link: MISREAD.includes(code) ? BOARD : undefined };
}

/** For places with no room for a button. @param {Fault} fault */
export function inOneLine(fault) {
  const { text, command } = explain(fault);
  return command ? `${text} ${command}` : text;
}

/** @param {string} why @param {Board} [board] @returns {Message} */
export const unsure = (why, board) => ({ text: why, link: board ? BOARD : BY_HAND });

/** Null while the game goes on. @param {Board} board @returns {Message | null} */
export function gameOver({ rows, length, turns }) {
  const link = { label: "Review the game", sheet: "review" };
  if (rows.at(-1)?.[1] === "G".repeat(length))
    return { text: `Solved in ${rows.length}. Well played!`, link };
  return rows.length >= turns ? { text: "The game is over. Better luck next time.", link } : null;
}

/** How a guess is expected to go. @param {Reply} guess */
export const outlook = ({ expected_guesses, win_chance }) =>
  `About ${decimal(expected_guesses, 1)} guesses to go; ${percent(win_chance)} of games from here are won.`;

/** Capitals, as on the tiles; ß has no one-letter capital. @param {string} word @param {string} [lang] */
export const capitals = (word, lang) =>
  String(word)
    .replace(/i/g, /^(tr|az)\b/.test(lang ?? "") ? "İ" : "I")
    .replace(/[^ß]+/gu, (part) => part.toUpperCase());
