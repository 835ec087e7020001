/**
 * The strip between board and keyboard. No page says how much room it can spare, so that is found by
 * trial: the tallest strip with which the board is still whole and the keyboard has not moved out of sight.
 */

/** @import { Layout } from "../../adapters/page.js" */
import { lineage } from "../../adapters/general/tree.js";
import { controlBoxes, textBoxes } from "./boxes.js";

// However much the strip has to show, a board keeps this share of its height, and its rows at least this far apart.
const SHARE = 0.6;
const ROW_PX = 30;
// Borders round down under a zoom, and a keyboard may lose its padding.
const SLACK = 0.95;
const LOWEST_STRIP = 84;
const NARROWEST_STRIP = 280;
const STEPS = 31;

/**
 * Put the strip in and make room for it. Returns a function that gives the board its size back, or null
 * if there is no room.
 * @param {HTMLElement} host @param {Layout} layout @param {number} [rows] Unknown for several boards.
 */
export function fitStrip(host, layout, rows) {
  for (const [side, node] of slots(layout)) {
    if (host[side === "before" ? "nextSibling" : "previousSibling"] !== node) node[side](host);
    const undo = makeRoom(host, layout, rows);
    if (undo) return undo;
  }
  return null;
}

/**
 * Where a strip could go. A keyboard may be in a wrapper that is fixed in size or place.
 * @param {Layout} layout @returns {["before" | "after", Element][]}
 */
function slots({ board, keyboard, stripBefore }) {
  const [aroundBoard, aroundKeys] = [lineage(board), lineage(keyboard)];
  const wrapper = aroundKeys.slice(1).findLast((node) => !aroundBoard.includes(node));
  /** @type {["before" | "after", Element | null | undefined][]} */
  const all = [
    ["before", stripBefore ?? keyboard],
    ["before", wrapper],
    ["after", board],
  ];
  return all.flatMap(([side, node]) => (node ? [[side, node]] : []));
}

/** @param {HTMLElement} host @param {Layout} layout @param {number} [rows] */
function makeRoom(host, { board, keyboard }, rows) {
  const style = board instanceof HTMLElement ? board.style : null;
  const zoom = (/** @type {number} */ scale) => style?.setProperty("zoom", scale < 1 ? scale.toFixed(3) : "");
  const stretch = (/** @type {number} */ height) => host.style.setProperty("--trial", `${height}px`);

  if (host.getBoundingClientRect().width < NARROWEST_STRIP) return null;
  stretch(0);
  const before = look(board, keyboard);
  // The board may rise into empty space, but not into what stands above it.
  const above = [...controlBoxes(host, board), ...textBoxes(host, board)].filter(
    ({ bottom }) => bottom <= before.top,
  );
  const ceiling = Math.min(before.top, Math.max(0, ...above.map(({ bottom }) => bottom)));
  // A board that scrolls, or holds several, keeps its size and shows less of itself.
  const zooms = rows !== undefined && !before.scrolls;
  const smallest = zooms ? Math.min(1, Math.max(before.seen * SHARE, rows * ROW_PX) / before.height) : 1;

  /** @param {number} scale @param {number} height */
  function fits(scale, height) {
    zoom(scale);
    stretch(height);
    const now = look(board, keyboard);
    const strip = host.getBoundingClientRect();
    const needed = zooms ? Math.max(now.height, before.height * scale * SLACK) : before.seen * SHARE;
    if (now.seen < needed - 2 || now.top < ceiling - 1 || strip.top < now.bottom - 1) return false;
    if (!now.keys || !before.keys) return true;
    const inSight = now.keys.bottom <= Math.max(innerHeight, before.keys.bottom) + 1;
    return inSight && now.keys.height >= before.keys.height * SLACK && strip.bottom <= now.keys.top + 1;
  }

  const room = greatest(innerHeight, (height) => fits(smallest, height));
  host.style.removeProperty("--trial");
  host.style.setProperty("--room", `${room}px`);
  const { height } = host.getBoundingClientRect();
  const scaleAt = (/** @type {number} */ step) => smallest + ((1 - smallest) * step) / STEPS;
  zoom(room < LOWEST_STRIP ? 1 : scaleAt(greatest(STEPS, (step) => fits(scaleAt(step), height))));
  host.style.removeProperty("--trial");
  return room < LOWEST_STRIP ? null : () => zoom(1);
}

/** Where the game is, and how much of the board's height its frames let through. @param {Element} board @param {Element | null} keyboard */
function look(board, keyboard) {
  const own = board.getBoundingClientRect();
  let { top, bottom } = own;
  let scrolls = false;
  for (let frame = board.parentElement; frame && frame !== document.body; frame = frame.parentElement) {
    const { overflowY } = getComputedStyle(frame);
    if (overflowY === "visible") continue;
    const box = frame.getBoundingClientRect();
    scrolls ||= /auto|scroll/.test(overflowY) && box.height < own.height;
    [top, bottom] = [Math.max(top, box.top), Math.min(bottom, box.bottom)];
  }
  return {
    top,
    bottom,
    scrolls,
    height: own.height,
    seen: bottom - top,
    keys: keyboard?.getBoundingClientRect(),
  };
}

/** The greatest whole number up to a limit that fits, or 0. @param {number} limit @param {(value: number) => boolean} fits */
function greatest(limit, fits) {
  let [low, high] = [0, limit + 1];
  while (high - low > 1) {
    const middle = Math.floor((low + high) / 2);
    if (fits(middle)) low = middle;
    else high = middle;
  }
  return low;
}
