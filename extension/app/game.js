/** A game on our own board: what Solve and Practice share. Each change is stored at once. */

/** @import { Board, Puzzle, WordList } from "../adapters/page.js" */
/** @import { Ask, Fault, Reply } from "../link/protocol.js" */
/** @import { Outcome } from "../journal/ended.js" */
/** @import { Setup } from "./setup.js" */
import { builtIn } from "../common/languages.js";
import { capitals, lowerCase, tilesOf } from "../common/tiles.js";
import { pause } from "../common/time.js";
import { inOneLine } from "../link/faults.js";
import { OUTAGES } from "../link/protocol.js";
import { puzzleStore } from "../settings/store.js";
import { loadList, saveList } from "./lists.js";
import { setupOf } from "./setup.js";

/** A guess with a pattern for each board; null for one that was solved earlier. @typedef {[string, (string | null)[]]} Played */
/** A tile, by its board, row and place, each counted from 0. @typedef {[number, number, number]} Spot */

/**
 * What the `practice` request tells of a game before any guess.
 * @typedef {object} Rules
 * @property {number} length
 * @property {number} turns
 * @property {string[]} alphabet
 * @property {Record<string, string>} folds Letters that count as another, as á does as a in Spanish.
 * @property {boolean} short_guesses
 * @property {string} lang
 */

const RETRY_MS = 3000;
const EMPTY = {
  setup: "",
  rules: /** @type {Rules | null} */ (null),
  played: /** @type {Played[]} */ ([]),
  typed: "",
  /** In Solve, the colours of the typed row on each board, and the day on which it was last played. */
  colours: /** @type {string[]} */ ([]),
  day: "",
  /** In Solve, whether the player picked the date. If not, it is the day on which the board was begun. */
  picked: false,
  /** In Solve, the word that a hint typed, and the player's own row that it took the place of. */
  offered: "",
  replaced: /** @type {{typed: string, colours: string[]} | null} */ (null),
  /** In Solve, words that our list lacks and the player's game took. */
  accepted: /** @type {string[]} */ ([]),
  /** In Solve, hints that the player's game did not take. */
  rejected: /** @type {string[]} */ ([]),
  /** In Solve, tiles of a picture that may have been misread. */
  unsure: /** @type {Spot[]} */ ([]),
  /** In Solve, whether rows came from a picture, so that their words may need correcting. */
  pictured: false,
  /** In Practice, once the game is over. */
  answers: /** @type {string[]} */ ([]),
};
/** @typedef {typeof EMPTY} State */

/** @param {string} id */
export const recordOf = (id) => puzzleStore(id, EMPTY);

export class Game extends EventTarget {
  /** @type {State} */
  state = EMPTY;
  /** @type {WordList | null} */
  words = null;
  /** What went wrong with the last thing that the player did. */
  complaint = "";
  /** Whether a guess is with the referee. */
  waiting = false;
  /** @type {Outcome} What the journal made of the finished game. */
  outcome = {};
  #saving = 0;
  /** @type {AbortSignal | undefined} */
  #signal;

  /** @param {"solve" | "practice"} view @param {string} id @param {Ask} ask */
  constructor(view, id, ask) {
    super();
    this.view = view;
    this.id = id;
    this.ask = ask;
    this.record = recordOf(id);
  }

  /** @returns {Setup} */
  get setup() {
    return setupOf(this.state.setup);
  }

  /** English needs no asking, so its board can be used while the engine loads. @returns {Rules} */
  get rules() {
    const { game, words, length = 5, boards = 1, turns = boards + 5 } = this.setup;
    const alphabet = words || game === "pokemon" || builtIn(game) ? [] : [..."abcdefghijklmnopqrstuvwxyz"];
    const usual = { length: within(length, 3, 11), turns: within(turns, 1, 40), alphabet };
    return this.state.rules ?? { ...usual, folds: {}, short_guesses: false, lang: "en" };
  }

  get boards() {
    return within(this.setup.boards ?? 1, 1, 32);
  }

  /** @returns {Played[]} */
  get rows() {
    return this.state.played;
  }

  /** The rows as a request spells them. @returns {any[]} */
  get spelt() {
    return this.boards > 1 ? this.rows : this.rows.map(([guess, [pattern]]) => [guess, pattern]);
  }

  /** The row, from 1, in which each board was solved; 0 if it is not. */
  get solvedAt() {
    const green = "G".repeat(this.rules.length);
    const { rows } = this;
    return Array.from({ length: this.boards }, (_, at) => rows.findIndex((row) => row[1][at] === green) + 1);
  }

  get won() {
    return this.solvedAt.every(Boolean);
  }

  get over() {
    return this.won || this.rows.length >= this.rules.turns;
  }

  /** Whether a new game would throw something away. */
  get underWay() {
    return this.rows.length > 0 && !this.over;
  }

  /** Whether the typed letters are enough for a guess. */
  get filled() {
    const { length, short_guesses } = this.rules;
    return tilesOf(this.state.typed).length >= (short_guesses ? 1 : length);
  }

  /** How things stand, or what to do next. */
  get prompt() {
    return "";
  }

