import assert from "node:assert/strict";
import { test } from "node:test";
import { describe, queryOf, seal, setupOf, unseal } from "../../extension/app/setup.js";

test("an address has one spelling, whatever its order and extras", () => {
  const setup = setupOf("?seed=a+b&utm=x&hard=True&length=6");
  assert.deepEqual(setup, { length: 6, hard: true, seed: "a b" });
  assert.equal(queryOf(setup), "length=6&hard=1&seed=a+b");
  assert.equal(queryOf({ hard: false, seed: "" }), "seed=");
});

test("a sealed word comes back, and does not show its repeated letters", () => {
  for (const word of ["geese", "ピカチュウ"]) assert.equal(unseal(seal(word)), word);
  assert.equal(new Set(seal("aaaaa").slice(2).match(/../g)).size, 5);
});

test("a game is named by what sets it apart", () => {
  assert.equal(describe({ game: "english", length: 6, boards: 4 }), "4 boards · 6 letters");
  assert.equal(describe({ date: "2024-03-01" }), "1 Mar 2024");
});
