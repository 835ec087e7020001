import assert from "node:assert/strict";
import { test } from "node:test";
import { alike, familyOf, over, parseColour } from "../../extension/adapters/general/colour.js";
import { markNamed } from "../../extension/adapters/general/names.js";
import { interpret } from "../../extension/adapters/general/palette.js";

const WHITE = [255, 255, 255, 1];
const COLOURS = {
  green: [106, 170, 100, 1],
  yellow: [201, 180, 88, 1],
  grey: [120, 124, 126, 1],
  orange: [245, 121, 58, 1],
  blue: [133, 192, 249, 1],
  purple: [170, 51, 255, 1],
  red: [221, 51, 51, 1],
};
const SETTING = { backdrop: WHITE, contrast: false, styled: () => new Set(["green"]) };

/** A row of clues from a word and the names of its colours. */
const row = (word, colours, marks = "") =>
  colours.split(" ").map((name, at) => ({ letter: word[at], colour: COLOURS[name], named: marks[at] ?? "" }));

test("a colour has the name that a player would give it", () => {
  for (const [name, colour] of Object.entries(COLOURS)) assert.equal(familyOf(colour), name);
  assert.equal(familyOf([30, 42, 90, 1]), "grey", "navy");
  assert.equal(familyOf([191, 232, 197, 1]), "green", "a pastel");
});

test("a translucent colour is mixed with what is under it", () => {
  assert.deepEqual(over(parseColour("rgba(0, 0, 0, 0.5)"), WHITE), [127.5, 127.5, 127.5, 1]);
});

test("colours are alike unless a player could tell them apart", () => {
  assert.ok(alike(COLOURS.green, [107, 171, 100, 1]));
  assert.ok(!alike(COLOURS.green, COLOURS.yellow));
});

test("markup names a state only in words with one meaning", () => {
  const names = {
    "tile correct": "G",
    "present in another position": "Y",
    "right letter, wrong spot": "Y",
    semiCorrect: "Y",
    "not in the word": "B",
    "not correct": "",
    wrong: "",
    "correct / absent": "",
  };
  for (const [name, mark] of Object.entries(names)) assert.equal(markNamed(name), mark, name);
});

test("the usual and the high-contrast colours are read by custom", () => {
  for (const colours of ["green yellow grey", "orange blue grey"])
    assert.deepEqual(interpret([[row("cat", colours)]], SETTING), { patterns: [["GYB"]], sure: true });
});

test("colours with no custom are sure only with labels", () => {
  assert.equal(interpret([[row("cat", "purple red grey")]], SETTING).sure, false);
  const labelled = interpret([[row("cat", "purple red grey", "YGB")]], SETTING);
  assert.deepEqual(labelled, { patterns: [["YGB"]], sure: true });
});

test("many boards show that a game has the high-contrast colours the other way round", () => {
  const boards = Array.from({ length: 32 }, (_, at) => [
    row("cat", `orange ${at % 3 ? "grey" : "blue"} grey`),
  ]);
  const { patterns, sure } = interpret(boards, SETTING);
  assert.deepEqual([patterns[0], patterns[1], sure], [["YGB"], ["YBB"], true]);
});

test("rows that no answer could give are not sure", () => {
  const rows = [row("cat", "green grey grey"), row("cow", "grey grey grey")];
  assert.equal(interpret([rows], SETTING).sure, false);
  assert.equal(interpret([[rows[0]], [rows[1]]], SETTING).sure, true, "unless they are on different boards");
});
