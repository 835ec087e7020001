/** The board as it was read, where the player can correct a colour or enter rows by hand. */

/** @import { Board, Row } from "../../adapters/page.js" */
/** @import { Sheet } from "./index.js" */
import { button, element } from "../../common/dom.js";
import { capitals, MARKS, tilesOf } from "../../common/tiles.js";
import { patternsOf, solvedBoards } from "../sentences.js";
import { chooseBoard } from "./chooser.js";
import { wordForm } from "./form.js";

/** @type {Record<string, string>} */
const NEXT_MARK = { B: "Y", Y: "G", G: "B" };
/** @type {Board} */
const BLANK = { rows: [], typed: "", length: 5, turns: 6 };
const MOST_TURNS = 20;

/** @type {Sheet} */
export function boardSheet(context) {
  const { session, refresh } = context;
  const board = session.board ?? BLANK;
  const { chooser, shown } = chooseBoard(context, [...Array(board.boards ?? 1).keys()]);
  const lang = session.turn?.position.lang;
  // With no board on the page, the first word sets the length and turns never run out first.
  const freeForm = session.page.layout() === null;

  /** @param {Board | null} corrected */
  function use(corrected) {
    session.correct(corrected);
    refresh();
  }

  /** @param {string} guess @param {(string | null)[]} patterns @returns {Row} */
  const rowOf = (guess, patterns) => [guess, board.boards ? patterns : String(patterns[0])];

  /** @param {Row} row @param {number} index */
  function line(row, index) {
    const [guess] = row;
    const pattern = patternsOf(row)[shown];
    if (!pattern || pattern === "?") return null;
    const tiles = tilesOf(guess).map((letter, place) => {
      const mark = pattern[place] ?? "B";
      const recoloured = [...pattern].with(place, NEXT_MARK[mark] ?? "B").join("");
      return button(
        capitals(letter, lang),
        () =>
          use({
            ...board,
            rows: board.rows.with(index, rowOf(guess, patternsOf(row).with(shown, recoloured))),
          }),
        {
          class: `tile ${mark}`,
          "data-id": `tile-${index}-${place}`,
          "aria-label": `${capitals(letter, lang)}, ${MARKS[mark]}`,
        },
      );
    });
    const remove = button("×", () => use({ ...board, rows: board.rows.toSpliced(index, 1) }), {
      class: "remove",
      "aria-label": `Remove row ${index + 1}`,
    });
    return element(
      "div",
      { class: "row", role: "group", "aria-label": `Guess ${index + 1}` },
      ...tiles,
      remove,
    );
  }

  /** @param {string} guess @returns {string} What is wrong with it, if anything. */
  function add(guess) {
    const { length } = tilesOf(guess);
    const anyLength = freeForm && !board.rows.length;
    if (!/^[\p{L}\p{M}]+$/u.test(guess)) return "Use letters only.";
    if (anyLength && (length < 3 || length > 11)) return "A row has 3 to 11 letters.";
    if (!anyLength && length !== board.length) return `A row has ${board.length} letters.`;
    if (board.rows.length >= (freeForm ? MOST_TURNS : board.turns)) return "The board is full.";
    const turns = freeForm ? Math.min(MOST_TURNS, Math.max(board.turns, board.rows.length + 2)) : board.turns;
    const solved = solvedBoards(board);
    const grey = Array.from({ length: board.boards ?? 1 }, (_, each) =>
      board.boards && solved.has(each) ? null : "B".repeat(length),
    );
    use({ ...board, length, turns, rows: [...board.rows, rowOf(guess, grey)] });
    return "";
  }

  const help = "Press a letter to change it: ● in place, ○ elsewhere, no mark absent.";
  return [
    chooser,
    ...board.rows.map(line),
    element("p", { class: "notes" }, board.rows.length ? help : "No rows so far."),
    wordForm({ label: "A guess to add", placeholder: "Add a guess", action: "Add", lang }, add),
    session.reading.state === "unsure" && session.board && button("This board is right", () => use(board)),
    session.corrections.active() && button("Go by the page again", () => use(null), { class: "link" }),
  ];
}
