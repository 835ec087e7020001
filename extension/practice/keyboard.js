/** The practice game's keys, on the screen and on the desk. */

/** @import { Game } from "./game.js" */
import { tilesOf } from "../pages/typing.js";
import { button, element, fill } from "../panel/dom.js";
import { capitals } from "../panel/sentences.js";
import { MEANINGS } from "./board.js";

const QWERTY = ["qwertyuiop", "asdfghjkl", "zxcvbnm"];

/** Returns a function that catches up with the game. @param {HTMLElement} keyboard @param {Game} game */
export function drawKeyboard(keyboard, game) {
  addEventListener("keydown", (event) => {
    const control = event.target instanceof Element ? event.target.closest("button, select") : null;
    if (event.ctrlKey || event.metaKey || (event.altKey && !event.getModifierState("AltGraph"))) return;
    if (control?.matches("select") || (control && event.key === "Enter")) return;
    // Otherwise the Enter that follows these letters would press the button.
    if (control instanceof HTMLElement && /^\p{L}$/u.test(event.key)) control.blur();
    game.press(event.key);
  });
  keyboard.addEventListener("mousedown", (event) => event.preventDefault());
  /** @type {unknown} */
  let drawn;

  return () => {
    if (!game.verdict || drawn === game.verdict) return;
    drawn = game.verdict;
    const { alphabet, rows, lang } = game.verdict;
    const marks = bestMarks(rows);
    // Letters that any keyboard has need not be stops for the Tab key.
    const tabindex = alphabet.every((letter) => /^[a-z]$/.test(letter)) ? "-1" : undefined;

    /** @param {string} key @param {string} [label] */
    function keyFor(key, label) {
      const shown = label ?? capitals(key, lang);
      const mark = marks.get(key);
      const name = mark ? `${shown}, ${MEANINGS[mark]}` : label && key;
      const attributes = {
        class: label ? "key wide" : "key",
        "data-mark": mark,
        "aria-label": name,
        tabindex,
      };
      return button(shown, () => game.press(key), attributes);
    }

    const lines = arrange(alphabet).map((letters) => letters.map((letter) => keyFor(letter)));
    lines.at(-1)?.unshift(keyFor("Enter", "Enter"));
    lines.at(-1)?.push(keyFor("Backspace", "⌫"));
    keyboard.classList.toggle("crowded", lines.length > 4);
    fill(keyboard, ...lines.map((keys) => element("div", {}, ...keys)));
  };
}

/** @param {import("../pages/page.js").Row[]} rows */
function bestMarks(rows) {
  const tiles = rows.flatMap(([guess, pattern]) =>
    tilesOf(guess).map((tile, place) => [tile, pattern[place]]),
  );
  tiles.sort(([, one = ""], [, other = ""]) => "BYG".indexOf(one) - "BYG".indexOf(other));
  return new Map(/** @type {[string, string][]} */ (tiles));
}

/** QWERTY with any further letters above it; other alphabets in their own order. @param {string[]} alphabet */
function arrange(alphabet) {
  const others = alphabet.filter((letter) => !/^[a-z]$/.test(letter));
  const latin = others.length < alphabet.length / 2;
  const letters = latin ? others : alphabet;
  const width = letters.length > 40 ? 15 : 12;
  const lines = [];
  for (let start = 0; start < letters.length; start += width) lines.push(letters.slice(start, start + width));
  const qwerty = QWERTY.map((line) => [...line].filter((letter) => alphabet.includes(letter)));
  return latin ? [...lines, ...qwerty] : lines;
}
