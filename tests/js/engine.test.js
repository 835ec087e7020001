import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { createEngine } from "../../extension/engine/engine.js";
import { helperOrEngine } from "../../extension/link/either.js";
import { failure } from "../../extension/link/protocol.js";

const HINT = { type: "hint" };
let workers;

globalThis.Worker = class {
  running = true;
  constructor() {
    workers.push(this);
  }
  postMessage() {}
  terminate() {
    this.running = false;
  }
  reply(word) {
    this.onmessage({ data: { reply: JSON.stringify({ word }) } });
  }
};

beforeEach(() => {
  workers = [];
});

test("the worker starts when asked, is let go only when idle, and starts again", async ({ mock }) => {
  mock.timers.enable({ apis: ["setTimeout"] });
  const ask = createEngine({ idleMs: 100 });
  assert.equal(workers.length, 0);
  const replies = [ask(HINT), ask(HINT)];
  workers[0].reply("later");
  mock.timers.tick(500);
  assert.ok(workers[0].running);
  workers[0].reply("sonic");
  assert.deepEqual(await Promise.all(replies), [{ word: "later" }, { word: "sonic" }]);
  mock.timers.tick(100);
  ask(HINT);
  assert.deepEqual(
    workers.map(({ running }) => running),
    [false, true],
  );
});

test("a worker that breaks fails all that wait, with the reason, and the next request tries anew", async () => {
  const ask = createEngine({});
  const replies = [ask(HINT), ask(HINT)];
  workers[0].onmessage({ data: { problem: "out of memory" } });
  const failed = failure("no_engine", "The built-in engine could not run: out of memory.");
  assert.deepEqual(await Promise.all(replies), [failed, failed]);
  const again = ask(HINT);
  workers[0].reply("stale");
  workers[1].reply("later");
  assert.deepEqual(await again, { word: "later" });
});

const engine = async () => ({ word: "engine" });

test("the helper answers whenever it is there", async () => {
  let running;
  const ask = helperOrEngine(async () => (running ? { word: "helper" } : failure("no_helper")), engine);
  const words = [];
  for (running of [true, false, false, true]) words.push((await ask(HINT)).word);
  assert.deepEqual(words, ["helper", "engine", "engine", "helper"]);
});

test("the engine stands in for an old helper, but a refusal of the board stands", async () => {
  const asked = (code) => helperOrEngine(async () => failure(code), engine)(HINT);
  assert.deepEqual(await asked("old_helper"), { word: "engine", engine: true });
  assert.deepEqual(await asked("contradiction"), failure("contradiction"));
});

test("a helper that hangs holds up one request, and not the later ones", async () => {
  const replies = [failure("timeout")];
  const ask = helperOrEngine(async () => replies.pop() ?? new Promise(() => {}), engine);
  for (let times = 3; times; times--) assert.equal((await ask(HINT)).word, "engine");
});
