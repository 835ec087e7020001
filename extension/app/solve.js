/** A game that is played somewhere else. The player copies each guess here, and colours its tiles. */

/** @import { Ask } from "../link/protocol.js" */
/** @import { Played, Spot, State } from "./game.js" */
/** @import { Setup } from "./setup.js" */
import { dayName, today } from "../common/days.js";
import { builtIn } from "../common/languages.js";
import { count } from "../common/numbers.js";
import { capitals, tilesOf } from "../common/tiles.js";
import { PuzzleRecord } from "../panel/record.js";
import { Game, recordOf } from "./game.js";
import { place } from "./memory.js";
import { isDaily, newSeed, queryOf } from "./setup.js";

/** @type {Record<string, string>} */
const NEXT = { B: "Y", Y: "G", G: "B" };
const NO_OFFER = { offered: "", replaced: null };

/**
 * What the solver makes of the rows.
 * @typedef {object} Findings
 * @property {Spot[]} clashes Tiles whose colour cannot be right.
 * @property {string} verdict What the rows leave, or which of those tiles to look at.
 * @property {{word: string, near: string[]}} [unknown] The first guess that is not in the word list.
 */

/** @type {Findings} */
const NO_FINDINGS = { clashes: [], verdict: "" };

/** Whether a guess stands for a row that a picture did not show. @param {string} guess */
export const isHidden = (guess) => guess.includes("?");

export class Solve extends Game {
  /** @type {Findings} */
  #found = NO_FINDINGS;
  #checks = 0;

  /**
   * The game that was left off, or on a later day a new one.
   * @param {Ask} ask @param {AbortSignal} signal
   */
  static async current(ask, signal) {
    async function opened() {
      const game = new Solve("solve", (await place.load()).value.solve, ask);
      await game.open(signal);
      return game;
    }
    const game = await opened();
    if (!game.stale) return game;
    await game.begin({ ...game.setup, date: isDaily(game.setup) ? today() : undefined });
    return opened();
  }

  /** Make a new game the current one, or tell why not. @param {Setup} setup @param {Partial<State>} [start] */
  async begin(setup, start) {
    const id = `solve:${newSeed()}`;
    const named = setup.words ? setup : { game: "nyt", ...setup };
    const state = { setup: queryOf(named), day: today(), picked: setup.date !== today(), ...start };
    return (await recordOf(id).save(state)) ?? place.save({ solve: id });
  }

  /** A day has one puzzle, so the game after today's is some other one. */
  get next() {
    const { date } = this.setup;
    const done = date === today() && this.over;
    return { ...this.setup, date: date && !done ? today() : undefined };
  }

