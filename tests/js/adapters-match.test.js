import assert from "node:assert/strict";
import { test } from "node:test";
import { withoutGhosts } from "../../extension/adapters/general/ghosts.js";
import { withVanished } from "../../extension/adapters/general/match.js";

const [WHITE, BLACK, PALE, GREEN] = [
  [255, 255, 255, 1],
  [0, 0, 0, 1],
  [190, 190, 190, 1],
  [106, 170, 100, 1],
];

/** Capitals are typed or green, and small letters are faint. */
const line = (text, fill = WHITE) =>
  [...text].map((letter) => ({
    letter: letter.trim().toLowerCase(),
    fill,
    ink: /[A-Z]/.test(letter) ? BLACK : PALE,
  }));
const current = (text) =>
  withoutGhosts([line("CAT", GREEN), line(text)])[1]
    .map(({ letter }) => letter || " ")
    .join("");

test("faint letters that were green are ghosts, and typed ones are not", () => {
  assert.equal(current("Cat"), "c  ");
  assert.equal(current("cat"), "   ");
  assert.equal(current("CAT"), "cat");
});

test("where typed letters are faint too, only one after a gap is a ghost", () => {
  assert.equal(current("bat"), "bat");
  assert.equal(current("b t"), "b  ");
});

const BEFORE = { guesses: ["cat"], columns: [["GGG"], ["BYB"], ["BBG"]] };

test("a board that vanishes was solved, earlier or by the latest guess", () => {
  const columns = withVanished(BEFORE, { guesses: ["cat", "elm"], columns: [["BBG", "BYB"]] });
  assert.deepEqual(columns, [
    ["GGG", null],
    ["BYB", "GGG"],
    ["BBG", "BYB"],
  ]);
});

test("nothing is made up for another game, or when it is not known which guess won", () => {
  for (const guesses of [["dog"], ["cat", "elm", "owl"]]) {
    const columns = [guesses.map(() => "BBG")];
    assert.equal(withVanished(BEFORE, { guesses, columns }), columns);
  }
});
