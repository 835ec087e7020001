import assert from "node:assert/strict";
import { test } from "node:test";
import { placeOf } from "../../extension/adapters/events.js";
import { typeWord } from "../../extension/adapters/typing.js";
import { tilesOf } from "../../extension/common/tiles.js";

/** A row, and a way to type into it that knows only some letters. */
function row(typed, letters = /./) {
  const state = { typed };
  const way = (key) => {
    if (key === "Backspace") state.typed = state.typed.slice(0, -1);
    else if (letters.test(key)) state.typed += key;
  };
  return { typed: () => state.typed, way };
}

test("a letter and its marks are one tile", () => {
  assert.deepEqual(tilesOf("cafe\u0301"), ["c", "a", "f", "e\u0301"]);
});

test("a key has the code of its place in its usual layout", () => {
  assert.deepEqual(placeOf("a"), { code: "KeyA", keyCode: 65 });
  assert.deepEqual(placeOf("я"), { code: "KeyZ", keyCode: 90 });
  assert.deepEqual(placeOf("ж"), { code: "Semicolon", keyCode: 186 });
  assert.deepEqual(placeOf("ş"), { code: "", keyCode: 0 });
});

test("a word replaces what the row held", async () => {
  const { typed, way } = row("cr");
  assert.ok(await typeWord("later", { typed, ways: [way] }));
  assert.equal(typed(), "later");
});

test("the way that worked is tried first the next time", async () => {
  const { typed, way } = row("");
  const ways = [() => {}, way];
  assert.ok(await typeWord("later", { typed, ways }));
  assert.equal(ways[0], way);
});

test("a letter that the game does not take leaves the row as it was", async () => {
  const { typed, way } = row("cr", /[a-s]/);
  assert.equal(await typeWord("later", { typed, ways: [way] }), false);
  assert.equal(typed(), "cr");
});

test("a letter that went into a row that cannot be seen is taken back", async () => {
  const { typed, way } = row("");
  assert.equal(await typeWord("later", { typed: () => "", ways: [way, way] }), false);
  assert.equal(typed(), "");
});
