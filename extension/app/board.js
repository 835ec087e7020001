/** Drawing the boards. In Solve their tiles are buttons. */

/** @import { Game, Spot } from "./game.js" */
import { button, element, fill } from "../common/dom.js";
import { capitals, MARKS, tilesOf } from "../common/tiles.js";
import { roving } from "./roving.js";
import { Solve } from "./solve.js";

/** @typedef {{row: number, guess: string, pattern: string, current: boolean, suspects: number[]}} Line */

/** Returns a function that catches up with a game. @param {HTMLElement} frame
 * @param {HTMLElement} spoken Where a screen reader hears each new row. */
export function drawBoards(frame, spoken) {
  const keepingFocus = roving(frame);
  /** @type {{game?: Game, shape?: string}} */
  let drawn = {};
  let played = 0;

  /** @param {Game} game */
  function draw(game) {
    const { boards, rules, rows } = game;
    const shape = `${rules.length} ${rules.turns} ${rules.lang}`;
    const anew = drawn.game !== game || drawn.shape !== shape;
    drawn = { game, shape };
    if (anew) fill(frame, ...Array.from({ length: boards }, (_, board) => boardFor(game, board)));
    for (const [board, node] of [...frame.children].entries()) {
      const lines = linesOf(game, board);
      node.classList.toggle("solved", Boolean(game.solvedAt[board]));
      while (node.children.length > lines.length) node.lastChild?.remove();
      // Only what changed is replaced, or a tap could land on a tile that is gone.
      for (const [index, line] of lines.entries()) {
        const old = node.children[index];
        if (old?.getAttribute("data-line") === JSON.stringify(line)) continue;
        const fresh = !anew && line.row >= played && line.row < rows.length;
        const made = rowFor(game, board, line, fresh);
        if (old) old.replaceWith(made);
        else node.append(made);
      }
    }
    if (anew || played !== rows.length) reveal(frame, frame.querySelector(".current"));
    const fresh = [...frame.querySelectorAll(".fresh[role=img]:nth-last-child(1 of .fresh)")];
    if (played !== rows.length) fill(spoken, fresh.map((row) => row.ariaLabel).join(". "));
    played = rows.length;
  }

  return (/** @type {Game} */ game) => keepingFocus(() => draw(game));
}

/** @param {Game} game @param {number} board */
const boardFor = ({ boards, rules }, board) =>
  element("div", {
    class: "board",
    role: "group",
    dir: rules.lang === "he" ? "rtl" : "ltr",
    "aria-label": boards > 1 ? `Board ${board + 1}` : "Board",
    "data-number": String(board + 1),
  });

/** Two boards show all their rows. More show no empty ones, and a solved one only its word.
 * @param {Game} game @param {number} board @returns {Line[]} */
function linesOf(game, board) {
  const { rows, rules, state, boards, over, filled } = game;
  const solvedAt = game.solvedAt[board];
  const lines = Array.from({ length: rules.turns }, (_, row) => {
    const current = row === rows.length && !over && !solvedAt;
    const played = solvedAt && row >= solvedAt ? undefined : rows[row];
    const [word, patterns] = played ?? (current ? [state.typed, filled ? state.colours : []] : ["", []]);
    // A word gets its accents once it is played.
    const guess = played
      ? capitals(word, rules.lang)
      : tilesOf(word)
          .map((tile) => capitals(tile, rules.lang))
          .join("");
    const suspects = game.suspects
      .filter((spot) => spot[0] === board && spot[1] === row)
      .map((spot) => spot[2]);
    return { row, guess, pattern: patterns[board] ?? "", current, suspects };
  });
  if (boards <= 2) return lines;
  return solvedAt ? lines.slice(over ? 0 : solvedAt - 1, solvedAt) : lines.slice(0, rows.length + 1);
}

/** @param {Game} game @param {number} board @param {Line} line @param {boolean} fresh */
function rowFor(game, board, line, fresh) {
  const { row, guess, pattern, current, suspects } = line;
  const letters = tilesOf(guess);
  const spoken = letters.map((letter, at) => [letter, MARKS[pattern[at] ?? ""] ?? []].flat().join(" "));
  const tappable = game instanceof Solve && pattern !== "";
  const tiles = Array.from({ length: game.rules.length }, (_, at) => {
    const suspect = suspects.includes(at);
    const looks = {
      class: suspect ? "tile suspect" : "tile",
      "data-mark": pattern[at],
      style: `--at: ${at}`,
    };
    if (!tappable || !letters[at]) return element("div", looks, letters[at]);
    /** @type {Spot} */
    const spot = [board, row, at];
    const label = spoken[at] + (suspect ? ", check this" : "");
    return button(letters[at], () => game.recolour(spot), {
      ...looks,
      "aria-label": label,
      "data-at": `${spot}`,
    });
  });
  const label = tappable ? `Row ${row + 1}` : `Row ${row + 1}: ${spoken.join(", ") || "empty"}`;
  const attributes = {
    class: `row ${current ? "current" : fresh ? "fresh" : ""}`,
    role: tappable ? "group" : "img",
    "aria-label": label,
    "data-line": JSON.stringify(line),
  };
  return element("div", attributes, ...tiles);
}

/** Scroll a frame that is too small for all its rows, and leave the page where it is.
 * @param {HTMLElement} frame @param {Element | null} row */
function reveal(frame, row) {
  if (!row) return;
  const [outer, inner] = [frame.getBoundingClientRect(), row.getBoundingClientRect()];
  frame.scrollTop += Math.max(0, inner.bottom - outer.bottom) + Math.min(0, inner.top - outer.top);
}
