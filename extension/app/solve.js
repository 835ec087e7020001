/** A game that is played somewhere else. The player copies each guess here, and colours its tiles. */

/** @import { Ask } from "../link/protocol.js" */
/** @import { Played, Spot } from "./game.js" */
/** @import { Setup } from "./setup.js" */
import { today } from "../common/days.js";
import { count } from "../common/numbers.js";
import { capitals, tilesOf } from "../common/tiles.js";
import { Game, recordOf } from "./game.js";
import { place } from "./memory.js";
import { isDaily, newSeed, queryOf } from "./setup.js";

/** @type {Record<string, string>} */
const NEXT = { B: "Y", Y: "G", G: "B" };

export class Solve extends Game {
  /** What the rows leave, or which tile to look at. */
  #verdict = "";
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

  /** Make a new game the current one, or tell why not. @param {Setup} setup */
  async begin(setup) {
    const id = `solve:${newSeed()}`;
    const named = setup.words ? setup : { game: "nyt", ...setup };
    return (await recordOf(id).save({ setup: queryOf(named), day: today() })) ?? place.save({ solve: id });
  }

  /** A day has one puzzle, so the game after today's is some other one. */
  get next() {
    const { date } = this.setup;
    const done = date === today() && this.over;
    return { ...this.setup, date: date && !done ? today() : undefined };
  }

  /** Whether it was last played on an earlier day, and holds nothing unfinished. */
  get stale() {
    return this.state.day !== today() && !this.underWay && !this.state.typed;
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

  get prompt() {
    if (this.suspects.length) return this.#verdict;
    if (this.won) return `Solved in ${this.rows.length}.`;
    if (this.over) return "No guesses are left.";
    if (this.filled) return "Tap tiles to colour them, then Enter.";
    return this.rows.length ? this.#verdict : "Type the guess that you played.";
  }

  async start() {
    const { error } = this.state.rules ? { error: undefined } : await this.referee({ seed: "" });
    if (error) this.fail(error);
    else await this.#check();
  }

  /** A letter that was green in its place starts green. @param {string} typed */
  type(typed) {
    const [tiles, before] = [tilesOf(typed), tilesOf(this.state.typed)];
    const known = (/** @type {number} */ board, /** @type {number} */ at) =>
      this.rows.some(
        ([guess, patterns]) => patterns[board]?.[at] === "G" && tilesOf(guess)[at] === tiles[at],
      );
    const sameWord = typed.startsWith(this.state.typed) || this.state.typed.startsWith(typed);
    const colours = Array.from({ length: this.boards }, (_, board) => {
      const kept = sameWord ? (this.state.colours[board] ?? "").slice(0, before.length) : "";
      return tiles.map((_, at) => kept[at] ?? (known(board, at) ? "G" : "B")).join("");
    });
    this.update({ typed, colours });
  }

  /** Give a tile its next colour. @param {Spot} spot */
  recolour([board, row, at]) {
    /** @param {string | null} pattern @param {number} index */
    const turned = (pattern, index) =>
      [...(pattern ?? "")]
        .map((mark, place) => (index === board && place === at ? NEXT[mark] : mark))
        .join("");
    const { played, colours } = this.state;
    const [guess, patterns] = played[row] ?? [];
    if (row === this.rows.length) this.update({ colours: colours.map(turned) });
    else if (guess && patterns) this.#play(played.with(row, [guess, patterns.map(turned)]));
  }

  async enter() {
    const { played, typed, colours } = this.state;
    this.#play([...played, [typed, colours]], { typed: "", colours: [] });
  }

  /** Clear the typed row, or else take the last guess back for mending. */
  undo() {
    const { played, typed } = this.state;
    const last = this.rows.length - 1;
    const [guess, patterns] = played[last] ?? [];
    if (typed && !this.over) this.type("");
    else if (patterns) this.#play(played.slice(0, last), { typed: guess, colours: patterns.map(String) });
  }

  /** Change what leaves the rows as they are. @param {Pick<Setup, "hard" | "date">} change */
  adjust(change) {
    this.update({ setup: queryOf({ ...this.setup, ...change }) });
    this.#check();
  }

  /** @param {Played[]} played @param {{typed?: string, colours?: string[]}} [change] */
  #play(played, change) {
    [this.suspects, this.#verdict] = [[], ""];
    this.update({ played, day: today(), ...change });
    this.#check();
  }

  async #check() {
    const mine = ++this.#checks;
    const open = this.solvedAt.flatMap((row, board) => (row ? [] : [board]));
    const replies = await Promise.all((this.rows.length ? open : []).map((board) => this.#ask(board)));
    if (mine !== this.#checks) return;
    this.suspects = replies.flatMap(({ suspects = [] }, index) =>
      suspects.map((/** @type {any} */ { row, place }) => [open[index], row - 1, place - 1]),
    );
    const error = replies.find((reply) => reply.error)?.error;
    if (error) return this.fail(error);
    this.#verdict = this.suspects.length ? this.#lookAt() : left(replies.map((reply) => reply.remaining));
    this.changed();
  }

  /** @param {number} board */
  #ask(board) {
    const rows = this.rows.map(([guess, patterns]) => [guess, patterns[board]]);
    const { date = null } = this.setup;
    return this.question("colours", { rows, date, turns: this.rules.turns, boards: undefined });
  }

  #lookAt() {
    const first = this.suspects[0]?.[0] ?? 0;
    const spots = this.suspects.filter(([board]) => board === first);
    const [, row = 0, at = 0] = spots[0] ?? [];
    const letter = capitals(tilesOf(this.rows[row]?.[0] ?? "")[at] ?? "", this.rules.lang);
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
  return `${likely ? count(likely, "likely word") : count(all, "rare word")} left.`;
}
