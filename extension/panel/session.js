/** The game as the panel knows it: the board, the settings, and a way to ask about them. */

/** @import { Board, Page, Puzzle, Reading, WordList } from "../adapters/page.js" */
/** @import { Ask, Fault, Reply } from "../link/protocol.js" */
/** @import { Position } from "./questions.js" */
/** @import { PuzzleRecord } from "./record.js" */
import { builtIn } from "../common/languages.js";
import { Live } from "../common/live.js";
import { tilesOf } from "../common/tiles.js";
import { OUTAGES } from "../link/protocol.js";
import { optionsStore, siteStore, wordFileStore } from "../settings/store.js";
import { boardOf, corrections } from "./corrections.js";
import { askAbout, keptWordLists, positionOf } from "./questions.js";
import { Quirks } from "./quirks.js";
import { migrateMarks, recordKeeper } from "./record.js";

/**
 * A position that can be asked about. A new one replaces it whenever the board or a setting changes,
 * so a reply is stale if the session's turn is no longer the one that asked.
 * @typedef {{position: Position, words: Promise<WordList | null>, ask: Ask, record: PuzzleRecord}} Turn
 */

export class Session {
  /** @type {Reading} */
  reading = { state: "absent" };
  /** @type {Turn | null} Null while the board is absent or unsure. */
  turn = null;
  /** @type {Fault | undefined} Why the helper could not be reached when it was last tried. */
  outage;
  corrections = corrections();
  #recordOf = recordKeeper();
  /** @type {Promise<void> | undefined} */
  #migrated;
  /** @type {unknown[]} What the turn was made from. */
  #sources = [];
  /** @type {Map<string, Promise<Reply>>} The turn's. */
  #replies = new Map();
  /** The site's rule for repeats, which another tab may learn. */
  #repeats = "";

  /** @param {Page} page @param {Ask} ask @param {() => void} changed
   * @param {(text: string) => void} tell @param {AbortSignal} signal */
  constructor(page, ask, changed, tell, signal) {
    this.page = page;
    this.findWords = keptWordLists(page);
    this.kept = {
      options: new Live(optionsStore, changed, signal),
      site: new Live(siteStore(location.origin), changed, signal),
      file: new Live(wordFileStore(location.origin), changed, signal),
    };
    this.quirks = new Quirks(this.kept.site, tell);
    this.loaded = Promise.all(Object.values(this.kept).map(({ loaded }) => loaded));
    /** @type {Ask} */
    this.ask = async (request) => {
      const reply = await ask(request);
      const before = JSON.stringify(this.outage);
      this.outage = OUTAGES.includes(reply.error?.code ?? "") ? reply.error : undefined;
      if (JSON.stringify(this.outage) !== before) changed();
      return reply;
    };
  }

  get options() {
    return this.kept.options.value;
  }

  get site() {
    return this.kept.site.value;
  }

  get file() {
    return this.kept.file.value;
  }

  get board() {
    return boardOf(this.reading);
  }

  /**
   * The puzzle with what play has shown: its mode, and that another's game took every row that it coloured.
   * @param {Puzzle} puzzle @param {Board} board @param {boolean | undefined} hard
   */
  #asPlayed(puzzle, board, hard) {
    const accepted = this.page.own || !board.rows.length ? undefined : board.rows.map(([word]) => word);
    return { ...puzzle, hard: puzzle.hard ?? hard, extra: { accepted, ...puzzle.extra } };
  }

  /** Read the page, and tell whether that began a new turn. */
  read() {
    const reading = this.corrections.apply(this.page.read());
    this.reading = reading;
    this.quirks.follow(reading);
    if (reading.state === "revealing") return false;
    const board = reading.state === "absent" || reading.state === "unsure" ? null : reading.board;
    const puzzle = board && this.page.puzzle(board);
    const { hard, rejected } = this.quirks;
    const position =
      board &&
      puzzle &&
      positionOf(board, this.#asPlayed(puzzle, board, hard), this.options, { ...this.site, rejected });
    if (this.site.repeats !== this.#repeats) this.forgetReplies();
    this.#repeats = this.site.repeats;
    const seen = JSON.stringify(position ?? { ...reading, board: this.board?.rows });
    const sources = [seen, puzzle?.id, this.options, this.file];
    if (sources.every((source, index) => source === this.#sources[index])) return false;
    this.#sources = sources;
    this.turn = position && this.#begin(position, puzzle?.id);
    if (this.turn) this.#migrated ??= migrateMarks(this.turn.record.id);
    return true;
  }

  /** Make the next reading begin a new turn. */
  invalidate() {
    this.#sources = [];
  }

  /** Have this turn's questions asked again, as their replies may have changed. */
  forgetReplies() {
    this.#replies.clear();
  }

  /** @param {Position} position @param {string | undefined} id @returns {Turn} */
  #begin(position, id) {
    const own = this.file.words;
    const words = own ? Promise.resolve(own) : this.findWords(position.length);
    const ruleIsKnown = position.game || this.page.own || "repeats" in position;
    const ask = ruleIsKnown ? this.ask : this.quirks.withRepeats(this.ask);
    // Naming the language's game lends our odds to a page's own list.
    const named = builtIn(position.lang) && !this.page.own ? position.lang : position.game;
    this.#replies = new Map();
    return {
      position,
      words,
      ask: askAbout(ask, { ...position, game: own ? undefined : named }, words, this.#replies),
      record: this.#recordOf(id, position.rows),
    };
  }

  /** Note that the row now being played had help. */
  markHinted() {
    this.turn?.record.markHinted(this.turn.position.rows);
  }

  /** The mode and the hinted rows of a finished game. @param {Turn} turn */
  async ending({ record, position }) {
    await this.#migrated;
    return record.ending(position);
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
