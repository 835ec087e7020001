/** The small pieces that the journal's page is made of. */

/** @import { Child } from "../panel/dom.js" */
import { element } from "../panel/dom.js";
import { capitals } from "../panel/sentences.js";

/** @param {string} name Its class. @param {string} title @param {Child[]} children */
export const card = (name, title, ...children) =>
  element("section", { class: `card ${name}` }, element("h3", {}, title), ...children);

/** @param {Child[]} children */
export const note = (...children) => element("p", { class: "notes" }, ...children);

/** Give an element the numbers that its styles draw. @param {HTMLElement} node @param {Record<string, number>} numbers */
export function sized(node, numbers) {
  for (const [name, value] of Object.entries(numbers)) node.style.setProperty(`--${name}`, String(value));
  return node;
}

/** @param {string | null} day @param {Intl.DateTimeFormatOptions} [parts] */
export const dayName = (day, parts = { day: "numeric", month: "short", year: "numeric" }) =>
  day ? new Date(day).toLocaleDateString("en-GB", { ...parts, timeZone: "UTC" }) : "No date";

/** A game's words in capitals. @param {[string, string][]} rows */
export const guessesOf = (rows) => rows.map(([guess]) => capitals(guess)).join(" ");

/**
 * A board in small. The words beside it say the same to those who cannot see it.
 * @param {[string, string][]} rows @param {number} [marked] The row to point at, from 1. It also adds the letters.
 */
export function smallBoard(rows, marked) {
  const segmenter = new Intl.Segmenter();
  const lines = rows.map(([guess, pattern], index) => {
    const letters = marked ? Array.from(segmenter.segment(capitals(guess)), ({ segment }) => segment) : [];
    const tiles = Array.from(String(pattern), (mark, place) =>
      element("i", { "data-mark": mark }, letters[place]),
    );
    return element("div", { class: index + 1 === marked && "marked" }, ...tiles);
  });
  return element("div", { class: marked ? "board lettered" : "board", "aria-hidden": "true" }, ...lines);
}
