/** How each board of a match stands, in a line or two. */

/** @import { Reply } from "../link/protocol.js" */
/** @import { Position } from "./questions.js" */
import { element } from "../common/dom.js";
import { count, wordsLeft } from "../common/numbers.js";
import { patternsOf, solvedBoards } from "./sentences.js";

// Past this many boards, the solved ones are only counted.
const MOST_LISTED = 8;

/** @typedef {{number: number, state: "solved" | "closed" | "open", left?: number}} Standing */

/**
 * How each board stands; nothing for one board.
 * @param {Position} position @param {Reply[]} [counts] A reply's `boards`, once it has come. @returns {Standing[]}
 */
export function standingsOf(position, counts) {
  const solved = solvedBoards(position);
  const last = position.rows.map(patternsOf).at(-1);
  return Array.from({ length: position.boards ?? 0 }, (_, index) => ({
    number: index + 1,
    state: solved.has(index) ? "solved" : last?.[index] === "?" ? "closed" : "open",
    left: wordsLeft(counts?.[index]?.remaining),
  }));
}

/**
 * One list item for each board.
 * @param {Standing[]} standings @param {number} [about] The board that the hint on show is about.
 */
export function chips(standings, about) {
  const listed = standings.filter(({ state }) => standings.length <= MOST_LISTED || state !== "solved");
  const others = standings.length - listed.length;
  return [
    ...listed.map(({ number, state, left }) => {
      const open = left === undefined ? ["…", "open"] : [count(left), `${count(left, "word")} left`];
      const [sign, said] = { solved: ["✓", "solved"], closed: ["–", "not open yet"], open }[state];
      const title = `Board ${number}: ${said}`;
      const attributes = {
        title,
        "aria-label": title,
        "data-state": state,
        "aria-current": number === about && "true",
      };
      return element("li", attributes, element("small", {}, String(number)), sign);
    }),
    others > 0 && element("li", { "data-state": "solved" }, `${others} solved`),
  ];
}
