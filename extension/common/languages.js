/** The languages beside English that have a built-in list. A tag also says which letters have keys. */

/**
 * @typedef {object} Language
 * @property {string} name
 * @property {string} letters Those beyond a to z.
 * @property {RegExp} telling Keys that the other three have no use for.
 * @property {RegExp} word Its word for "word", as a game's title has it.
 */

/** @type {Record<string, Language>} */
export const LANGUAGES = {
  es: { name: "Spanish", letters: "áéíñóúü", telling: /ñ/, word: /\bpalabras?\b/i },
  fr: { name: "French", letters: "àâäçéèêëîïôöùûüÿœæ", telling: /è.*ê|ê.*è/, word: /\b(le|du) mot\b/i },
  de: { name: "German", letters: "äöüß", telling: /ß|ä.*ü|ü.*ä/, word: /\bw(ort|örter)/i },
  pt: { name: "Portuguese", letters: "áàâãçéêíóôõúü", telling: /ã/, word: /\bpalavras?\b/i },
};

/** The language of a tag such as "pt-BR" or "de-plain", if it is one of these. @param {string} [tag] */
export function builtIn(tag = "") {
  const [code = ""] = tag.toLowerCase().split(/[-_+]/);
  return Object.hasOwn(LANGUAGES, code) ? code : undefined;
}

/** "Spanish" for "es-accents". @param {string} [tag] */
export const nameOf = (tag) => LANGUAGES[builtIn(tag) ?? ""]?.name;

/**
 * Which of them a page is in, if any. Pages often declare English whatever they are in.
 * @param {string} declared @param {string} keys Its keys beyond a to z. @param {string} title
 */
export function languageOfPage(declared, keys, title) {
  const possible = Object.entries(LANGUAGES).filter(([, { letters }]) =>
    [...keys].every((key) => letters.includes(key)),
  );
  const found = ["", "en"].includes(declared)
    ? possible.find(([, { telling, word }]) => telling.test(keys) || word.test(title))
    : possible.find(([code]) => code === declared);
  return found?.[0];
}
