/** How good the player's opening is, shown under its field. */

/** @import { Options } from "../settings/options.js" */
import { element, fill } from "../common/dom.js";
import { capitals, tilesOf } from "../common/tiles.js";
import { explain } from "../link/faults.js";
import { askBackground } from "../link/relay.js";

let latest = 0;

/** @param {Element} box @param {Options} options */
export async function showOpening(box, options) {
  const mine = ++latest;
  // A note on another word must not stand while the helper thinks.
  const subject = JSON.stringify([options.opening, options.hard, options.everyday]);
  if (box.getAttribute("data-subject") !== subject) fill(box);
  box.setAttribute("data-subject", subject);
  const notes = await Promise.all(options.opening.map((word, index) => noteOn(word, index === 0, options)));
  const distinct = new Map(notes.filter((note) => note !== null));
  if (mine === latest) fill(box, ...[...distinct].map(([text, look]) => element("p", { class: look }, text)));
}

/**
 * Only the first word is ranked, as the worth of the others depends on it.
 * @param {string} word @param {boolean} first @param {Options} options
 * @returns {Promise<[text: string, look: string] | null>}
 */
async function noteOn(word, first, { hard, everyday }) {
  // Only English lists are built in; a word in other letters is for a site's own list.
  if (!/^[a-z]+$/i.test(word)) return null;
  const game = { length: tilesOf(word).length, hard: hard === "on", everyday };
  const { error, legal } = await askBackground({ type: "check", word, ...game });
  if (error) return [`The opening could not be checked. ${explain(error).text}`, "cautions"];
  if (!legal) {
    return [
      `${capitals(word)} is not in the English word list. A game that does not accept it passes it over.`,
      "cautions",
    ];
  }
  const rank = first && (await askBackground({ type: "rank", openers: [word], ...game })).openers?.[0];
  return rank ? [String(rank.text), "notes"] : null;
}
