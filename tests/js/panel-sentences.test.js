import assert from "node:assert/strict";
import { test } from "node:test";
import { capitals } from "../../extension/common/tiles.js";
import { explain, inOneLine } from "../../extension/link/faults.js";
import { gameOver, outlook } from "../../extension/panel/sentences.js";

const board = (...patterns) => ({ rows: patterns.map((each) => ["abc", each]), length: 3, turns: 2 });

test("a game ends with a green row or with its last turn", () => {
  assert.equal(gameOver(board("GGB")), null);
  assert.equal(gameOver(board("GG")), null); // A short guess, in a game that takes them.
  assert.match(gameOver(board("BBB", "GGG")).text, /Solved in 2/);
  assert.match(gameOver(board("BBB", "GGB")).text, /The game is over/);
});

test("a match ends when its last board is solved", () => {
  const match = (...rows) => ({ ...board(...rows), boards: 2 });
  assert.equal(gameOver(match(["GGG", "BBY"])), null);
  assert.match(gameOver(match(["GGG", "?"], [null, "GGG"])).text, /All 2 solved in 2/);
  assert.match(gameOver(match(["BBB", "BBY"], ["GGG", "GGB"])).text, /1 of 2 solved/);
});

test("a match's chance of winning is a floor until it is proved", () => {
  const guess = { expected_guesses: 7.25, win_chance: 0.96 };
  assert.match(outlook(guess, { boards: [], proved: false }), /; at least 96% of games/);
  assert.match(outlook(guess, { boards: [], proved: true }), /; 96% of games/);
  for (const win_chance of [1, 0.9999, 0])
    assert.doesNotMatch(outlook({ ...guess, win_chance }, { boards: [], proved: false }), /at least/);
});

test("the side that is behind is the one to update", () => {
  assert.match(explain({ code: "unsupported_schema", supported: 0 }).text, /Update the helper/);
  assert.match(explain({ code: "unsupported_schema", supported: 2 }).text, /extension is older/);
});

test("an unknown fault keeps the helper's own words", () => {
  assert.equal(explain({ code: "constructor", message: "Something new." }).text, "Something new.");
});

test("rows that cannot be lead to the board as it was read", () => {
  assert.equal(explain({ code: "contradiction", message: "No." }).links[0].sheet, "board");
});

test("a fault in one line keeps its command", () => {
  assert.match(inOneLine({ code: "no_helper" }), /not running.* hintsmith serve$/);
  assert.match(inOneLine({ code: "no_helper", port: 8123 }), /hintsmith serve --port 8123$/);
});

test("capitals keep one letter to a tile", () => {
  assert.deepEqual(
    [capitals("straße"), capitals("ilık", "tr"), capitals("ilk", "en")],
    ["STRAßE", "İLIK", "ILK"],
  );
});
