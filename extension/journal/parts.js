/** The small pieces that the journal's page is made of. */

/** @import { Child } from "../common/dom.js" */
import { element } from "../common/dom.js";
import { capitals, tilesOf } from "../common/tiles.js";

/** @param {string} name Its class. @param {string} title @param {Child[]} children */
export const card = (name, title, ...children) =>
  element("section", { class: `card ${name}` }, element("h3", {}, title), ...children);

/** @param {Child[]} children */
export const note = (...children) => element("p", { class: "notes" }, ...children);

/** A game's words in capitals. @param {[string, string][]} rows */
export const guessesOf = (rows) => rows.map(([guess]) => capitals(guess)).join(" ");

/**
 * A board in small. The words beside it say the same to those who cannot see it.
 * @param {[string, string][]} rows @param {number} [marked] The row to point at, from 1. It also adds the letters.
 */
export function smallBoard(rows, marked) {
  const lines = rows.map(([guess, patterns], index) => {
    const letters = marked ? tilesOf(capitals(guess)) : [];
    // A game of several boards has their patterns side by side, and is shown by its first.
    const [pattern = ""] = String(patterns).split("/");
    const tiles = Array.from(pattern, (mark, place) =>
      element("span", { class: `tile ${mark}` }, letters[place]),
    );
    return pattern && element("div", { class: index + 1 === marked && "marked" }, ...tiles);
  });
  return element("div", { class: marked ? "board lettered" : "board", "aria-hidden": "true" }, ...lines);
}
