/** The state of a practice game. The helper is its referee, so the page never holds the answer. */

/** @import { Ask } from "../link/protocol.js" */
/** @import { Row, WordList } from "../pages/page.js" */
import { tilesOf } from "../pages/typing.js";
import { capitals, explain } from "../panel/sentences.js";
import { keepWords, keptWords, setup } from "./setup.js";

/**
 * @typedef {object} Verdict The helper's reply to `practice`.
 * @property {Row[]} rows
 * @property {number} length
 * @property {number} turns
 * @property {boolean} won
 * @property {string | null} answer Once the game is over.
 * @property {string[]} alphabet
 * @property {boolean} short_guesses
 * @property {string} lang
 * @property {string[]} notes
 */

export class Game extends EventTarget {
  /** @type {Verdict | null} */
  verdict = null;
  words = keptWords();
  typed = "";
  status = "";
  waiting = false;

  /** @param {Ask} ask */
  constructor(ask) {
    super();
    this.ask = ask;
  }

  get open() {
    return this.verdict !== null && !this.verdict.answer && !this.waiting;
  }

  /** Begin, or take up the game that a reload interrupted. */
  async start() {
    const guesses = history.state?.guesses ?? [];
    if (!(await this.#submit(guesses)) && guesses.length) await this.#submit([]);
  }

  /** @param {string} key A letter, "Backspace" or "Enter". */
  press(key) {
    if (!this.verdict || !this.open) return;
    const { rows, length, alphabet, short_guesses, lang } = this.verdict;
    const tiles = tilesOf(this.typed);
    const letter = key.toLocaleLowerCase(lang === "tr" || lang === "az" ? lang : "en");
    if (key === "Backspace") this.type(tiles.slice(0, -1).join(""));
    else if (alphabet.includes(letter) && tiles.length < length) this.type(this.typed + letter);
    else if (key !== "Enter" || !tiles.length) return;
    else if (tiles.length < length && !short_guesses) this.say(`A guess has ${length} letters.`);
    else this.#submit([...rows.map(([guess]) => guess), this.typed]);
  }

  /** @param {string} letters */
  type(letters) {
    this.typed = letters;
    this.say("");
  }

  /** @param {string} status */
  say(status) {
    this.status = status;
    this.dispatchEvent(new Event("change"));
  }

  /** @param {string[]} guesses */
  async #submit(guesses) {
    const { seed, game, digest, lang, length, turns, hard } = setup;
    const words = this.words ?? (digest && { digest });
    const lists = Boolean(digest && !this.words);
    this.waiting = true;
    const question = { seed, guesses, game, words, lists, lang, length, turns, hard };
    const reply = await this.ask({ type: "practice", ...question });
    this.waiting = false;
    if (reply.error) {
      const forgotten = reply.error.code === "unknown_words";
      this.say(
        forgotten ? "The helper no longer has this word file. Choose it again." : sentence(reply.error),
      );
      return false;
    }
    if (digest && lists) keepWords(digest, reply.words);
    this.words ??= /** @type {WordList | null} */ (reply.words ?? null);
    this.verdict = /** @type {Verdict} */ (reply);
    this.typed = "";
    history.replaceState({ guesses }, "");
    this.say(summary(this.verdict));
    return true;
  }
}

/** @param {import("../link/protocol.js").Fault} error */
export const sentence = (error) => error.message ?? explain(error).text;

/** @param {Verdict} verdict */
function summary({ rows, won, answer, lang, notes }) {
  if (won) return `Solved in ${rows.length}.`;
  if (answer) return `The word was ${capitals(answer, lang)}.`;
  return rows.length ? "" : notes.join(" ") || "Type a word and press Enter, or ask for a hint.";
}
