/** One plain sentence for each state, with the way out. */

/** @import { Fault, Reply } from "../link/protocol.js" */
/** @import { Board, Row } from "../pages/page.js" */
/** @import { Kind } from "../settings/options.js" */
import { SCHEMA } from "../link/protocol.js";
import { BUTTONS, DEFAULT_OPTIONS } from "../settings/options.js";
import { decimal, percent } from "./numbers.js";

/**
 * What the panel says. The text is whole without the command, for places that cannot show one.
 * @typedef {object} Message
 * @property {string} text
 * @property {string} [word] A hint, which is made to stand out.
 * @property {(string | null | false | undefined)[]} [notes] Small print.
 * @property {string} [meaning] The word's.
 * @property {number} [board] The board of a match that it is about, from 1.
 * @property {string} [command] Something to run, with a button that copies it.
 * @property {{label: string, sheet: string}[]} [links] Sheets that tell more or help.
 */

const BOARD = { label: "See the board as read", sheet: "board" };
const BY_HAND = { label: "Enter rows by hand", sheet: "board" };
const UPDATE_HELPER = { text: "The helper is older than this extension. Update the helper and restart it." };
const UPDATE_EXTENSION = {
  text: "This extension is older than the helper. Update it, then reload it in the browser.",
  command: "hintsmith extension",
};

/** @type {Record<string, string>} */
export const MARKS = { G: "in place", Y: "elsewhere", B: "absent" };

export const PAST_ANSWERS = "Past answers are in use.";

/** @satisfies {Record<string, Message>} */
export const SAY = {
  ready: { text: "Pick a hint. It is typed for you, and Enter stays yours." },
  noButtons: { text: "The hint buttons are switched off in the options." },
  notStarted: { text: "Start the game to get hints." },
  noBoard: { text: "No board is in sight. Start the game first.", links: [BY_HAND] },
  revealing: { text: "Waiting for the row to turn over…" },
  covered: { text: "Close the game’s dialog to get hints." },
  thinking: { text: "Thinking…" },
};

/** @type {Record<string, Message>} */
const FAULTS = {
  reloaded: { text: "The extension was reloaded. Reload this page to go on." },
  timeout: { text: "The helper did not answer. Try again, or find out why.", command: "hintsmith doctor" },
  bad_reply: {
    text: "The reply made no sense. Another program may be on the helper’s port.",
    command: "hintsmith doctor",
  },
  no_list: {
    text: "No word list in this language was found on the page.",
    links: [{ label: "Choose a word file", sheet: "settings" }],
  },
  unknown_type: UPDATE_HELPER,
  old_helper: UPDATE_HELPER,
  old_extension: UPDATE_EXTENSION,
};
const MISREAD = ["bad_row", "contradiction", "impossible_pattern", "no_candidates"];

/** @param {Fault} fault @returns {Message} */
export function explain({ code, message, supported, port = DEFAULT_OPTIONS.port }) {
  const serve = `hintsmith serve${port === DEFAULT_OPTIONS.port ? "" : ` --port ${port}`}`;
  if (code === "no_helper") return { text: "The helper is not running.", command: serve };
  if (code === "no_engine")
    return { text: `${message} Try again, or install and start the helper.`, command: serve };
  if (code === "port_taken") {
    return {
      text: `Another program is on the helper’s port, ${port}. Stop it, or choose another port in the options.`,
    };
  }
  if (code === "unsupported_schema") return Number(supported) > SCHEMA ? UPDATE_EXTENSION : UPDATE_HELPER;
  if (Object.hasOwn(FAULTS, code)) return /** @type {Message} */ (FAULTS[code]);
  return { text: String(message ?? "The helper failed."), links: MISREAD.includes(code) ? [BOARD] : [] };
}

/** For places with no room for a button. @param {Fault} fault */
export function inOneLine(fault) {
  const { text, command } = explain(fault);
  return command ? `${text} Run: ${command}` : text;
}

/** @param {string} why @param {Board} [board] @returns {Message} */
export const unsure = (why, board) => ({ text: why, links: [board ? BOARD : BY_HAND] });

/** A row's pattern on each board. @param {Row} row */
export const patternsOf = ([, pattern]) => [pattern].flat();

/** The boards, from 0, that have had an all-green row. @param {Pick<Board, "rows" | "length">} board */
export const solvedBoards = ({ rows, length }) =>
  new Set(
    rows.flatMap((row) =>
      patternsOf(row).flatMap((each, board) => (each === "G".repeat(length) ? board : [])),
    ),
  );

/** Null while the game goes on. @param {Omit<Board, "typed">} board @returns {Message | null} */
export function gameOver({ rows, length, turns, boards = 1 }) {
  const links = [{ label: "Review the game", sheet: "review" }];
  const solved = solvedBoards({ rows, length }).size;
  if (solved === boards)
    return {
      text: `${boards > 1 ? `All ${boards} solved` : "Solved"} in ${rows.length}. Well played!`,
      links,
    };
  if (rows.length < turns) return null;
  return {
    text: `The game is over${boards > 1 ? `, with ${solved} of ${boards} solved` : ""}. Better luck next time.`,
    links,
  };
}

/** @param {Kind} kind @returns {Message} */
export const spoiler = (kind) => ({
  text: `This may give the answer away. Press ${BUTTONS[kind].name} again, after a moment, to see it.`,
});

/** @param {Reply} reply @param {Kind} kind @returns {Message} */
export function hintMessage(reply, kind) {
  const { reason, note, past_answers, expected_guesses, alternatives } = reply;
  return {
    text: String(reason),
    board: reply.board,
    // First, Second and Third go by letters, whatever the odds.
    notes: [
      note,
      typeof expected_guesses === "number" && outlook(reply, reply),
      kind === "best" && past_answers && PAST_ANSWERS,
    ],
    links: alternatives?.length ? [{ label: "Other good words", sheet: "alternatives" }] : [],
  };
}

/** In a match that is not proved, Best knows only that it wins this often or more. @param {Reply} best */
export const winsAreFloors = ({ boards, proved }) => Boolean(boards) && !proved;

/** How a guess is expected to go. @param {Reply} guess @param {Reply} best The reply that it is part of. */
export function outlook({ expected_guesses, win_chance }, best) {
  const wins = `${winsAreFloors(best) ? "at least " : ""}${percent(win_chance)}`;
  return `About ${decimal(expected_guesses, 1)} guesses to go; ${wins} of games from here are won.`;
}

/** Capitals, as on the tiles; ß has no one-letter capital. @param {string} word @param {string} [lang] */
export const capitals = (word, lang) =>
  String(word)
    .replace(/i/g, /^(tr|az)\b/.test(lang ?? "") ? "İ" : "I")
    .replace(/[^ß]+/gu, (part) => part.toUpperCase());
