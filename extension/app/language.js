/** The choice of a language on our page, and of which of its letters have keys. */

import { element } from "../common/dom.js";
import { builtIn, LANGUAGES } from "../common/languages.js";
import { place } from "./memory.js";

const OWN_KEYS = "Accented letters have keys";
/** @type {Record<string, Record<string, string>>} Each language's tags, the usual one first. */
export const WAYS = {
  es: { es: "Ignored, but Ñ has a key", "es-accents": OWN_KEYS, "es-plain": "Ignored, and Ñ is typed as N" },
  fr: { fr: "Ignored: É is typed as E", "fr-accents": OWN_KEYS },
  de: {
    de: "Ä, Ö, Ü and ß have keys",
    "de-ss": "Ä, Ö and Ü have keys; ß is SS",
    "de-plain": "Spelt out: AE, OE, UE and SS",
  },
  pt: { pt: "Ignored: Ç is typed as C", "pt-accents": OWN_KEYS },
};

/** An option for each built-in language, the browser's first. */
export function languageOptions() {
  const own = builtIn(navigator.language);
  return Object.entries(LANGUAGES)
    .sort(([one], [other]) => Number(other === own) - Number(one === own))
    .map(([value, { name }]) => element("option", { value }, name));
}

/** The tag of the language that the player last chose; empty for English, or if they never did. */
export async function chosenLanguage() {
  const { language } = (await place.load()).value;
  return builtIn(language) ? language : "";
}

/** The same, but the browser's language until the player has chosen. */
export async function suggestedLanguage() {
  const { language } = (await place.load()).value;
  return language ? chosenLanguage() : (builtIn(navigator.language) ?? "");
}

/** @param {string} [game] The game that the player has just picked. */
export const rememberLanguage = (game) => place.save({ language: builtIn(game) ? game : "en" });

/**
 * Show a tag in a select of English and `languageOptions`. Its language's option then stands for the
 * whole tag, so that a player's way of typing is kept.
 * @param {HTMLSelectElement} select @param {string} tag
 */
export function showLanguage(select, tag) {
  select.replaceChildren(element("option", { value: "" }, "English"), ...languageOptions());
  for (const option of select.options) if (option.value === builtIn(tag)) option.value = tag;
  select.value = builtIn(tag) ? tag : "";
}
