import assert from "node:assert/strict";
import { test } from "node:test";
import { corrections } from "../../extension/panel/corrections.js";

const board = (...rows) => ({ rows: rows.map((row) => row.split(":")), typed: "", length: 3, turns: 6 });
const ready = (...rows) => ({ state: "ready", board: board(...rows) });

function corrected(mine, reading) {
  const kept = corrections();
  kept.set(mine, reading);
  return kept;
}

test("a corrected colour holds while the page gains rows", () => {
  const kept = corrected(board("cat:GBB"), ready("cat:YBB"));
  assert.deepEqual(kept.apply(ready("cat:YBB", "cod:GGB")), ready("cat:GBB", "cod:GGB"));
});

test("a row entered by hand is not doubled when the page shows it", () => {
  const kept = corrected(board("cat:GBB"), ready());
  assert.deepEqual(kept.apply(ready("cat:YBB")), ready("cat:GBB"));
});

test("another game ends the corrections", () => {
  const kept = corrected(board("cat:GBB"), ready("cat:YBB"));
  assert.deepEqual(kept.apply(ready("dog:BBB")), ready("dog:BBB"));
  assert.equal(kept.active(), false);
});

test("the player's board stands in for one that cannot be read", () => {
  const kept = corrected(board("cat:GBB"), { state: "absent" });
  assert.deepEqual(kept.apply({ state: "unsure", why: "Blurred." }), ready("cat:GBB"));
});
