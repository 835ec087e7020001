/** A game's alphabet, going by its keys. Pages often declare English whatever they are in. */

/** @import { Tile } from "./tile.js" */
import { languageOfPage } from "../../common/languages.js";
import { hasTwoIs, lowerCase } from "../../common/tiles.js";

const RIGHT_TO_LEFT = /[\p{sc=Hebrew}\p{sc=Arabic}\p{sc=Syriac}\p{sc=Thaana}]/u;
// Further languages whose games drop accents, which matters where no keyboard shows it.
const ACCENTED = ["it", "nl"];

/** @param {string} text */
export const isRightToLeft = (text) => RIGHT_TO_LEFT.test(text);

/** @typedef {ReturnType<typeof alphabetOf>} Alphabet */

/**
 * How to spell the page's letters as its word list does.
 * @param {string[]} keys The letters on the keyboard; none if there is no keyboard.
 */
export function alphabetOf(keys) {
  const declared = document.documentElement.lang.toLowerCase().split(/[-_]/)[0] ?? "";
  const dotless = keys.length ? /[ıİ]/.test(keys.join("")) : hasTwoIs(declared);
  const lower = (/** @type {string} */ text) => lowerCase(text, dotless ? "tr" : "en");
  const letters = new Set(keys.map(lower));

  /** An accented letter that has no key of its own is typed as the bare one. @param {string} letter */
  function fold(letter) {
    const bare = letter.normalize("NFD").replace("ς", "σ")[0] ?? letter;
    return !letters.has(letter) && letters.has(bare) && /[\p{sc=Latn}\p{sc=Cyrl}\p{sc=Grek}]/u.test(bare)
      ? bare
      : letter;
  }

  /** The one spelling for rows, keys and lists. @param {string} text */
  const spell = (text) => lower(text).replace(/[^\0-\x7f]/gu, fold);
  /** @type {WeakMap<Tile, Tile>} */
  const tiles = new WeakMap();

  return {
    letters,
    spell,

    /** A tile with its letter so spelt; the same one each time. @param {Tile} tile */
    spelt(tile) {
      if (tile.letter && !tiles.has(tile)) tiles.set(tile, { ...tile, letter: spell(tile.letter) });
      return tiles.get(tile) ?? tile;
    },

    /** The helper's name for the language, or nothing where it may be English. @param {string} shown Letters on the board. */
    language(shown) {
      const sample = [...letters].join("") + shown || (document.title.match(/\p{L}/gu) ?? []).join("");
      if (dotless) return "tr";
      // A game with keys for the final forms keeps them apart, so the helper must fold nothing.
      if (/\p{sc=Hebrew}/u.test(sample)) return /[ךםןףץ]/.test([...letters].join("")) ? "und" : "he";
      const keys = [...letters].join("").replace(/[a-z]/g, "");
      const description = document.querySelector("meta[name=description]")?.getAttribute("content");
      const code = languageOfPage(declared, keys, `${document.title} ${description}`);
      if (code) return letters.size ? `${code}+${keys}` : code;
      if (!letters.size && ACCENTED.includes(declared)) return declared;
      if (!letters.size && /\p{sc=Cyrillic}/u.test(sample)) return "ru";
      return /[^a-z]/i.test(sample) || !["", "en"].includes(declared) ? "und" : undefined;
    },
  };
}
