/** What the helper makes of the player's opening, shown under its field. */

/** @import { Options } from "../settings/options.js" */
import { askBackground } from "../link/relay.js";
import { tilesOf } from "../pages/typing.js";
import { element, fill } from "../panel/dom.js";
import { capitals, explain } from "../panel/sentences.js";

let latest = 0;

/** @param {Element} box @param {Options} options */
export async function showOpening(box, { opening }) {
  const mine = ++latest;
  const notes = await Promise.all(opening.map(noteOn));
  if (mine === latest)
    fill(box, ...[...new Set(notes)].map((note) => note && element("p", { class: "cautions" }, note)));
}

/** @param {string} word */
async function noteOn(word) {
  // Only English lists are built in; a word in other letters is for a site's own list.
  if (!/^[a-z]+$/i.test(word)) return "";
  const { error, legal } = await askBackground({
    type: "check",
    word,
    length: tilesOf(word).length,
    date: null,
  });
  if (error) return `The opening could not be checked. ${explain(error).text}`;
  return legal
    ? ""
    : `${capitals(word)} is not in the English word list. A game that does not accept it passes it over.`;
}
