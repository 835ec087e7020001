import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { count, decimal, percent } from "../../extension/common/numbers.js";

test("numbers have fixed decimals and grouped thousands", () => {
  assert.deepEqual(
    [decimal(3.456, 2), decimal(3, 1), count(14855), count(61.7)],
    ["3.46", "3.0", "14,855", "62"],
  );
});

test("a noun agrees with its number", () => {
  assert.deepEqual(
    [count(1, "word"), count(0, "word"), count(2, "guess", "guesses")],
    ["1 word", "0 words", "2 guesses"],
  );
});

test("a figure that is missing is a dash", () => {
  assert.deepEqual([decimal(null, 2), count(undefined), percent("1")], ["–", "–", "–"]);
});

test("a percentage is written as in Python", () => {
  const cases = JSON.parse(readFileSync(new URL("../cases/percentages.json", import.meta.url)));
  for (const [chance, written] of cases) assert.equal(percent(chance), written);
});
