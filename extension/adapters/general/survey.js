/** Which grid is the game's board or boards, and not its keyboard, its help, a calendar or a crossword. */

/** @import { Grid } from "./grid.js" */
/** @import { Keyboard } from "./keyboard.js" */
/** @import { Tile } from "./tile.js" */
import { matchAmong } from "./boards.js";
import { alike, CLEAR, isNeutral } from "./colour.js";
import { withoutGhosts } from "./ghosts.js";
import { findLines, gridsAmong } from "./grid.js";
import { findKeyboard } from "./keyboard.js";
import { isEmpty, isFull } from "./lines.js";
import { backdropOf, readTile } from "./tile.js";
import { DIALOG, isShown, lineage, subtree } from "./tree.js";

/**
 * @typedef {object} Game
 * @property {Grid} grid
 * @property {Keyboard | null} keyboard
 * @property {HTMLInputElement | null} field Where guesses are typed, if not into the board.
 * @property {string} doubt Why the grid may not be the whole game, as a sentence; else empty.
 */

/** @typedef {{grid: Grid, tiles: Tile[][]}} Seen */

const FEWEST_FIXED_ROWS = 4;
const MOST_BOARDS = 32;

/**
 * The game that the page shows, if any.
 * @param {(root: ShadowRoot) => void} sawRoot @param {Grid} [known] The board until now. @returns {Game | null}
 */
export function survey(sawRoot, known) {
  if (!document.body) return null;
  const found = findLines(document.body, sawRoot);
  const match = matchAmong(found.lines);
  return (match && asMatch(match)) ?? oneBoard(gridsAmong(found), known);
}

/** Its first board stands for all, as reading every tile is dear. @param {Grid} grid @returns {Game | null} */
function asMatch(grid) {
  const seen = look({ ...grid, lines: grid.lines.slice(0, grid.heights[0]) });
  if (!isInSight(grid) || !isLaidOutLikeAGame(seen)) return null;
  // The help of such a game shows one guess on every board.
  if (Math.max(...grid.heights) === 1 && seen.tiles.every(isFull) && isInDialog(grid.root)) return null;
  const keyboard = findKeyboard(new Set(grid.lines.flat()));
  const field = fieldFor(seen);
  const noRoom = seen.tiles.every(isFull) && keyboard !== null;
  if (!noRoom && !isPlayable({ ...seen, field, strays: [] }, keyboard)) return null;
  const doubt = grid.heights.length > MOST_BOARDS ? `This game has more than ${MOST_BOARDS} boards.` : "";
  return { grid, keyboard, field, doubt };
}

/** @param {Grid[]} grids @param {Grid} [known] @returns {Game | null} */
function oneBoard(grids, known) {
  const seen = grids.filter(isInSight).map(look).filter(isLaidOutLikeAGame);
  if (!seen.length) return null;
  const roomy = seen.filter(({ tiles }) => tiles.some(isEmpty));
  const keyboard = findKeyboard(new Set(roomy.flatMap(({ grid }) => grid.lines.flat())));
  const keys = new Set([...(keyboard?.keys.values() ?? [])].flatMap(lineage));
  const straysOf = (/** @type {Grid} */ { strays }) =>
    strays
      .filter((slot) => !keys.has(slot) && !slot.closest("h1, h2, header"))
      .map((slot) => readTile(slot, CLEAR));
  const [best, next] = seen
    .filter(({ grid }) => !grid.lines.flat().some((slot) => keys.has(slot)))
    .map((each) => ({ ...each, field: fieldFor(each), strays: straysOf(each.grid) }))
    .filter((each) => continues(each.grid, known) || isPlayable(each, keyboard))
    .sort((a, b) => weight(b) - weight(a));
  if (!best) return null;
  const crowded = next !== undefined && weight(next) >= 0.7 * weight(best) && next.tiles.length > 1;
  const outside = best.strays.filter(({ letter }) => letter);
  const torn = outside.length >= (best.tiles[0]?.length ?? 0) && !isLogo(outside);
  const doubt = crowded
    ? "This page has several boards, and they do not seem to be one game."
    : torn
      ? "Some of this board’s rows could not be read."
      : "";
  return { grid: best.grid, keyboard, field: best.field, doubt };
}

/** @param {Tile[]} tiles */
function isLogo(tiles) {
  const word = tiles.map(({ letter }) => letter.toLowerCase()).join("");
  return document.title.toLowerCase().replaceAll(" ", "").includes(word);
}

