import assert from "node:assert/strict";
import { test } from "node:test";
import { readOpening, readPort } from "../../extension/options/fields.js";

test("a port is a whole number in range", () => {
  assert.deepEqual(readPort(" 8080 "), { value: 8080 });
  for (const text of ["", "0", "65536", "1e3", "-1", "80.5"])
    assert.match(readPort(text).problem, /1 to 65535/);
});

test("an opening is words, however they are separated", () => {
  assert.deepEqual(readOpening(" CRANE,moist;  cafe\u0301 "), { value: ["CRANE", "moist", "café"] });
  assert.deepEqual(readOpening(""), { value: [] });
});

test("a faulty opening names its fault", () => {
  assert.match(readOpening("crane m0ist").problem, /“m0ist”/);
  assert.match(readOpening("ab").problem, /3 to 11/);
  assert.match(readOpening("one ".repeat(7)).problem, /at most 6/);
});
