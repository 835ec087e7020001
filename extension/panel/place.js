/** Where the panel goes: beside the game, in a strip above its keyboard, or in a corner until it starts. */

/** @import { Layout, Page } from "../pages/page.js" */

const WIDTH = 264;
const GAP = 20;
const MIN_HEIGHT = 240;
const MIN_ZOOM = 0.6;

/**
 * Keep the panel in its place. Returns a function to call when the page may have changed.
 * @param {HTMLElement} host @param {Page} page @param {AbortSignal} signal
 */
export function keepPlaced(host, page, signal) {
  let scheduled = false;
  let restore = () => {};
  /** @type {Element | undefined} */
  let watched;
  const sizes = new ResizeObserver(schedule);

  function schedule() {
    if (!scheduled) requestAnimationFrame(place);
    scheduled = true;
  }

  function place() {
    scheduled = false;
    if (signal.aborted) return;
    const layout = page.layout();
    if (layout?.board !== watched) {
      watched = layout?.board;
      sizes.disconnect();
      for (const node of [host, document.body, watched]) if (node) sizes.observe(node);
    }
    const edge = layout ? rightEdge(layout) : 0;
    const narrow = edge + WIDTH + 2 * GAP > document.documentElement.clientWidth;
    if (layout && narrow) {
      insertStrip(host, layout);
      restore = makeRoom(layout.board) ?? restore;
    } else {
      restore();
      restore = () => {};
      float(host, layout, edge);
    }
  }

  addEventListener("resize", schedule, { signal });
  addEventListener("scroll", schedule, { signal, capture: true, passive: true });
  signal.addEventListener("abort", () => {
    sizes.disconnect();
    restore();
    host.remove();
  });
  return schedule;
}

/** @param {Layout} layout */
const rightEdge = ({ board, keyboard }) =>
  Math.max(extent(board).right, keyboard ? extent(keyboard).right : 0);

/** The box around an element's content, as a wrapper may be as wide as the page. @param {Element} node */
function extent(node) {
  const own = node.getBoundingClientRect();
  if (own.width < 0.9 * innerWidth) return own;
  const leaves = [...node.querySelectorAll(":not(:has(*))")].map((leaf) => leaf.getBoundingClientRect());
  return leaves.length ? { top: own.top, right: Math.max(...leaves.map(({ right }) => right)) } : own;
}

/** @param {HTMLElement} host @param {Layout | null} layout @param {number} edge */
function float(host, layout, edge) {
  if (host.parentNode !== document.body) document.body.append(host);
  setMode(host, layout ? "beside" : "corner");
  if (!layout) return;
  const top = Math.max(GAP, Math.min(extent(layout.board).top + 10, innerHeight - MIN_HEIGHT));
  host.style.setProperty("--left", `${Math.round(edge + GAP)}px`);
  host.style.setProperty("--top", `${Math.round(top)}px`);
}

/** @param {HTMLElement} host @param {Layout} layout */
function insertStrip(host, { board, keyboard, stripBefore }) {
  const next = stripBefore ?? keyboard;
  if (next && host.nextSibling !== next) next.before(host);
  if (!next && board.nextSibling !== host) board.after(host);
  setMode(host, "strip");
}

/** @param {HTMLElement} host @param {string} mode */
function setMode(host, mode) {
  if (host.dataset.place !== mode) host.dataset.place = mode;
}

/**
 * Some games size their board once and clip it, so the strip would cut off rows. Shrink the board to
 * its frame, within reason, and return a function that undoes that.
 * @param {Element} board
 */
function makeRoom(board) {
  const frame = board.parentElement;
  if (!frame || !(board instanceof HTMLElement)) return;
  const zoomed = Number(board.style.zoom) || 1;
  const height = board.getBoundingClientRect().height / zoomed;
  if (zoomed === 1 && height <= frame.clientHeight + 1) return;
  frame.style.minHeight = `${Math.round(height * MIN_ZOOM)}px`;
  const zoom = Math.min(1, frame.clientHeight / height);
  if (Math.abs(zoom - zoomed) > 0.005) board.style.zoom = zoom.toFixed(3);
  return () => {
    board.style.zoom = "";
    frame.style.minHeight = "";
  };
}
