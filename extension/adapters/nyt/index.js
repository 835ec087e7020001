/** The New York Times: the daily puzzle, the archive, and puzzles made by players. */

/** @import { Page, Reading, Row } from "../page.js" */
/** @import { Way } from "../typing.js" */
import { click, strike } from "../events.js";
import { typeWord } from "../typing.js";
import { nytPuzzle } from "./puzzle.js";
import { nytWords } from "./words.js";

// Seen in the build of January 2024, and unchanged in markup captured in October 2026.
// Only the starts of class names are stable.
const ROW = '[aria-label^="Row "], [class*="Row-module_row__"]';
// The help dialog has tiles too, so these are only looked for inside rows.
const TILE = '[aria-roledescription="tile"], [data-testid="tile"]';
const KEY = "button[data-key]";
const DIALOG = 'dialog[data-testid="modal-overlay"]';
// Shown for any refused guess.
const SHAKING = '[class*="Row-module_invalid__"]';

/** @type {Record<string, string>} */
const MARKS = { correct: "G", present: "Y", absent: "B", tbd: "?", empty: "" };
// After a reload, saved rows look like typed ones for about a second.
const RESTORING_MS = 1500;

/** The adapter for the NYT's page. @returns {Page} */
export function nytPage() {
  /** @type {Way[]} */
  const ways = [(key) => strike(document.body, key), (key) => click(findKey(key))];
  /** @type {{at: number, typed: string} | undefined} */
  let firstSight;
  /** @type {string | undefined} The word that set the row shaking, which a hint may replace meanwhile. */
  let shaken;
  /** @type {(() => void) | undefined} */
  let watcher;
  let timer = 0;

  /** Tell of what no mutation will. @param {number} ms */
  function notifyIn(ms) {
    clearTimeout(timer);
    timer = setTimeout(() => watcher?.(), ms);
  }

  /** @returns {Reading} */
  function read() {
    const reading = readBoard();
    if (reading.state === "absent") firstSight = undefined;
    if (reading.state === "absent" || reading.state === "unsure") return reading;
    const { rows, typed, length } = reading.board;
    firstSight ??= { at: performance.now(), typed };
    const restoring = !rows.length && typed.length === length && typed === firstSight.typed;
    const wait = firstSight.at + RESTORING_MS - performance.now();
    if (restoring && wait > 0) {
      notifyIn(wait);
      return { ...reading, state: "revealing" };
    }
    shaken = document.querySelector(SHAKING) ? (shaken ?? typed) : undefined;
    return shaken?.length === length ? { ...reading, refused: shaken } : reading;
  }

  /** @param {() => void} changed */
  function watch(changed) {
    watcher = changed;
    const observer = new MutationObserver(() => changed());
    const attributeFilter = ["class", "data-state", "data-animation", "inert"];
    observer.observe(document, { subtree: true, childList: true, characterData: true, attributeFilter });
    notifyIn(0);
    return () => {
      observer.disconnect();
      watcher = undefined;
    };
  }

  function typed() {
    const reading = readBoard();
    return ("board" in reading && reading.board?.typed) || "";
  }

  return {
    read,
    watch,
    layout,
    type: (word) => typeWord(word, { typed, ways }),
    words: nytWords(),
    puzzle: nytPuzzle(),
    theme: () => ({
      dark: document.body.classList.contains("dark"),
      contrast: document.body.classList.contains("colorblind"),
    }),
  };
}

const findRows = () =>
  [...document.querySelectorAll(ROW)].filter((row) => row.querySelector(TILE) && !row.closest("dialog"));

/** @param {string} key */
const findKey = (key) =>
  document.querySelector(`${KEY}[data-key="${key === "Backspace" ? "←" : CSS.escape(key)}"]`);

/** @param {Element} row */
function readRow(row) {
  const tiles = [...row.querySelectorAll(TILE)];
  const marks = tiles.map((tile) => MARKS[tile.getAttribute("data-state") ?? ""] ?? "!").join("");
  const letters = tiles.map((tile) => tile.textContent.trim().toLowerCase()).join("");
  return {
    letters,
    marks,
    length: tiles.length,
    legible: !marks.includes("!") && marks.length === letters.length,
    revealed: marks.length === tiles.length && !marks.includes("?"),
    flipping: tiles.some((tile) => tile.getAttribute("data-animation")?.startsWith("flip")),
  };
}

/** @returns {Reading} */
function readBoard() {
  const elements = findRows();
  const lines = elements.map(readRow);
  const length = lines[0]?.length;
  if (!length && !document.querySelector(KEY)) return { state: "absent" };
  if (!length || lines.some((line) => !line.legible || line.length !== length)) {
    return { state: "unsure", why: "This page has changed, and its board could not be read." };
  }
  const open = lines.findIndex((line) => !line.revealed);
  const played = open < 0 ? lines.length : open;
  const rows = lines.slice(0, played).map((line) => /** @type {Row} */ ([line.letters, line.marks]));
  const [current, ...below] = lines.slice(played);
  const board = { rows, typed: current?.letters ?? "", length, turns: lines.length };
  const partly = /[GYB]/.test(current?.marks ?? "") || below.some((line) => line.letters);
  if (partly || lines.some((line) => line.flipping)) return { state: "revealing", board };
  if (elements[0]?.closest("[inert]") || document.querySelector(DIALOG)?.checkVisibility()) {
    return { state: "covered", board };
  }
  return { state: "ready", board };
}

function layout() {
  const board = findRows()[0]?.parentElement;
  if (!board) return null;
  const keys = document.querySelectorAll(KEY);
  let keyboard = keys[0]?.parentElement ?? null;
  while (keyboard && !keyboard.contains(keys[keys.length - 1] ?? null)) keyboard = keyboard.parentElement;
  return { board, keyboard };
}
