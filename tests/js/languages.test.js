import assert from "node:assert/strict";
import test from "node:test";
import { languageOfPage } from "../../extension/common/languages.js";
import { capitals } from "../../extension/common/tiles.js";
import { namingWords } from "../../extension/link/words.js";

test("a page's language is the declared one, unless that is English or its keys say otherwise", () => {
  const pages = [
    ["pt", "", "Termo", "pt"],
    ["en", "", "Guess the word", undefined],
    ["en", "ñ", "", "es"],
    ["", "üöä", "", "de"],
    ["en", "", "Le Mot du jour", "fr"],
    ["en", "", "Adivina la palabra", "es"],
    ["en", "åäö", "", undefined],
    ["en", "äö", "", undefined],
    ["en", "õäöüšž", "", undefined],
    ["gl", "ñ", "", undefined],
    ["de", "йцукен", "", undefined],
  ];
  for (const [declared, keys, title, code] of pages)
    assert.equal(languageOfPage(declared, keys, title), code, `${declared} ${keys} ${title}`);
});

test("a word is shown as a reply in its language spelt it", async () => {
  const ask = namingWords(async () => ({ word: "arbol", spellings: { arbol: "árbol" } }));
  await ask({ type: "hint", game: "es" });
  assert.deepEqual([capitals("arbol", "es"), capitals("arbol", "en")], ["ÁRBOL", "ARBOL"]);
});
