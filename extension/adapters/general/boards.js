/**
 * Finding the boards of a match. Their rows may differ in height, stick to the edge of the screen or touch
 * those of the next board, so it is the markup around the lines that tells one board from another.
 */

/** @import { Box, Grid } from "./grid.js" */
import { CLEAR } from "./colour.js";
import { first, last, layerOf, runsOf } from "./grid.js";
import { echoes, wordOf } from "./lines.js";
import { readTile } from "./tile.js";
import { childrenOf, commonAncestor, groupsOf, isShown, lineage, parentOf } from "./tree.js";

/** @typedef {Box[]} Line */

const SURELY_A_BOARD = 4;

/** The page's boards as one grid, if it has so many of one kind. @param {Line[]} lines @returns {Grid | null} */
export function matchAmong(lines, fewest = 2) {
  for (const kind of kindsOf(lines)
    .map(unpaired)
    .filter(({ length }) => length >= fewest)) {
    const boards = playedTogether(partition(kind));
    if (boards.length < fewest) continue;
    const slots = boards.flat().map(slotsOf);
    return {
      lines: slots,
      heights: boards.map(({ length }) => length),
      places: Math.max(boards.length, placesBeside(first(boards))),
      root: commonAncestor(slots.flat()),
      mirrored: boards.flat().every((line) => first(line).order > last(line).order),
      strays: [],
    };
  }
  return null;
}

/** @param {Line} line */
const slotsOf = (line) => line.map(({ slot }) => slot);

/** @param {Line} line */
const tilesOn = (line) => line.map(({ slot }) => readTile(slot, CLEAR));

/** Lines of one length, width and layer, in the order of the markup; the commonest first. @param {Line[]} lines */
function kindsOf(lines) {
  const shown = lines.filter((line) => isShown(first(line).slot));
  const byWidth = (/** @type {Line[]} */ like) =>
    runsOf(
      like.toSorted((a, b) => first(a).width - first(b).width),
      (run, line) => first(line).width < 1.25 * first(first(run)).width,
    );
  return groupsOf(shown, (line) => `${line.length} ${first(line).slot.tagName}`)
    .flatMap(byWidth)
    .flatMap((like) => groupsOf(like, (line) => layerOf(first(line))))
    .map((kind) => kind.sort((a, b) => first(a).order - first(b).order))
    .sort((a, b) => b.length - a.length);
}

/** Where two boards share their rows with no gap, only their letters tell. @param {Line[]} lines */
const unpaired = (lines) =>
  first(lines).length === 10 && echoes(tilesOn(first(lines)))
    ? lines.flatMap((line) => [line.slice(0, 5), line.slice(5)])
    : lines;

/** Divide lines into boards, from the outside of the markup in. @param {Line[]} lines @returns {Line[][]} */
function partition(lines) {
  const columns = runsOf(
    lines.toSorted((a, b) => first(a).x - first(b).x),
    (run, line) => first(line).x - first(first(run)).x < first(line).width,
  );
  const parents = columns.flatMap((column) => [...new Set(column.map((line) => parentOf(first(line).slot)))]);
  // One table may hold them all, with only empty cells between.
  if (new Set(parents).size < parents.length) return columns.flatMap(apart).sort(inMarkupOrder);
  const around = commonAncestor(lines.map((line) => first(line).slot));
  const parts = groupsOf(lines, (line) =>
    lineage(first(line).slot).find((each) => parentOf(each) === around),
  );
  return parts.length > 1 && (columns.length > 1 || areBoards(parts)) ? parts.flatMap(partition) : [lines];
}

/** @param {Line[]} a @param {Line[]} b */
const inMarkupOrder = (a, b) => first(first(a)).order - first(first(b)).order;

/** A column's lines, cut wherever one is missing. @param {Line[]} column */
const apart = (column) =>
  runsOf(
    column.toSorted((a, b) => first(a).y - first(b).y),
    (run, line) => first(line).y - first(last(run)).y < 1.6 * first(line).height,
  );

/** Whether the parts of a column are boards, and not the rows or the halves of one. @param {Line[][]} parts */
function areBoards(parts) {
  const heights = new Set(parts.map(({ length }) => length));
  if (heights.size === 1 && first(parts).length >= SURELY_A_BOARD) return true;
  if (Math.max(...heights) < 2) return false;
  const [opener, other] = new Set(parts.map(openerOf));
  return Boolean(opener) && other === undefined;
}

/** The tallest board and those that take its guesses, which the examples in a game's help do not. @param {Line[][]} boards */
function playedTogether(boards) {
  if (boards.length < 2) return boards;
  const tallest = boards.reduce((a, b) => (b.length > a.length ? b : a));
  const opener = openerOf(tallest);
  // A board that the game has not opened shows no letters, may lack the row for typing, and never comes first.
  const mayBeClosed = (/** @type {Line[]} */ board) =>
    board.length >= tallest.length - 1 && (!opener || board !== first(boards));
  return boards.filter((board) => {
    const own = openerOf(board);
    return own ? own === opener : mayBeClosed(board);
  });
}

/** @param {Line[]} board */
const openerOf = (board) => wordOf(tilesOn(first(board)));

/** How many boards the markup has room for, as solved ones may be hidden. @param {Line[]} board */
function placesBeside(board) {
  const holder = commonAncestor(board.flatMap(slotsOf));
  const [name] = holder.classList;
  return name
    ? childrenOf(parentOf(holder) ?? holder).filter((each) => each.classList[0] === name).length
    : 0;
}
