import assert from "node:assert/strict";
import { test } from "node:test";
import { dayBefore, daysBefore, today } from "../../extension/common/days.js";
import { fetchDays } from "../../extension/past/nyt.js";

const DAYS = daysBefore("2021-06-27");
const answer = (day) => Response.json({ print_date: day, solution: "CIGAR" });
const status = (code, headers) => new Response(null, { status: code, headers });

/** Run the fetcher against `server(day, tries)`. The log has each day asked and each wait. */
async function run(days, server, goOn = () => true) {
  const [log, kept] = [[], {}];
  globalThis.fetch = async (address, { redirect, credentials }) => {
    assert.deepEqual([redirect, credentials], ["manual", "omit"]);
    const day = address.slice(-15, -5);
    log.push(day);
    return server(day, log.filter((each) => each === day).length);
  };
  const keep = async (day, word) => {
    kept[day] = word;
  };
  const fault = await fetchDays(days, keep, async (seconds) => log.push(seconds) && goOn());
  return { log, kept, fault };
}

test("the days before one run back to the first puzzle, over a leap day and a change of clocks", () => {
  assert.deepEqual(daysBefore("2021-06-21"), ["2021-06-20", "2021-06-19"]);
  assert.deepEqual(["2024-03-01", "2024-03-11"].map(dayBefore), ["2024-02-29", "2024-03-10"]);
});

test("today is by the player's clock", () => {
  process.env.TZ = "Pacific/Honolulu";
  assert.equal(today(new Date("2026-08-01T03:00Z")), "2026-07-31");
});

test("days are asked a second apart, and never today or later", async () => {
  const { log, kept, fault } = await run(["2999-01-01", today(), "2021-06-20", "2021-06-19"], answer);
  assert.deepEqual(log, ["2021-06-20", 1, "2021-06-19", 1]);
  assert.deepEqual([kept, fault], [{ "2021-06-20": "cigar", "2021-06-19": "cigar" }, ""]);
});

test("it stops when told to, with what it has", async () => {
  assert.deepEqual((await run(DAYS, answer, () => false)).kept, { [DAYS[0]]: "cigar" });
});

test("a busy server is tried twice more, when it says", async () => {
  const [day] = DAYS;
  const busy = (_, tries) => (tries === 1 ? status(429, { "retry-after": "30" }) : status(503));
  const { log, fault } = await run(DAYS, busy);
  assert.deepEqual(log, [day, 30, day, 8, day]);
  assert.match(fault, /503. Try again later/);
  assert.deepEqual((await run(DAYS, () => status(429, { "retry-after": "61" }))).log, [day]);
});

test("a refusal or a redirect ends it at once", async () => {
  for (const reply of [status(403), Response.error()])
    assert.deepEqual((await run(DAYS, () => reply)).log, [DAYS[0]]);
});

test("a reply that is not that day's word is skipped, and five on end stop it", async () => {
  const odd = [status(404), answer("2021-01-01"), new Response("<html>"), Response.json(null)];
  const some = await run(DAYS, (day) => odd.pop() ?? answer(day));
  assert.deepEqual(Object.keys(some.kept), DAYS.slice(4));
  assert.match(some.fault, /no usable answer for 4/);
  const all = await run(DAYS, (day) => Response.json({ print_date: day, solution: "toolong" }));
  assert.equal(all.log.at(-1), DAYS[4]);
});
