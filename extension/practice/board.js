/** Drawing the practice board. */

/** @import { Game } from "./game.js" */
import { tilesOf } from "../pages/typing.js";
import { element, fill } from "../panel/dom.js";
import { capitals } from "../panel/sentences.js";

/** @type {Record<string, string>} */
export const MEANINGS = { G: "in place", Y: "elsewhere", B: "not in the word" };

/** Returns a function that catches up with the game. @param {HTMLElement} board @param {Game} game */
export function drawBoard(board, game) {
  let played = -1;

  return () => {
    if (!game.verdict) return;
    const { rows, length, turns, lang, answer } = game.verdict;

    /** @param {number} index */
    function row(index) {
      const current = index === rows.length && !answer;
      const [guess, pattern] = rows[index] ?? [current ? game.typed : "", ""];
      const letters = tilesOf(guess).map((tile) => capitals(tile, lang));
      const spoken = letters.map((letter, place) =>
        `${letter} ${MEANINGS[pattern[place] ?? ""] ?? ""}`.trim(),
      );
      const tiles = Array.from({ length }, (_, place) =>
        element(
          "div",
          { class: "tile", "data-mark": pattern[place], style: `--place: ${place}` },
          letters[place],
        ),
      );
      const state = current ? "current" : index === played && index < rows.length ? "fresh" : "";
      const label = `Row ${index + 1}: ${spoken.join(", ") || "empty"}`;
      return element("div", { class: `row ${state}`, role: "img", "aria-label": label }, ...tiles);
    }

    if (played === rows.length) return board.children[played]?.replaceWith(row(played));
    document.body.style.cssText = `--length: ${length}; --turns: ${turns}`;
    board.dir = lang === "he" ? "rtl" : "ltr";
    fill(board, ...Array.from({ length: turns }, (_, index) => row(index)));
    played = rows.length;
  };
}
