/** The keys on the screen. With several boards, a key shows a stripe for each. */

/** @import { Game } from "./game.js" */
import { button, element, fill } from "../common/dom.js";
import { builtIn } from "../common/languages.js";
import { capitals, MARKS, tilesOf } from "../common/tiles.js";
import { roving } from "./roving.js";

const QWERTY = ["qwertyuiop", "asdfghjkl", "zxcvbnm"];
/** @type {Record<string, string[]>} A letter that the game folds away is left out. */
const LAYOUTS = {
  de: ["qwertzuiopü", "asdfghjklöä", "yxcvbnmß"],
  es: ["qwertyuiop", "asdfghjklñ", "zxcvbnm"],
  fr: ["azertyuiop", "qsdfghjklm", "wxcvbnéè"],
  pt: ["qwertyuiop", "asdfghjklç", "zxcvbnm"],
};

/** Returns a function that catches up with a game. @param {HTMLElement} keyboard */
export function drawKeyboard(keyboard) {
  const keepingFocus = roving(keyboard);
  /** @type {{game?: Game, looks?: string}} */
  let drawn = {};

  /** @param {Game} game */
  function draw(game) {
    const { alphabet, lang } = game.rules;
    const open = game.solvedAt.map((row) => !row || game.won);
    const known = open.map((isOpen, board) => (isOpen ? bestMarks(game, board) : new Map()));

    /** @param {string} letter */
    function keyFor(letter) {
      const marks = known.map((each) => each.get(letter) ?? "");
      const [common, ...others] = new Set(marks.filter((_, board) => open[board]));
      const alike = !others.length;
      const meanings = marks.flatMap((mark, board) =>
        mark ? [MARKS[mark] + (alike ? "" : ` on board ${board + 1}`)] : [],
      );
      const shown = capitals(letter, lang);
      const key = button(shown, () => game.press(letter), {
        class: "key",
        "data-at": letter,
        "data-mark": (alike && common) || undefined,
        "aria-label": [shown, ...new Set(meanings)].join(", "),
      });
      if (!alike)
        key.append(element("span", {}, ...marks.map((mark) => element("i", { "data-mark": mark }))));
      return key;
    }

    /** @param {string} key @param {string} label */
    const wide = (key, label) =>
      button(label, () => game.press(key), { class: "key wide", "data-at": key, "aria-label": key });

    const lines = arrange(alphabet, LAYOUTS[builtIn(lang) ?? ""] ?? QWERTY).map((letters) =>
      letters.map(keyFor),
    );
    if (lines.length > 4) lines.push([]);
    lines.at(-1)?.unshift(wide("Enter", "Enter"));
    lines.at(-1)?.push(wide("Backspace", "⌫"));
    keyboard.classList.toggle("crowded", lines.length > 4);
    fill(keyboard, ...lines.map((keys) => element("div", {}, ...keys)));
  }

  return (/** @type {Game} */ game) => {
    const looks = JSON.stringify([game.rules.alphabet, game.rows]);
    if (drawn.game !== game || drawn.looks !== looks) keepingFocus(() => draw(game));
    drawn = { game, looks };
  };
}

/** The most that is known of each letter on one board. @param {Game} game @param {number} board */
function bestMarks({ rows }, board) {
  const tiles = rows.flatMap(([guess, patterns]) =>
    tilesOf(guess).map((tile, place) => [tile, patterns[board]?.[place]]),
  );
  tiles.sort(([, one = "?"], [, other = "?"]) => "BYG".indexOf(one) - "BYG".indexOf(other));
  return new Map(/** @type {[string, string][]} */ (tiles));
}

/** The layout with any further letters above it; other alphabets in their own order.
 * @param {string[]} alphabet @param {string[]} layout */
function arrange(alphabet, layout) {
  const others = alphabet.filter((letter) => !layout.join("").includes(letter));
  const latin = others.length < alphabet.length / 2;
  const letters = latin ? others : alphabet;
  const width = latin || letters.length > 40 ? 14 : 12;
  const lines = [];
  for (let start = 0; start < letters.length; start += width) lines.push(letters.slice(start, start + width));
  // Enter and Backspace join the last line, and need the room of three keys.
  if (!latin && lines.length < 5 && (lines.at(-1)?.length ?? 0) > 9) lines.push([]);
  const usual = layout.map((line) => [...line].filter((letter) => alphabet.includes(letter)));
  return latin ? [...lines, ...usual] : lines;
}
