import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";

// The extension's storage, as far as the records use it.
const held = new Map();
globalThis.chrome = {
  storage: {
    local: {
      get: async (key) => ({ [key]: structuredClone(held.get(key)) }),
      set: async (change) => Object.entries(change).map(([key, value]) => held.set(key, value)),
      remove: async (keys) => keys.map((key) => held.delete(key)),
      getKeys: async () => [...held.keys()],
    },
  },
};
globalThis.location = new URL("https://game.example/");
const { store } = await import("../../extension/common/store.js");
const { puzzleStore } = await import("../../extension/settings/store.js");
const { migrateMarks, PuzzleRecord, recordKeeper } = await import("../../extension/panel/record.js");

const ROWS = [
  ["later", "BYBYY"],
  ["sonic", "BBBBB"],
  ["frame", "GGGGG"],
];
const ending = (record, hard = false) => record.ending({ rows: ROWS, hard });
const settled = () => new Promise(setImmediate);

beforeEach(() => held.clear());

test("a save keeps what another has saved", async () => {
  const [one, other] = [store("site", { a: 0, b: 0 }), store("site", { a: 0, b: 0 })];
  await Promise.all([one.save({ a: 1 }), other.save({ b: 2 }), one.save(({ b }) => ({ b: b + 1 }))]);
  assert.deepEqual((await other.load()).value, { a: 1, b: 3 });
});

test("a record of a later version is neither used nor changed", async () => {
  held.set("site", { version: 2, a: "new" });
  assert.match(await store("site", { a: 0 }).save({ a: 1 }), /newer Hintsmith/);
  assert.deepEqual(held.get("site"), { version: 2, a: "new" });
});

test("the oldest puzzles are forgotten, and nothing else", async () => {
  for (let at = 0; at < 600; at++) held.set(`puzzle ${at}`, { at });
  held.set("options", {});
  await puzzleStore("new", {}).save({});
  await settled();
  assert.deepEqual(
    ["options", "puzzle new", "puzzle 599", "puzzle 99"].map((key) => held.has(key)),
    [true, true, true, false],
  );
});

test("two tabs of one puzzle add up their hints, and the first ending stands", async () => {
  const [one, other] = [new PuzzleRecord("daily"), new PuzzleRecord("daily")];
  await Promise.all([one.markHinted([]), other.markHinted(ROWS.slice(0, 2))]);
  assert.deepEqual(await ending(one, true), { hard: true, hints: [1, 3] });
  assert.deepEqual(await ending(other, false), { hard: true, hints: [1, 3] });
});

test("the marks of version 0.1 move to their puzzles, once", async () => {
  const hinted = ["2026-08-01", "2026-08-01,later", `${new Date().toDateString()},later`, "Sat Aug 01 2020"];
  held.set("site https://game.example", { version: 1, lang: "es", hinted });
  await migrateMarks("open");
  await migrateMarks("next");
  const hints = async (id) => (await ending(new PuzzleRecord(id))).hints;
  assert.deepEqual(await Promise.all(["nyt 2026-08-01", "open", "next"].map(hints)), [[1, 2], [2], []]);
  assert.equal(held.get("site https://game.example").lang, "es");
});

test("the next game of a page that names no puzzle starts with no hints", async () => {
  const recordOf = recordKeeper();
  async function play(hinted) {
    if (hinted) await recordOf(undefined, []).markHinted([]);
    else recordOf(undefined, []);
    recordOf(undefined, ROWS.slice(0, 1));
    await settled();
    return (await ending(recordOf(undefined, ROWS))).hints;
  }
  assert.deepEqual([await play(true), await play(false)], [[1], []]);
});
