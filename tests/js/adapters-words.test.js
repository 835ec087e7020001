import assert from "node:assert/strict";
import { test } from "node:test";
import { listsIn } from "../../extension/adapters/general/lists.js";
import { chooseWords } from "../../extension/adapters/general/words.js";

// Browsers have this, and Node 20 does not.
Map.groupBy ??= (values, key) =>
  [...values].reduce((map, value) => map.set(key(value), [...(map.get(key(value)) ?? []), value]), new Map());

/** Every word with one letter from each group, in order. */
const spelt = (...groups) =>
  groups.reduce((words, group) => words.flatMap((word) => [...group].map((letter) => word + letter)), [""]);

const WORDS = spelt("bcdfg", "aeiou", "lmnrs", "aeio", "st");
const ANSWERS = WORDS.filter((_, at) => at % 7 === 0);
const FOREIGN = [...spelt("hjkv", "wxy", "pqz", "kvwy", "hjz"), ...WORDS.slice(0, 20)];
const ALPHABET = { spell: (text) => text.toLowerCase(), letters: new Set() };

test("a list is found by its shape, and loses its order", () => {
  const backwards = WORDS.toReversed();
  for (const text of [JSON.stringify(backwards), `"${backwards.join(" ")}"`, backwards.join("\r\n")])
    assert.deepEqual(listsIn(text), [WORDS]);
});

test("a few words, or words that repeat as prose does, are no list", () => {
  assert.deepEqual(listsIn(JSON.stringify(WORDS.slice(0, 7))), []);
  assert.deepEqual(listsIn("the cat sat on the mat ".repeat(20)), []);
});

test("a shorter list is the answers, whether within the longer or apart from it", () => {
  for (const others of [WORDS, WORDS.filter((word) => !ANSWERS.includes(word))])
    assert.deepEqual(chooseWords([ANSWERS, others], 5, ALPHABET, []), { accepted: WORDS, listed: ANSWERS });
});

test("of two languages neither is taken, until a played word tells them apart", () => {
  assert.equal(chooseWords([WORDS, FOREIGN], 5, ALPHABET, []), null);
  assert.deepEqual(chooseWords([WORDS, FOREIGN], 5, ALPHABET, [WORDS[500]]).accepted, WORDS);
});
