/**
 * Where the panel goes, by preference: in the dock of a page that has one, beside the game, in a strip
 * above its keyboard, or in whichever corner hides least. It scrolls within the room that it gets.
 */

/** @import { Layout } from "../../adapters/page.js" */
/** @import { View } from "../view.js" */
/** @import { Box } from "./boxes.js" */
import { controlBoxes, extent, textBoxes, windowBox } from "./boxes.js";
import { columns, emptiestSpot, WIDTH } from "./free.js";
import { fitStrip } from "./strip.js";

/**
 * @typedef {object} Situation
 * @property {Layout | null} layout
 * @property {number} [rows] Of the board, if there is only one.
 * @property {boolean} opened The player has opened the panel, so it must not fold itself away.
 */

// The heights that the card needs, in full and in its compact form.
const TALL = 220;
const LOW = 76;
const SETTLING_MS = 200;

/**
 * Keep the panel in its place. Returns a function to call when the page may have changed.
 * @param {View} view @param {() => Situation} situation @param {AbortSignal} signal
 */
export function keepPlaced(view, situation, signal) {
  const { host } = view;
  const sizes = new ResizeObserver(schedule);
  let scheduled = false;
  let settling = 0;
  /** @type {Element | undefined} */
  let watched;
  /** The last trial of a strip, which stands while the sizes do. `undo` is null if it did not fit. */
  let trial = { sizes: "", undo: /** @type {(() => void) | null} */ (null) };

  function schedule() {
    if (!scheduled) requestAnimationFrame(place);
    scheduled = true;
  }

  function place() {
    scheduled = false;
    // Moving the host would take an open dialog out of the top layer.
    if (signal.aborted || host.hidden || settling || (view.modal && host.isConnected)) return;
    const { layout, rows, opened } = situation();
    if (layout?.board !== watched || !host.isConnected) {
      watched = layout?.board;
      trial.sizes = "";
      sizes.disconnect();
      for (const node of [host, document.body, watched]) if (node) sizes.observe(node);
    }
    if (trial.undo && layout && trial.sizes === sizesOf(layout, host)) return;
    view.keepingState(() => {
      trial.undo?.();
      trial.undo = null;
      if (layout?.dock) return dock(layout.dock);
      if (!layout || !atGame(layout, rows)) inCorner(layout, opened);
    });
  }

  /** @param {Element} parent */
  function dock(parent) {
    if (host.parentNode !== parent) parent.append(host);
    wear("dock", "full");
  }

  /** @param {Layout} layout @param {number} [rows] @returns {boolean} Whether there was room. */
  function atGame(layout, rows) {
    if (host.dataset.place === "strip") wear("corner", "compact"); // Out of the flow, to see the page as it is.
    const keys = layout.keyboard ? extent(layout.keyboard) : undefined;
    const free = columns(
      windowBox(),
      extent(layout.board),
      [...controlBoxes(host, layout.board), ...(keys ? [keys] : [])],
      keys,
    );
    const beside = (/** @type {number} */ height, /** @type {string} */ form) => {
      const column = free.find(({ top, bottom }) => bottom - top >= height);
      if (column) float("beside", form, column);
      return Boolean(column);
    };
    return beside(TALL, "full") || inStrip(layout, rows) || beside(LOW, "compact");
  }

  /** @param {Layout} layout @param {number} [rows] */
  function inStrip(layout, rows) {
    if (trial.sizes === sizesOf(layout)) return false;
    const { scrollX, scrollY } = window;
    wear("strip", "compact");
    const undo = fitStrip(host, layout, rows);
    if (!undo) wear("corner", "compact");
    scrollTo({ left: scrollX, top: scrollY, behavior: "instant" }); // The trials may have shortened the page.
    trial = { sizes: undo ? sizesOf(layout, host) : sizesOf(layout), undo };
    return undo !== null;
  }

  /** The card takes smaller forms until one hides nothing. @param {Layout | null} layout @param {boolean} opened */
  function inCorner(layout, opened) {
    const screen = windowBox();
    const controls = [...controlBoxes(host), ...(layout ? [extent(layout.board)] : [])];
    const texts = opened ? [] : textBoxes(host);
    const forms = layout ? ["compact"] : ["full", "slim"];
    for (const form of opened ? forms : [...forms, "folded"]) {
      float("corner", form, { left: 0, top: 0, right: WIDTH, bottom: layout ? TALL : screen.bottom - 16 });
      const spot = emptiestSpot(screen, host.getBoundingClientRect(), controls, texts);
      setLengths({ left: spot.left, top: spot.top });
      if (!spot.hides) return;
    }
  }

  /** @param {string} name @param {string} form @param {Box} box */
  function float(name, form, { left, top, right, bottom }) {
    if (host.parentNode !== document.body) document.body.append(host);
    wear(name, form);
    setLengths({ left, top, width: right - left, room: bottom - top });
  }

  /** @param {Record<string, number>} lengths */
  function setLengths(lengths) {
    for (const [name, px] of Object.entries(lengths))
      host.style.setProperty(`--${name}`, `${Math.round(px)}px`);
  }

  /** @param {string} place @param {string} form */
  function wear(place, form) {
    Object.assign(host.dataset, { place, form });
  }

  /**
   * A game that sizes its board to the window must not count the strip in, so that steps out for a
   * moment. The game may have heard of the resize first, and is told again.
   * @param {Event} event
   */
  function resized({ isTrusted }) {
    if (!isTrusted) return;
    trial.sizes = "";
    if (!trial.undo) return schedule();
    host.style.setProperty("--trial", "0px");
    dispatchEvent(new Event("resize"));
    clearTimeout(settling);
    settling = setTimeout(() => {
      settling = 0;
      host.style.removeProperty("--trial");
      place();
    }, SETTLING_MS);
  }

  const first = { signal, capture: true, passive: true };
  addEventListener("resize", resized, first);
  for (const type of ["scroll", "animationend", "transitionend"]) addEventListener(type, schedule, first);
  signal.addEventListener("abort", () => {
    sizes.disconnect();
    trial.undo?.();
    host.remove();
  });
  return schedule;
}

/** @param {Layout} layout @param {Element} [host] */
function sizesOf({ board, keyboard }, host) {
  const boxes = [board, keyboard, host].map((node) => node?.getBoundingClientRect());
  return [innerWidth, innerHeight, ...boxes.flatMap((box) => [box?.width, box?.height])]
    .map((px) => Math.round(px ?? 0))
    .join();
}
