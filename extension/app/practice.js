/** A practice game. The Python side is its referee, so the page holds no drawn answer until the end. */

/** @import { Ask } from "../link/protocol.js" */
/** @import { Setup } from "./setup.js" */
import { builtIn } from "../common/languages.js";
import { capitals } from "../common/tiles.js";
import { failure, PASSING } from "../link/protocol.js";
import { PuzzleRecord } from "../panel/record.js";
import { Game } from "./game.js";
import { chosenLanguage } from "./language.js";
import { place } from "./memory.js";
import { newSeed, queryOf, setupOf, unseal } from "./setup.js";

const DAMAGED = "This link is damaged. Ask your friend for it again.";

/** @param {Setup} setup */
const idOf = (setup) => `practice:${queryOf(setup)}`;

export class Practice extends Game {
  /** @type {string[]} Keys that came while a guess was with the referee. */
  #early = [];
  #notes = "";

  /** @param {Setup} setup @param {Ask} ask */
  constructor(setup, ask) {
    super("practice", idOf(setup), ask);
    this.state = { ...this.state, setup: queryOf(setup) };
  }

  /**
   * The game that the address names. With no puzzle there, an unfinished one of its kind goes on.
   * @param {Ask} ask @param {AbortSignal} signal
   */
  static async current(ask, signal) {
    /** @param {Setup} setup */
    async function opened(setup) {
      const game = new Practice(setup, ask);
      await game.open(signal);
      return game;
    }
    const asked = setupOf(location.search);
    const named = (asked.seed ?? asked.date ?? asked.friend) !== undefined;
    let game = await opened(named ? asked : setupOf((await place.load()).value.practice));
    const alike = ["", queryOf({ ...game.setup, seed: undefined })].includes(queryOf(asked));
    const goesOn = named || (alike && (game.underWay || game.state.typed));
    const usual = queryOf(asked) ? undefined : (await chosenLanguage()) || undefined;
    if (!goesOn) game = await opened({ game: usual, ...asked, seed: newSeed() });
    // The other mode has the same answer, so help with that was help with this.
    if (!game.over) await new PuzzleRecord(game.id).adopt(idOf({ ...game.setup, hard: !game.setup.hard }));
    history.replaceState(null, "", `?${game.state.setup}#practice`);
    place.save({ practice: game.state.setup });
    return game;
  }

  /** Go to a new puzzle. Back returns to the last one. @param {Setup} setup */
  async begin(setup) {
    const unseen = this.rows.length ? undefined : setup.seed;
    const seed = setup.date || setup.friend ? undefined : (unseen ?? newSeed());
    history.pushState(null, "", `?${queryOf({ ...setup, seed })}#practice`);
    return undefined;
  }

  get next() {
    return { ...this.setup, seed: undefined, date: undefined, friend: undefined };
  }

  get prompt() {
    const answers = this.state.answers.map((answer) => capitals(answer, this.rules.lang));
    if (this.won) return `Solved in ${this.rows.length}.`;
    if (this.over) return `The ${answers.length > 1 ? "words were" : "word was"} ${answers.join(", ")}.`;
    if (this.rows.length) return `Guess ${this.rows.length + 1} of ${this.rules.turns}`;
    return this.#notes || "Type a word, or ask for a hint.";
  }

  get puzzle() {
    // A seed draws only listed words, so no hint may say that another could win.
    return { ...super.puzzle, extra: this.setup.seed === undefined ? {} : { listed_only: true } };
  }

  async start() {
    // The referee also tells how another language's words are spelt.
    const spelt = builtIn(this.rules.lang) ? this.rows.map(([guess]) => guess) : [];
    if (this.state.rules && !spelt.length && (this.words || !this.setup.words)) return;
    const { error, notes } = await this.#judge(spelt);
    this.#notes = notes?.join(" ") ?? "";
    if (error) this.fail(error);
    else this.complain("");
  }

  /** @param {string} key */
  async press(key) {
    if (this.waiting) this.#early.push(key);
    else await super.press(key);
  }

  async enter() {
    const { played, typed } = this.state;
    this.waiting = true;
    this.complain("");
    const { error, rows, answer, answers } = await this.#judge([...played.map(([guess]) => guess), typed]);
    this.waiting = false;
    if (error) this.fail(error);
    else if (this.rows.length > played.length) this.complain("Another tab played this row first.");
    else {
      const judged = rows.map((/** @type {any} */ [guess, patterns]) => [guess, [patterns].flat()]);
      this.update({ played: judged, typed: "", answers: answers ?? (answer ? [answer] : []) });
    }
    const early = this.#early.splice(0);
    // After a refusal they would spoil the row that needs mending, unless they erase it.
    if (!error || early[0] === "Backspace") for (const key of early) this.press(key);
  }

  /** @param {string[]} guesses */
  async #judge(guesses) {
    const { seed, date, friend } = this.setup;
    if (!this.state.rules) this.update({ setup: this.state.setup });
    const game = { seed, date, answer: friend && unseal(friend) };
    const reply = await this.referee({ guesses, ...game });
    // A fault that no guess is behind lies in the link, and its message would show part of the word.
    const code =
      friend !== undefined && reply.error && (await this.referee({ guesses: [], ...game })).error?.code;
    return code && !PASSING.includes(code) ? failure("bad_link", DAMAGED) : reply;
  }
}