  /** Whether it was last played on an earlier day, and holds nothing unfinished. */
  get stale() {
    return this.state.day !== today() && (this.over || (this.#blank && !this.state.typed));
  }

  /** Whether nothing of a puzzle is on the board. Letters alone could be for any day's. */
  get #blank() {
    return !this.state.played.length && !this.#coloured;
  }

  /** Whether the player has given the typed row colours of its own. */
  get #coloured() {
    const { typed, colours } = this.state;
    return colours.some((pattern, board) => pattern !== this.#knownColours(typed, board));
  }

  get underWay() {
    return !this.#blank && !this.over;
  }

  /** Every row keeps colours for every board, so that a win tapped in by mistake can be taken back. */
  get rows() {
    const green = "G".repeat(this.rules.length);
    const solved = new Set();
    /** @type {Played[]} */
    const rows = [];
    for (const [guess, patterns] of this.state.played) {
      if (solved.size === this.boards) break;
      rows.push([guess, patterns.map((pattern, board) => (solved.has(board) ? null : pattern))]);
      for (const [board, pattern] of patterns.entries()) if (pattern === green) solved.add(board);
    }
    return rows;
  }

  get puzzle() {
    const { accepted, rejected } = this.state;
    const given = Object.entries({ accepted, rejected }).filter(([, words]) => words.length);
    return { ...super.puzzle, extra: Object.fromEntries(given) };
  }

  get suspects() {
    const { unknown, clashes } = this.#found;
    return unknown ? [] : clashes.length ? clashes : this.state.unsure;
  }

  get prompt() {
    const { unknown, clashes, verdict } = this.#found;
    const { replaced, unsure, day } = this.state;
    const hidden = this.rows.findIndex(([guess]) => isHidden(guess)) + 1;
    if (hidden) return `Row ${hidden} is hidden in the picture.`;
    if (unknown)
      return `${this.#named(unknown.word)} is not in ${builtIn(this.setup.game) ? "our" : "the word"} list.`;
    if (clashes.length) return verdict;
    if (unsure.length) return "Check the ringed tiles.";
    if (this.won) return `Solved in ${this.rows.length}.`;
    if (this.over) return "No guesses are left.";
    if (day !== today() && !this.#blank) return `You left this game on ${dayName(day)}. New starts another.`;
    if (replaced && tilesOf(replaced.typed).length === this.rules.length)
      return `${this.#named(replaced.typed)} was not entered. Undo brings it back.`;
    if (this.filled) return "Tap tiles to colour them, then Enter.";
    return this.rows.length ? verdict : "Type the guess that you played.";
  }

  /** @returns {Game["choices"]} */
  get choices() {
    const { unknown, clashes } = this.#found;
    const { played, accepted, rejected, unsure, offered } = this.state;
    if (played.some(([guess]) => isHidden(guess))) return [];
    // Our list of another language only stands in for the game's own.
    const refuse = () => this.take({ rejected: [...rejected, offered], typed: "", colours: [], ...NO_OFFER });
    if (!unknown && offered && builtIn(this.setup.game)) return [["My game refused it", refuse]];
    if (!unknown)
      return unsure.length && !clashes.length ? [["They are right", () => this.take({ unsure: [] })]] : [];
    /** @param {string} word */
    const mended = (word) =>
      played.map(
        ([guess, patterns]) => /** @type {Played} */ ([guess === unknown.word ? word : guess, patterns]),
      );
    /** @type {Game["choices"]} */
    const near = unknown.near
      .slice(0, 1)
      .map((word) => [`Use ${this.#named(word)}`, () => this.take({ played: mended(word) })]);
    return [...near, ["My game took it", () => this.take({ accepted: [...accepted, unknown.word] })]];
  }

  /** @param {string} word */
  #named(word) {
    return capitals(word, this.rules.lang);
  }

  async start() {
    this.#followToday();
    const { error } = this.state.rules ? { error: undefined } : await this.referee({ seed: "" });
    if (error) this.fail(error);
    else await this.#check();
  }

  /** A blank board is today's, however long it has been left, unless the player has just picked its date. */
  #followToday() {
    const { day, picked } = this.state;
    const { date } = this.setup;
    if (!this.#blank || !date || date === today() || (picked && day === today())) return;
    this.update({ setup: queryOf({ ...this.setup, date: today() }), day: today(), picked: false });
  }

  /** A letter that was green in its place starts green. @param {string} word @param {number} board */
  #knownColours(word, board) {
    const green = (/** @type {string} */ tile, /** @type {number} */ at) =>
      this.rows.some(([guess, patterns]) => patterns[board]?.[at] === "G" && tilesOf(guess)[at] === tile);
    return tilesOf(word)
      .map((tile, at) => (green(tile, at) ? "G" : "B"))
      .join("");
  }

  /** @param {string} typed @param {Partial<State>} [change] */
  type(typed, change) {
    this.#followToday();
    const before = this.state.typed;
    const shared = typed.startsWith(before) ? before : before.startsWith(typed) ? typed : "";
    const colours = Array.from({ length: this.boards }, (_, board) => {
      const kept = (this.state.colours[board] ?? "").slice(0, tilesOf(shared).length);
      return kept + this.#knownColours(typed, board).slice(kept.length);
    });
    this.update({ typed, colours, ...NO_OFFER, ...change });
  }

