/** Correcting the letters of rows that were read from a picture. Their colours change by a tap. */

/** @import { Played, Spot } from "./game.js" */
/** @import { Solve } from "./solve.js" */
import { element, fill, part } from "../common/dom.js";
import { capitals, lowerCase, tilesOf } from "../common/tiles.js";
import { isHidden } from "./solve.js";

const dialog = part("#words", HTMLDialogElement);
const fault = part("#words [role=alert]", HTMLElement);

/** Let the player retype any row's word, or empty it to remove the row. @param {Solve} game */
export function editWords(game) {
  const { length, alphabet, folds, lang } = game.rules;
  const { played, unsure } = game.state;
  const inputs = played.map(([guess]) =>
    element("input", {
      type: "text",
      value: isHidden(guess) ? "" : capitals(guess, lang),
      autocomplete: "off",
      autocapitalize: "characters",
      spellcheck: "false",
    }),
  );
  const labels = inputs.map((input, row) => element("label", {}, `Row ${row + 1}`, input));
  fill(part("#words .rows", HTMLElement), ...labels);
  fill(fault);
  part("#words form", HTMLFormElement).onsubmit = (event) => {
    const typed = (/** @type {string} */ tile) => tilesOf(folds[tile] ?? tile);
    const words = inputs.map(({ value }) => tilesOf(lowerCase(value.trim(), lang)).flatMap(typed));
    const isWord = (/** @type {string[]} */ tiles) =>
      tiles.length === length && tiles.every((tile) => alphabet.includes(tile));
    const bad = words.findIndex((tiles) => tiles.length && !isWord(tiles));
    if (bad < 0) return game.take(corrected(played, unsure, words));
    event.preventDefault();
    return fill(fault, `Row ${bad + 1} needs ${length} of this game’s letters.`);
  };
  dialog.showModal();
  inputs[unsure[0]?.[1] ?? 0]?.focus();
}

/**
 * The rows with these words. A retyped letter is in no doubt, but a hidden row still needs its colours.
 * @param {Played[]} played @param {Spot[]} unsure @param {string[][]} words
 */
function corrected(played, unsure, words) {
  const kept = played.map((_, row) => row).filter((row) => words[row]?.length);
  /** @param {Spot} spot */
  function stays([, row, at]) {
    const guess = played[row]?.[0] ?? "";
    return kept.includes(row) && (isHidden(guess) || tilesOf(guess)[at] === words[row]?.[at]);
  }
  return {
    played: kept.map((row) => /** @type {Played} */ ([words[row]?.join(""), played[row]?.[1]])),
    unsure: unsure
      .filter(stays)
      .map(([board, row, at]) => /** @type {Spot} */ ([board, kept.indexOf(row), at])),
  };
}
