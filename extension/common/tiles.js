/** Words as tiles: their letters, their case, and the names of their colours. */

/** @type {Record<string, string>} What each mark of a pattern means. */
export const MARKS = { G: "in place", Y: "elsewhere", B: "not in the word" };

const segmenter = new Intl.Segmenter();

/** A word's letters as a player sees them. Plain ones skip the slow segmenter. @param {string} word */
export const tilesOf = (word) =>
  /^[a-z]*$/i.test(word) ? [...word] : Array.from(segmenter.segment(word), ({ segment }) => segment);

/** Whether a language tells a dotted I from a dotless one. @param {string} [lang] */
export const hasTwoIs = (lang) => /^(tr|az)\b/.test(lang ?? "");

/** @type {Map<string, string>} How the words of the replies so far are spelt, by language and typed word. */
const spellings = new Map();

/** @param {Record<string, unknown>} words A reply's `spellings`. @param {string} lang */
export function learnSpellings(words, lang) {
  for (const [typed, spelt] of Object.entries(words)) spellings.set(`${lang} ${typed}`, String(spelt));
}

/**
 * A word in capitals, with its accents if a reply has told them. ß stays, as it has no one-letter capital.
 * @param {string} word @param {string} [lang]
 */
export const capitals = (word, lang) =>
  (spellings.get(`${lang} ${word}`) ?? String(word))
    .replaceAll("i", hasTwoIs(lang) ? "İ" : "I")
    .replace(/[^ß]+/gu, (part) => part.toUpperCase());

/** A word in small letters, as requests have it. @param {string} word @param {string} [lang] */
export const lowerCase = (word, lang) => word.normalize().toLocaleLowerCase(hasTwoIs(lang) ? "tr" : "en");
