/** One plain sentence for each state, with the way out. */

/** @import { Board, Row } from "../adapters/page.js" */
/** @import { Reply } from "../link/protocol.js" */
/** @import { Kind } from "../settings/options.js" */
import { decimal, percent } from "../common/numbers.js";
import { BOARD } from "../link/faults.js";
import { BUTTONS } from "../settings/options.js";

/**
 * What the panel says. The text is whole without the command, for places that cannot show one.
 * @typedef {object} Message
 * @property {string} text
 * @property {string} [word] A hint, which is made to stand out.
 * @property {string | null} [caution] Why the hint may be a poor guess.
 * @property {(string | null | false | undefined)[]} [notes] Small print.
 * @property {string} [meaning] The word's.
 * @property {number} [board] The board of a match that it is about, from 1.
 * @property {string} [command] Something to run, with a button that copies it.
 * @property {{label: string, sheet: string}[]} [links] Sheets that tell more or help.
 */

const BY_HAND = { label: "Enter rows by hand", sheet: "board" };
export const PAST_ANSWERS = "Past answers are in use.";

/** @satisfies {Record<string, Message>} */
export const SAY = {
  ready: { text: "Pick a hint. It is typed for you, and you press Enter." },
  noButtons: { text: "The hint buttons are switched off in the options." },
  notStarted: { text: "Start the game to get hints." },
  noBoard: { text: "No board is in sight. Start the game first.", links: [BY_HAND] },
  revealing: { text: "Waiting for the row to turn over…" },
  covered: { text: "Close the game’s dialog to get hints." },
  thinking: { text: "Thinking…" },
};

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

/**
 * What to say of a finished game.
 * Null while the game goes on. @param {Omit<Board, "typed">} board @returns {Message | null}
 */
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

/** A hint's reason, with its small print. @param {Reply} reply @param {Kind} kind @returns {Message} */
export function hintMessage(reply, kind) {
  const { reason, note, past_answers, expected_guesses, alternatives } = reply;
  return {
    text: String(reason),
    board: reply.board,
    caution: reply.caution,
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
  const mayBeMore = winsAreFloors(best) && win_chance > 0 && win_chance < 0.999;
  const wins = `${mayBeMore ? "at least " : ""}${percent(win_chance)}`;
  return `About ${decimal(expected_guesses, 1)} guesses to go; ${wins} of games from here are won.`;
}