  /** The player's own row waits for Undo. @param {string} word */
  offer(word) {
    const { typed, colours, offered, replaced } = this.state;
    const own = typed && typed !== word && (typed !== offered || this.#coloured);
    this.type(word, { offered: word, replaced: own ? { typed, colours } : replaced });
  }

  /** A row that was typed and coloured is a clue, though Enter was not pressed. */
  settle() {
    this.#followToday();
    if (this.filled && this.#coloured && !this.over) this.enter();
  }

  /** Give a tile its next colour. @param {Spot} spot */
  recolour([board, row, at]) {
    /** @param {string | null} pattern @param {number} index */
    const turned = (pattern, index) =>
      [...(pattern ?? "")]
        .map((mark, place) => (index === board && place === at ? NEXT[mark] : mark))
        .join("");
    this.#followToday();
    const { played, colours } = this.state;
    const [guess, patterns] = played[row] ?? [];
    const unsure = this.state.unsure.filter((spot) => `${spot}` !== `${[board, row, at]}`);
    if (row === this.rows.length) this.update({ colours: colours.map(turned) });
    else if (guess && patterns)
      this.take({ played: played.with(row, [guess, patterns.map(turned)]), unsure });
  }

  async enter() {
    this.#followToday();
    const { played, typed, colours } = this.state;
    this.take({ played: [...played, [typed, colours]], typed: "", colours: [], ...NO_OFFER });
  }

  /** Bring back the row that a hint replaced, or clear the typed row, or take the last guess back for mending. */
  undo() {
    const { played, typed, replaced } = this.state;
    const last = this.rows.length - 1;
    const [guess, patterns] = played[last] ?? [];
    const unsure = this.state.unsure.filter(([, row]) => row < last);
    if (replaced && !this.over) this.update({ ...replaced, ...NO_OFFER });
    else if (typed && !this.over) this.type("");
    else if (patterns)
      this.take({
        played: played.slice(0, last),
        typed: isHidden(guess ?? "") ? "" : guess,
        colours: patterns.map(String),
        unsure,
        ...NO_OFFER,
      });
  }

  /** Change what leaves the rows as they are. @param {Pick<Setup, "hard" | "date">} change */
  adjust({ hard, date }) {
    new PuzzleRecord(this.id).reopen();
    const picked = date === this.setup.date ? this.state.picked : date !== today();
    this.take({ setup: queryOf({ ...this.setup, hard, date }), picked });
  }

  /** Change the game, and check it anew. @param {Partial<State>} change */
  async take(change) {
    this.#found = NO_FINDINGS;
    const saved = this.update({ day: today(), ...change });
    this.#check();
    await saved;
  }

  async #check() {
    const mine = ++this.#checks;
    const legible = this.rows.length && !this.rows.some(([guess]) => isHidden(guess));
    const boards = legible ? this.solvedAt.map((_, board) => board) : [];
    const replies = await Promise.all(boards.map((board) => this.#ask(board)));
    if (mine !== this.#checks) return;
    const error = replies.find((reply) => reply.error)?.error;
    if (error) return this.fail(error);
    /** @type {Spot[]} */
    const clashes = replies.flatMap(({ suspects = [] }, board) =>
      suspects.map((/** @type {any} */ { row, place }) => [board, row - 1, place - 1]),
    );
    const open = replies.filter((_, board) => !this.solvedAt[board]);
    const verdict = clashes.length ? this.#lookAt(clashes) : left(open.map((reply) => reply.remaining));
    this.#found = { clashes, verdict, unknown: replies.flatMap(({ unknown = [] }) => unknown)[0] };
    this.changed();
  }

  /** @param {number} board */
  #ask(board) {
    const rows = this.rows.flatMap(([guess, patterns]) =>
      patterns[board] ? [[guess, patterns[board]]] : [],
    );
    const { date = null } = this.setup;
    return this.question("colours", {
      rows,
      date,
      turns: this.rules.turns,
      boards: undefined,
      ...this.puzzle.extra,
    });
  }

  /** @param {Spot[]} clashes */
  #lookAt(clashes) {
    const first = clashes[0]?.[0] ?? 0;
    const spots = clashes.filter(([board]) => board === first);
    const [, row = 0, at = 0] = spots[0] ?? [];
    const letter = this.#named(tilesOf(this.rows[row]?.[0] ?? "")[at] ?? "");
    const rows = [...new Set(spots.map((spot) => String(spot[1] + 1)))];
    const where = `${rows.length > 1 ? "rows" : "row"} ${new Intl.ListFormat("en-GB").format(rows)}`;
    return `Nothing fits. Check the ${letter} in ${where}${this.boards > 1 ? ` of board ${first + 1}` : ""}.`;
  }
}

/** @param {{likely: number, all: number}[]} boards */
function left(boards) {
  const [{ likely = 0, all = 0 } = {}] = boards;
  if (boards.length > 1)
    return `Words left: ${boards.map((each) => count(each.likely || each.all)).join(" · ")}`;
  if (!all) return "If the colours are right, our list lacks the answer. Hints go on.";
  return `${likely ? count(likely, "likely word") : count(all, "rare word")} left.`;
}
