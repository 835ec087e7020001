import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { test } from "node:test";
import { failure } from "../../extension/link/protocol.js";
import { blamingVersions, versionFault } from "../../extension/link/versions.js";
import { digestOf, namingWords } from "../../extension/link/words.js";

const WORDS = { accepted: ["crane", "слово"], listed: ["crane"] };
const sha256 = (text) => createHash("sha256").update(text).digest("hex");

/** A helper that knows the lists that it was sent, and notes whether each request carried one. */
function forgetfulHelper() {
  const known = new Set();
  const carried = [];
  async function ask({ words }) {
    carried.push("accepted" in words);
    if (words.accepted) known.add(words.digest);
    return known.has(words.digest) ? { word: "crane" } : failure("unknown_words");
  }
  return { ask, known, carried };
}

test("a digest is of the lists' lines, with an empty line between lists", async () => {
  assert.equal(await digestOf(WORDS), sha256("crane\nслово\n\ncrane"));
  assert.equal(await digestOf({ ...WORDS, weights: [3, 0] }), sha256("crane\nслово\n\ncrane\n\n3\n0"));
});

test("a list travels once, and again when the helper has forgotten it", async () => {
  const helper = forgetfulHelper();
  const ask = namingWords(helper.ask);
  const request = { type: "hint", words: WORDS };
  assert.deepEqual(await ask(request), { word: "crane", digest: await digestOf(WORDS) });
  await ask(request);
  assert.deepEqual(helper.carried, [false, true, false]);
  helper.known.clear();
  assert.equal((await ask(request)).word, "crane");
});

test("a digest is made once, unless making it failed", async () => {
  const digests = [undefined, "first", "second"];
  const ask = namingWords(forgetfulHelper().ask, async () => digests.shift());
  const named = async () => (await ask({ type: "hint", words: WORDS })).digest;
  assert.deepEqual([await named(), await named(), await named()], [undefined, "first", "first"]);
});

test("a request without a whole list passes as it is", async () => {
  const ask = namingWords(async (request) => request);
  for (const request of [{ type: "hello" }, { type: "hint", words: { digest: "d" } }])
    assert.equal(await ask(request), request);
});

test("versions are compared as numbers, by release", () => {
  assert.deepEqual(versionFault("0.9.0", "0.10.0"), { code: "old_helper" });
  assert.deepEqual(versionFault("0.10.0", "0.9.0"), { code: "old_extension" });
  for (const same of ["0.2.0", "0.2.0.dev3", "nonsense", undefined])
    assert.equal(versionFault(same, "0.2.0"), null);
});

test("the version is blamed only for a request that another version did not understand", async () => {
  const blamed = async (code, version) => {
    const helper = async ({ type }) => (type === "hello" ? { version } : failure(code));
    return (await blamingVersions(helper, "0.2.0")({ type: "hint" })).error.code;
  };
  assert.equal(await blamed("unknown_type", "0.1.0"), "old_helper");
  assert.equal(await blamed("bad_request", "0.3.0"), "old_extension");
  assert.equal(await blamed("bad_request", "0.2.0"), "bad_request");
  assert.equal(await blamed("bad_word", "0.1.0"), "bad_word");
});
