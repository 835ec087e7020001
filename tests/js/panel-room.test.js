import assert from "node:assert/strict";
import { test } from "node:test";
import { overlap } from "../../extension/panel/place/boxes.js";
import { columns, emptiestSpot } from "../../extension/panel/place/free.js";

const box = (left, top, width, height) => ({ left, top, right: left + width, bottom: top + height });

test("with no room beside the keyboard, the column beside the board ends above it", () => {
  const keys = box(158, 400, 484, 200);
  const [first] = columns(box(0, 0, 800, 600), box(260, 70, 280, 320), [keys], keys);
  assert.deepEqual(first, box(548, 78, 244, 314));
});

test("a column stays on the screen and clear of every obstacle", () => {
  let seed = 1;
  const below = (limit) => {
    seed = (seed * 48271) % 2147483647;
    return seed % limit;
  };
  let found = 0;
  for (let round = 0; round < 500; round++) {
    const screen = box(0, 0, 320 + below(1200), 320 + below(700));
    const any = () => box(below(screen.right), below(screen.bottom), 10 + below(300), 10 + below(200));
    const [board, ...obstacles] = Array.from({ length: 6 }, any);
    for (const column of columns(screen, board, obstacles).filter(({ top, bottom }) => bottom > top)) {
      found++;
      assert.equal(overlap(column, screen), overlap(column, column));
      for (const other of [board, ...obstacles]) assert.equal(overlap(column, other), 0);
    }
  }
  assert.ok(found > 500);
});

test("a corner is chosen that hides nothing, and text is hidden sooner than a control", () => {
  const [screen, size] = [box(0, 0, 400, 200), { width: 100, height: 184 }];
  const [right, left] = [box(390, 100, 4, 4), box(0, 0, 200, 200)];
  assert.equal(emptiestSpot(screen, size, [right], []).hides, 0);
  assert.equal(emptiestSpot(screen, size, [right], [left]).left, 8);
});
