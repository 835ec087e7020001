import assert from "node:assert/strict";
import { test } from "node:test";
import { standingsOf } from "../../extension/panel/standings.js";

test("each board of a match is solved, open with its words, or yet to open", () => {
  const rows = [
    ["cat", ["GGG", "BYB", "BBB", "?"]],
    ["dog", [null, "BBB", "BGB", "?"]],
  ];
  const counts = [
    [0, 0],
    [4, 9],
    [0, 2],
    [0, 0],
  ].map(([likely, all]) => ({ remaining: { likely, all } }));
  const seen = standingsOf({ rows, length: 3, boards: 4 }, counts).map(
    ({ state, left }) => `${state} ${left}`,
  );
  assert.deepEqual(seen, ["solved 0", "open 4", "open 2", "closed 0"]);
});

test("one board has no standings", () => {
  assert.deepEqual(standingsOf({ rows: [["cat", "BBB"]], length: 3 }), []);
});
