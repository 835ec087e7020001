/** The game as the panel knows it: the board, the settings, and a way to ask about them. */

/** @import { Ask } from "../link/protocol.js" */
/** @import { Board, Page, Reading, WordList } from "../pages/page.js" */
/** @import { Options, Site, WordFile } from "../settings/options.js" */
/** @import { Position } from "./questions.js" */
import { tilesOf } from "../pages/typing.js";
import { DEFAULT_SITE, NO_WORD_FILE } from "../settings/options.js";
import { boardOf, corrections } from "./corrections.js";
import { askAbout, describe, wordFinder } from "./questions.js";

/**
 * What the extension keeps between visits. Each `save` gives a sentence if it failed.
 * @typedef {object} Keeper
 * @property {Site} site
 * @property {WordFile} file
 * @property {string} [problem]
 * @property {(change: Partial<Options>) => Promise<string | undefined>} saveOptions
 * @property {(change: Partial<Site>) => Promise<string | undefined>} saveSite
 * @property {(file: WordFile) => Promise<string | undefined>} saveFile
 * @property {() => void} openOptions
 */

/**
 * A position that can be asked about. A new one replaces it whenever the board or a setting changes,
 * so a reply is stale if the session's turn is no longer the one that asked.
 * @typedef {{position: Position, words: Promise<WordList | null>, ask: Ask}} Turn
 */

const REMEMBERED = 60;

export class Session {
  /** @type {Reading} */
  reading = { state: "absent" };
  /** @type {Turn | null} Null while the board is absent or unsure. */
  turn = null;
  corrections = corrections();
  #key = "";

  /** @param {Page} page @param {Ask} ask @param {Options} options @param {Keeper | undefined} keeper */
  constructor(page, ask, options, keeper) {
    this.page = page;
    this.ask = ask;
    this.options = options;
    this.keeper = keeper;
    this.site = keeper?.site ?? DEFAULT_SITE;
    this.file = keeper?.file ?? NO_WORD_FILE;
    this.findWords = wordFinder(page);
  }

  get board() {
    return boardOf(this.reading);
  }

  /** Read the page, and tell whether that began a new turn. */
  read() {
    const reading = this.corrections.apply(this.page.read());
    this.reading = reading;
    if (reading.state === "revealing") return false;
    const legible = reading.state !== "absent" && reading.state !== "unsure";
    const position = legible ? describe(this.page, reading.board, this.options, this.site) : null;
    const key = JSON.stringify(position ?? { ...reading, board: this.board?.rows });
    if (key === this.#key) return false;
    this.#key = key;
    if (position?.rows.length === 0 && this.turn?.position.rows.length) this.remember({ hinted: [] });
    this.turn = position && this.#begin(position);
    return true;
  }

  /** Make the next reading begin a new turn. */
  invalidate() {
    this.#key = "";
  }

  /** @param {Position} position @returns {Turn} */
  #begin(position) {
    const own = this.file.words;
    const words = own ? Promise.resolve(own) : this.findWords(position.length);
    return {
      position,
      words,
      ask: askAbout(this.ask, own ? { ...position, game: undefined } : position, words),
    };
  }

  /** @param {Partial<Site>} change */
  remember(change) {
    this.site = { ...this.site, ...change };
    this.keeper?.saveSite(change);
  }

  /** @param {string} word */
  reject(word) {
    this.remember({ rejected: [...this.site.rejected, word].slice(-REMEMBERED) });
  }

  /** Note that the row now being played had help. */
  markHinted() {
    const mark = this.#mark(this.turn?.position.rows.length ?? 0);
    if (!this.site.hinted.includes(mark))
      this.remember({ hinted: [...this.site.hinted, mark].slice(-REMEMBERED) });
  }

  /** The numbers, from 1, of the rows that had help. */
  hintedRows() {
    const rows = this.turn?.position.rows ?? [];
    return rows.flatMap((_, index) => (this.site.hinted.includes(this.#mark(index)) ? [index + 1] : []));
  }

  /** The puzzle's day and its first guesses, which name a row across reloads. @param {number} played */
  #mark(played) {
    const { date, rows = [] } = this.turn?.position ?? {};
    const day = date ?? new Date(performance.timeOrigin).toDateString();
    return [day, ...rows.slice(0, played).map(([guess]) => guess)].join();
  }

  /** Whether something is one row's worth of letters, and so safe to type. @param {unknown} word */
  isWord(word) {
    if (typeof word !== "string" || !/^[\p{L}\p{M}]{2,44}$/u.test(word)) return false;
    const spare = (this.board?.length ?? 0) - tilesOf(word).length;
    return spare === 0 || (spare > 0 && this.turn?.position.game === "pokemon");
  }

  /** Put the player's own board in place of the page's, or null to undo that. @param {Board | null} board */
  correct(board) {
    this.corrections.set(board, this.page.read());
    this.invalidate();
  }
}
