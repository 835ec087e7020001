/**
 * The patterns of a match, in which several boards take the same guesses. One board is a match too.
 * A board's column has its pattern for each guess: null once it is solved, and "?" until it is opened.
 */

/** @import { Clue, Setting } from "./palette.js" */
/** @import { Tile } from "./tile.js" */
import { tilesOf } from "../../common/tiles.js";
import { familyOf } from "./colour.js";
import { isEmpty } from "./lines.js";
import { interpret } from "./palette.js";

/** @typedef {(string | null)[]} Column */

const UNOPENED = "?";

/** @param {string | null | undefined} pattern */
export const isWin = (pattern) => /^G+$/.test(pattern ?? "");

/** For each row, the lines that show it: those with letters, or else all. @param {Tile[][][]} boards */
export function abreast(boards) {
  const height = Math.max(...boards.map(({ length }) => length));
  return Array.from({ length: height }, (_, index) => {
    const lines = boards.map((board) => board[index]).filter((line) => line !== undefined);
    return lines.every(isEmpty) ? lines : lines.filter((line) => !isEmpty(line));
  });
}

/**
 * Each board's column, and whether those can be relied on. The boards share one palette, but a solved
 * one may have been dimmed out of it, and is then left out as if it had vanished.
 * @param {Clue[][][]} boards The played rows of each; a row that a board does not show is empty.
 * @param {Setting} setting
 */
export function columnsOf(boards, setting) {
  const all = read(boards, setting);
  if (all.sure || boards.length === 1) return all;
  return read(
    boards.filter((rows) => !looksSolved(rows)),
    setting,
  );
}

/** @param {Clue[][][]} boards @param {Setting} setting */
function read(boards, setting) {
  const { patterns, sure } = interpret(boards, setting);
  const columns = patterns.map((own) => {
    const won = own.findIndex(isWin);
    return own.map((pattern, index) => (won >= 0 && index > won ? null : pattern || UNOPENED));
  });
  const stoppedUnsolved = columns.some(
    (own) => own.at(-1) === UNOPENED && own.some((each) => each !== UNOPENED),
  );
  return { columns, sure: sure && !stoppedUnsolved };
}

/** @param {Clue[][]} rows */
function looksSolved(rows) {
  const latest = rows.findLast(({ length }) => length);
  return (
    latest !== undefined &&
    (latest !== rows.at(-1) || latest.every(({ colour }) => familyOf(colour) === "green"))
  );
}

/**
 * Put back the boards that have vanished since an earlier reading. A board vanishes when it is solved,
 * so one that was open then has been solved by the guess since.
 * @param {{guesses: string[], columns: Column[]}} before
 * @param {{guesses: string[], columns: Column[]}} now
 * @returns {Column[]}
 */
export function withVanished(before, now) {
  const sameGame = now.guesses.length > 0 && before.guesses.every((guess, at) => guess === now.guesses[at]);
  if (!sameGame || before.columns.length <= now.columns.length) return now.columns;
  const since = now.guesses.length - before.guesses.length;
  const win = "G".repeat(tilesOf(now.guesses[0] ?? "").length);
  const shown = [...now.columns];
  const columns = before.columns.map((old) => {
    if (old.every((pattern, at) => [UNOPENED, shown[0]?.[at]].includes(pattern)) && shown[0])
      return shown.shift();
    if (old.some(isWin)) return [...old, ...Array(since).fill(null)];
    return since === 1 ? [...old, win] : undefined;
  });
  return shown.length || columns.includes(undefined) ? now.columns : /** @type {Column[]} */ (columns);
}