/** @param {Grid} grid */
function isInSight({ root, lines }) {
  const { left = 0, right = 0 } = lines[0]?.[0]?.getBoundingClientRect() ?? {};
  return isShown(root) && right + scrollX > 0 && left < document.documentElement.scrollWidth;
}

/** @param {Grid} grid @returns {Seen} */
function look(grid) {
  const backdrop = backdropOf(grid.root);
  const tiles = grid.lines.map((line) => line.map((slot) => readTile(slot, backdrop)));
  return { grid, tiles: withoutGhosts(tiles) };
}

/** Letters only; full rows, at most one part-filled, then empty ones that are all of a colour. @param {Seen} seen */
function isLaidOutLikeAGame({ tiles }) {
  if (tiles.flat().some(({ foreign }) => foreign) || !tiles.flat().some((tile) => tile.drawn || tile.letter))
    return false;
  const shape = tiles.map((line) => (isFull(line) ? "F" : isEmpty(line) ? "E" : "P")).join("");
  if (!/^(F*P?E*|E*P?F*)$/.test(shape)) return false;
  return tiles.every((line, index) => {
    const fills = line.filter(({ letter, moving }) => !letter && !moving).map(({ fill }) => fill);
    const like = (/** @type {number | undefined} */ within) =>
      Math.max(0, ...fills.map((fill) => fills.filter((other) => alike(fill, other, within)).length));
    // The open row may have a cursor, which is fainter than a crossword's black square.
    return (
      like(undefined) >= fills.length - Number(index === shape.search(/[PE]/)) && like(0.5) === fills.length
    );
  });
}

/** @param {Grid} grid @param {Grid} [known] */
const continues = (grid, known) =>
  known !== undefined && grid.lines.flat().includes(known.lines[0]?.[0] ?? document.body);

/** @param {Seen & {field: Element | null, strays: Tile[]}} seen @param {Keyboard | null} keyboard */
function isPlayable({ grid, tiles, field, strays }, keyboard) {
  const played = tiles.filter(isFull).flat();
  const coloured = played.some(({ fill, named }) => named || !isNeutral(fill));
  const tall = tiles.length >= FEWEST_FIXED_ROWS;
  if (tiles.every(isFull))
    return tall ? coloured : field !== null && !isLogo(played) && !isInDialog(grid.root);
  // A few rows could be a toolbar, hangman's blanks or a corner of a crossword.
  const isFragment =
    grid.lines.flat().some((slot) => slot.matches("button, a")) ||
    tiles.some((line) =>
      line.some((tile, place) => (tile.letter ? line[place - 1]?.letter === "" : !tile.boxed)),
    ) ||
    strays.some(({ boxed, letter, foreign }) => boxed && !letter && !foreign);
  if (!tall && isFragment) return false;
  if (keyboard || coloured) return true;
  // With nothing else to go by, it takes the usual proportions, or a page that speaks of words.
  const wordy = /word|guess/i.test(document.title);
  return tall && (tiles.length > (tiles[0]?.length ?? 0) || wordy);
}

/** @param {Element} element */
const isInDialog = (element) =>
  lineage(element).some((each) => each.matches(DIALOG) || getComputedStyle(each).position === "fixed");

/** Examples in a help dialog have no empty tile. @param {Seen} seen */
const weight = ({ grid, tiles }) =>
  tiles.flat().length * (tiles.every(isFull) && isInDialog(grid.root) ? 0.01 : 1);

/** A text field just above or below a board, and not for searching or signing in. @param {Seen} seen */
function fieldFor({ grid, tiles }) {
  if (tiles.flat().some(({ input }) => input)) return null;
  const length = tiles[0]?.length;
  const board = grid.root.getBoundingClientRect();
  const around =
    lineage(grid.root)
      .slice(0, 4)
      .findLast((each) => document.body.contains(each)) ?? grid.root;
  const fields = subtree(around).filter((each) => each instanceof HTMLInputElement);
  const fits = (/** @type {HTMLInputElement} */ field) => {
    const { top, bottom, left, right, height } = field.getBoundingClientRect();
    const near =
      top < board.bottom + 200 && bottom > board.top - 200 && left < board.right && right > board.left;
    const named = /guess|word/i.test(`${field.id} ${field.name} ${field.placeholder}`);
    const meant = field.maxLength === length || (field.maxLength < 0 && (named || tiles.every(isFull)));
    return field.type === "text" && !field.readOnly && height > 10 && near && meant && isShown(field);
  };
  return fields.find(fits) ?? null;
}
