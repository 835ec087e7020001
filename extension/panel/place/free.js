/** Finding free space among boxes. Nothing here touches the page. */

/** @import { Box } from "./boxes.js" */
import { overlap } from "./boxes.js";

export const WIDTH = 264;
const NARROWEST = 208;
const MARGIN = 8;
const GAP = 20;
const STEP = 24;

/**
 * The columns beside a game that are wide enough for the panel, each cut to its tallest free stretch.
 * The first are clear of the keyboard's sides too, and the others end where it begins.
 * @param {Box} screen @param {Box} board @param {Box[]} obstacles @param {Box} keyboard
 * @returns {Box[]}
 */
export function columns(screen, board, obstacles, keyboard = board) {
  const game = { left: Math.min(board.left, keyboard.left), right: Math.max(board.right, keyboard.right) };
  const top = Math.max(MARGIN, Math.min(board.top + MARGIN, screen.bottom / 2));
  return [game, board].flatMap(({ left, right }) =>
    [screen.right - right, left].flatMap((room, onLeft) => {
      const width = Math.min(WIDTH, room - 2 * MARGIN);
      if (width < NARROWEST) return [];
      const gap = Math.min(GAP, room - width - MARGIN);
      const from = onLeft ? left - gap - width : right + gap;
      return tallestStretch(
        { left: from, top, right: from + width, bottom: screen.bottom - MARGIN },
        obstacles,
      );
    }),
  );
}

/** @param {Box} column @param {Box[]} obstacles @returns {Box} */
function tallestStretch(column, obstacles) {
  const inTheWay = obstacles.filter((box) => overlap(box, column) > 0).sort((a, b) => a.top - b.top);
  let tallest = { ...column, bottom: column.top };
  let { top } = column;
  for (const box of [...inTheWay, { top: column.bottom + MARGIN, bottom: 0 }]) {
    const bottom = box.top - MARGIN;
    if (bottom - top > tallest.bottom - tallest.top) tallest = { ...column, top, bottom };
    top = Math.max(top, box.bottom + MARGIN);
  }
  return tallest;
}

/**
 * The place along the screen's sides where a box of this size hides least, corners first. A control
 * counts for more than any amount of text.
 * @param {Box} screen @param {{width: number, height: number}} size @param {Box[]} controls @param {Box[]} texts
 */
export function emptiestSpot(screen, { width, height }, controls, texts) {
  const lowest = Math.max(MARGIN, screen.bottom - height - MARGIN);
  const tops = [lowest, MARGIN];
  for (let top = lowest - STEP; top > MARGIN; top -= STEP) tops.push(top);
  const spots = tops.flatMap((top) =>
    [screen.right - width - MARGIN, MARGIN].map((left) => {
      const box = { left, top, right: left + width, bottom: top + height };
      const hidden = (/** @type {Box[]} */ boxes) =>
        boxes.reduce((sum, other) => sum + overlap(box, other), 0);
      return { ...box, hides: hidden(controls) * width * height + hidden(texts) };
    }),
  );
  return spots.reduce((best, spot) => (spot.hides < best.hides ? spot : best));
}
