/** What belongs to a puzzle and must outlast the tab: the rows that had help, the nudges, and the mode in which it ended. */

/** @import { Position } from "./questions.js" */
import { store } from "../common/store.js";
import { puzzleStore } from "../settings/store.js";

/** Those given on one row, and the level to ask for next. @typedef {{given: string[], rung: number}} Nudges */

/**
 * A row is named by the guesses before it, and an ending by all of them, as one puzzle can be played twice.
 * @type {{hinted: string[], ended: Record<string, {hard: boolean}>, nudges: Nudges & {row: string} | null}}
 */
const BLANK = { hinted: [], ended: {}, nudges: null };

/** @param {Position["rows"]} rows */
const nameOf = (rows) => rows.map(([guess]) => guess).join();

const dayLoaded = () => new Date(performance.timeOrigin).toDateString();

/**
 * Move the marks that version 0.1 kept with the site, as "day,guess,guess", to their puzzles. It gave the
 * NYT's days as YYYY-MM-DD. Other games it knew only on the day of play, so today's are the open puzzle's.
 * @param {string} openId
 */
export async function migrateMarks(openId) {
  const site = store(`site ${location.origin}`, { hinted: /** @type {string[] | undefined} */ (undefined) });
  const { hinted } = (await site.load()).value;
  for (const [day = "", ...guesses] of (hinted ?? []).map((mark) => mark.split(","))) {
    const id = day.includes("-") ? `nyt ${day}` : day === dayLoaded() && openId;
    if (id && (await new PuzzleRecord(id).markHinted(guesses.map((guess) => [guess, ""])))) return;
  }
  if (hinted) await site.save({ hinted: undefined });
}

export class PuzzleRecord {
  #store;
  /** @type {Set<string>} This tab's own marks, which hold whatever becomes of the stored ones. */
  #mine = new Set();

  /** @param {string} id */
  constructor(id) {
    this.id = id;
    this.#store = puzzleStore(id, BLANK);
  }

  /** Note that the row after these had help. @param {Position["rows"]} rows */
  markHinted(rows) {
    this.#mine.add(nameOf(rows));
    return this.#store.save(({ hinted }) => ({ hinted: [...new Set([...hinted, ...this.#mine])] }));
  }

  /** @param {Position["rows"]} rows @param {Nudges} nudges */
  keepNudges(rows, { given, rung }) {
    return this.#store.save({ nudges: { row: JSON.stringify(rows), given, rung } });
  }

  /** The nudges for the row after these, if it has had any. @param {Position["rows"]} rows */
  async nudges(rows) {
    const { nudges } = (await this.#store.load()).value;
    return nudges?.row === JSON.stringify(rows) ? { given: nudges.given, rung: nudges.rung } : null;
  }

  /** Count the help that another record of the same puzzle has had. @param {string} id */
  async adopt(id) {
    const other = (await puzzleStore(id, BLANK).load()).value;
    if (!other.hinted.length) return;
    await this.#store.save(({ hinted, nudges }) => ({
      hinted: [...new Set([...hinted, ...other.hinted])],
      nudges: nudges ?? other.nudges,
    }));
  }

  /** Let the next ending set the mode again, as the player has corrected it. */
  reopen() {
    return this.#store.save({ ended: {} });
  }

  /** How a finished game was played. The mode that it first ended in stands from then on. @param {Position} position */
  async ending({ rows, hard }) {
    const name = nameOf(rows);
    const { hinted, ended } = (await this.#store.load()).value;
    if (!Object.hasOwn(ended, name))
      this.#store.save((now) => ({ ended: { [name]: { hard }, ...now.ended } }));
    const marks = [...hinted, ...this.#mine];
    return {
      hard: ended[name]?.hard ?? hard,
      hints: rows.flatMap((_, index) => (marks.includes(nameOf(rows.slice(0, index))) ? [index + 1] : [])),
    };
  }

  /** Pass on a hint that was taken before the puzzle had a name. @param {PuzzleRecord} named */
  async handOver(named) {
    if (!this.#mine.size && !(await this.#store.load()).value.hinted.length) return;
    await Promise.all([named.markHinted([]), this.forget()]);
  }

  forget() {
    return this.#store.remove();
  }
}

/**
 * Returns a function that gives the record of each position in turn. A puzzle that its page does not
 * name goes by the address, the day and its first row.
 */
export function recordKeeper() {
  /** @type {{record: PuzzleRecord, played: number, named: boolean} | undefined} */
  let last;

  return (/** @type {string | undefined} */ name, /** @type {Position["rows"]} */ rows) => {
    const id = name ?? [location.origin + location.pathname, dayLoaded(), ...rows.slice(0, 1)].join(" ");
    const record = last?.record.id === id ? last.record : new PuzzleRecord(id);
    if (last && !last.named && !name) {
      if (last.played === 0 && rows.length === 1) last.record.handOver(record);
      // The next game may well begin with the same row.
      if (last.played > 0 && rows.length === 0) last.record.forget();
    }
    last = { record, played: rows.length, named: Boolean(name) };
    return record;
  };
}