  /** What the player can do about the prompt. @returns {[label: string, act: () => unknown][]} */
  get choices() {
    return [];
  }

  /** The tiles to look at again. @returns {Spot[]} */
  get suspects() {
    return [];
  }

  /** @returns {Board} */
  get board() {
    const { length, turns } = this.rules;
    return { rows: this.spelt, length, turns, typed: this.state.typed, boards: this.setup.boards };
  }

  /** @returns {Puzzle} */
  get puzzle() {
    const { game, words, hard = false, date } = this.setup;
    return { id: this.id, game: game ?? (words ? undefined : "nyt"), hard, date, lang: this.rules.lang };
  }

  /** Read what is stored, and follow what other tabs do to it. @param {AbortSignal} signal */
  async open(signal) {
    this.#signal = signal;
    const { value, problem = "" } = await this.record.load();
    this.state = { ...value, setup: value.setup || this.state.setup };
    this.complaint = problem;
    if (this.setup.words) this.words = await loadList(this.setup.words);
    this.record.watch(() => this.#catchUp(), signal);
  }

  /** Ask for what only the Python side knows. It is tried again while it fails. */
  async start() {}

  /** Play the typed row. */
  async enter() {}

  /** @param {string} key A letter, "Backspace" or "Enter". */
  async press(key) {
    const { length, alphabet, folds, lang } = this.rules;
    if (this.over || !alphabet.length) return;
    const tiles = tilesOf(this.state.typed);
    const small = lowerCase(key, lang);
    const letters = tilesOf(folds[small] ?? small); // Ä may be typed as AE.
    if (key === "Backspace") this.type(tiles.slice(0, -1).join(""));
    else if (key === "Enter" && this.filled) await this.enter();
    else if (key === "Enter" && tiles.length) this.complain(`A guess has ${length} letters.`);
    else if (tilesOf(key).length === 1 && letters.every((letter) => alphabet.includes(letter)))
      this.type([...tiles, ...letters].slice(0, length).join(""));
    else if (/^\p{L}$/u.test(key)) this.complain(`This game has no letter ${capitals(small, lang)}.`);
  }

  /** @param {string} typed */
  type(typed) {
    this.update({ typed });
  }

  /** Type a hint. @param {string} word */
  offer(word) {
    this.type(word);
  }

  /** Get ready for a hint. */
  settle() {}

  /** @param {string} complaint */
  complain(complaint) {
    this.complaint = complaint;
    this.changed();
  }

  changed() {
    this.dispatchEvent(new Event("change"));
  }

  /** Say what went wrong. If the helper is away, that is taken back once it is there again. @param {Fault} fault */
  async fail(fault) {
    const complaint = sentence(fault);
    this.complain(complaint);
    if (!OUTAGES.includes(fault.code)) return;
    do await pause(RETRY_MS);
    while (
      this.complaint === complaint &&
      !this.#signal?.aborted &&
      (await this.ask({ type: "hello" })).error
    );
    if (this.complaint !== complaint || this.#signal?.aborted) return;
    this.complain("");
    this.start();
  }

  /** @param {Partial<State>} change */
  async update(change) {
    this.state = { ...this.state, ...change };
    this.complain("");
    this.#saving++;
    const problem = await this.record.save(change);
    this.#saving--;
    if (problem) this.complain(problem);
  }

  /** Ask about this game. @param {string} type @param {object} fields @returns {Promise<Reply>} */
  async question(type, fields) {
    const { game, words: digest, lang, length, turns, boards, hard } = this.setup;
    const words = this.words ?? (digest && { digest });
    return this.ask({ type, game, words, lang, length, turns, boards, hard, ...fields });
  }

  /** The referee's reply, from which the rules and the word list are kept. @param {object} fields */
  async referee(fields) {
    const digest = this.setup.words;
    const reply = await this.question("practice", { ...fields, lists: Boolean(digest && !this.words) });
    if (reply.error) return reply;
    if (digest && reply.words) {
      this.words = reply.words;
      saveList(digest, reply.words);
    }
    const { length, turns, alphabet, folds, short_guesses, lang } = reply;
    const rules = { length, turns, alphabet, folds, short_guesses, lang };
    if (!this.state.rules) this.update({ rules });
    return reply;
  }

  async #catchUp() {
    const { value } = await this.record.load();
    // What is read during a save of our own is older than what is on the screen.
    if (this.#saving || !value.setup || same(value, this.state)) return;
    this.state = value;
    this.complain("");
    this.start();
  }
}

/** @param {State} one @param {State} other */
const same = (one, other) =>
  /** @type {(keyof State)[]} */ (Object.keys(EMPTY)).every(
    (field) => JSON.stringify(one[field]) === JSON.stringify(other[field]),
  );

/** An address may hold any number; the referee says what is wrong with it. @param {number} value @param {number} least @param {number} most */
const within = (value, least, most) => Math.min(Math.max(Math.round(value) || least, least), most);

/** What to tell the player of a fault. @param {Fault} fault */
export const sentence = (fault) =>
  fault.code === "unknown_words"
    ? "This game’s word file is no longer here. Choose it again."
    : inOneLine(fault);
