import assert from "node:assert/strict";
import { test } from "node:test";
import { fragmentOf, requestIn } from "../../extension/app/review-link.js";
import { inSquaresOf } from "../../extension/panel/review/share.js";

const GAME = {
  rows: [
    ["ピカチュウ", "BYBBB"],
    ["crane", "GGGGG"],
  ],
  hard: true,
  hints: [2],
  date: "2026-03-01",
};
const defined = (fields) => JSON.parse(JSON.stringify(fields));

test("a grid takes the game's own squares", () => {
  assert.equal(inSquaresOf("🟩🟨⬛", { dark: false, contrast: true }), "🟧🟦⬜");
  assert.equal(inSquaresOf("🟧🟦⬜", { dark: true, contrast: false }), "🟩🟨⬛");
});

test("a link carries the game, hides its words, and holds nothing else of the player's", () => {
  const fragment = fragmentOf({ ...GAME, history: { "2026-01-01": "cigar" }, share: "a chat" });
  assert.match(fragment, /^#shared\/[\w-]+$/);
  assert.doesNotMatch(fragment, /crane/i);
  assert.deepEqual(defined(requestIn(fragment)), { ...GAME, type: "review" });
});

test("a game with no date is not taken for today's", () => {
  assert.equal(requestIn(fragmentOf({ rows: GAME.rows })).date, null);
});

test("a link that was cut anywhere says that it is damaged", () => {
  const fragment = fragmentOf(GAME);
  for (let end = "#shared/".length; end < fragment.length; end++)
    assert.match(requestIn(fragment.slice(0, end)), /damaged/);
});

test("a link of a later version says so", () => {
  assert.match(requestIn(`#shared/${btoa("[2,{}]")}`), /newer Hintsmith/);
});
