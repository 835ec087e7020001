/**
 * From tiles to a board.
 *
 * One picture cannot show which rows have been played. A typed word, a row of absent letters and a row
 * that has only begun to turn can all be five grey tiles. So the reader sets the picture beside what it
 * has seen before: how empty and typed tiles look on this page, and which row the player was typing
 * (witness.js). From those it judges each full row (progress.js), and only then asks what the colours
 * of the played ones mean (palette.js).
 *
 * Several boards are judged as one wide board, since they take each guess together (match.js).
 *
 * A wrong board is worse than none. While anything is in doubt the reading is "revealing", as most doubts
 * pass once the page is still; one that outlasts that makes it "unsure".
 */

/** @import { Reading, Row } from "../page.js" */
/** @import { Colour } from "./colour.js" */
/** @import { Column } from "./match.js" */
/** @import { Setting } from "./palette.js" */
/** @import { Evidence } from "./progress.js" */
/** @import { Tile } from "./tile.js" */
import { tilesOf } from "../../common/tiles.js";
import { alike, familyOf, isNeutral } from "./colour.js";
import { withoutGhosts } from "./ghosts.js";
import { isEmpty, isFull, pictureOf, wordOf } from "./lines.js";
import { abreast, columnsOf, withVanished } from "./match.js";
import { distinct } from "./palette.js";
import { isMarkColour, isPlain, PATIENCE_MS, progressOf } from "./progress.js";
import { Witness } from "./witness.js";

/**
 * @typedef {object} Sight
 * @property {Tile[][][]} boards Their lines from the top, each in the order of reading, in lower case.
 * @property {number} places How many boards there are, counting hidden ones.
 * @property {string} [field] What is in the game's text field, if it has one.
 * @property {Setting} setting
 * @property {(tried: Set<string>, onBoard: Set<string>) => boolean} keysMarked
 *   Whether the keyboard shows all of these letters as tried.
 */

// Games allow this many guesses beyond one for each board.
const SPARE_TURNS = 5;

const WHY = {
  colours: "It is not clear what this page’s colours mean.",
  progress: "It is not clear whether the last row has been played.",
  boards: "This page has several boards, and they do not show the same guesses.",
  layout: "The rows on this page could not be read.",
};

export class Reader {
  /** Whether the game puts each new row on top. */
  upwards = false;
  /** @type {{typed: Colour[], blanks: Colour[], backdrop?: Colour}} */
  #looks = { typed: [], blanks: [] };
  #witness = new Witness();
  /** Whether the current row is full, so that Enter would send it. */
  #full = false;
  /** The number of rows, once spare ones have shown that the board does not grow. */
  #fixed = 0;
  /** @type {string[]} How each played row looked when the board was last ready. Typing casts no doubt on it. */
  #settled = [];
  /** @type {{guesses: string[], columns: Column[]}} The game when it was last ready. */
  #known = { guesses: [], columns: [] };
  /** @type {{key: string, columns: Column[], sure: boolean} | undefined} The colours as last interpreted. */
  #colours;
  #grows;

  /** @param {boolean} grows Whether the game may add rows as they are played. */
  constructor(grows) {
    this.#grows = grows;
  }

  /** The player pressed a key or clicked. @param {boolean} maySubmit */
  pressed(maySubmit) {
    this.#witness.pressed(maySubmit && this.#full);
  }

  /** @param {Sight} sight @returns {Reading} */
  read(sight) {
    const witness = this.#witness;
    const alone = sight.boards.length === 1;
    const boards = sight.boards.map((lines) => withoutGhosts(alone ? this.#inOrderOfPlay(lines) : lines));
    const copies = abreast(boards);
    const lines = copies.map((each) => each.flat());
    const words = copies.map(([line = []]) => wordOf(line));
    const pictures = lines.map(pictureOf);
    witness.see(
      copies.map(([line = []]) => line),
      pictures.join(),
      sight.field,
    );
    this.#learn(lines, sight.setting.backdrop);

    const full = lines.slice(0, lines.findLastIndex(isFull) + 1);
    const channel = this.#channel(full);
    const progress = full.map((_, index) => {
      if (this.#settled[index] === pictures[index]) return "played";
      const followed = Boolean(words[index + 1]) || (sight.field ?? words[index]) !== words[index];
      return this.#progress(lines, index, { followed, channel }, sight);
    });
    const open = progress.findIndex((each) => each === "typed" || each === "turning");
    const played = open < 0 ? full.length : open;
    const [current = [], ...below] = lines.slice(played);
    if (witness.unsent < played) witness.unsent = -1;
    else if (witness.unsent === played) this.#learnTyped(current);
    const fixed = !this.#grows || below.length > 0 || this.#fixed === lines.length;

    const guesses = words.slice(0, played);
    const key = [...pictures.slice(0, played), boards.length, channel, sight.setting.contrast].join();
    if (this.#colours?.key !== key || !this.#colours.sure)
      this.#colours = { key, ...columnsOf(this.#clues(boards, played, channel), sight.setting) };
    const columns = withVanished(this.#known, { guesses, columns: this.#colours.columns });
    const usualTurns = Math.max(columns.length, sight.places) + SPARE_TURNS;
    const board = {
      ...rowsOf(guesses, columns),
      typed: sight.field ?? words[played] ?? "",
      length: boards[0]?.[0]?.length ?? 0,
      turns: fixed ? lines.length : Math.max(usualTurns, lines.length),
    };
    this.#full = tilesOf(board.typed).length === board.length;

    const moving = full.some((line, index) => index !== witness.unsent && line.some((tile) => tile.moving));
    if (moving) return { state: "revealing", board };
    const together = copies.every((each, index) => each.every((line) => wordOf(line) === words[index]));
    const foreign = lines.some((line) => line.some((tile) => tile.foreign));
    const orderly = below.every(isEmpty) && full.every(isFull) && !foreign && columns.length > 0;
    const settled = progress.every((each) => each === "played" || each === "typed");
    const why =
      (!together && WHY.boards) ||
      (!orderly && WHY.layout) ||
      (!settled && WHY.progress) ||
      (!this.#colours.sure && WHY.colours);
    const patient = witness.still < PATIENCE_MS;
    if (why) return patient ? { state: "revealing", board } : { state: "unsure", why, board };
    const restoring = !isEmpty(current) && !witness.sawTyping && patient;
    if ((this.#full && witness.justEntered) || restoring) return { state: "revealing", board };
    if (fixed) this.#fixed = lines.length;
    this.#settled = pictures.slice(0, played);
    this.#known = { guesses, columns };
    return { state: "ready", board };
  }

  /** How far a full line has come. @param {Tile[][]} lines @param {number} index
   * @param {Pick<Evidence, "followed" | "channel">} seen @param {Sight} sight */
  #progress(lines, index, seen, sight) {
    const [line = [], earlier] = [lines[index], lines.slice(0, index).flat()];
    const unsent = index === this.#witness.unsent;
    // Reading keys is dear, and a sent row that still moves is not trusted anyway.
    const keysMarked = () =>
      (unsent || !line.some(({ moving }) => moving)) &&
      sight.keysMarked(lettersOf(line, lettersOf(earlier)), lettersOf(lines.flat()));
    return progressOf(line, {
      ...this.#looks,
      ...seen,
      earlier,
      unsent,
      keysMarked,
      still: this.#witness.still,
    });
  }

  /** What each board's played rows tell. @param {Tile[][][]} boards @param {number} played @param {Evidence["channel"]} channel */
  #clues(boards, played, channel) {
    const rowsOn = (/** @type {Tile[][]} */ lines) =>
      Array.from({ length: played }, (_, index) => lines[index]?.filter(({ letter }) => letter) ?? []);
    const shown = boards.map(rowsOn);
    // A board that has not been opened may show the guesses plainly, while the others have a grey of their own.
    const isPlainHere = (/** @type {Tile} */ tile) => !tile.named && isPlain(tile, this.#looks);
    const hasGrey = shown.flat(2).some((tile) => isNeutral(tile.fill) && !isPlainHere(tile));
    return shown.map((rows) => {
      const unopened = channel === "fill" && hasGrey && rows.flat().every(isPlainHere);
      return rows.map((line) => (unopened ? [] : line.map((tile) => ({ ...tile, colour: tile[channel] }))));
    });
  }

  /** @param {Tile[][]} lines */
  #inOrderOfPlay(lines) {
    const [top = [], bottom = []] = [lines[0], lines.at(-1)];
    if (isFull(top) !== isFull(bottom)) this.upwards = isFull(bottom);
    else if (top !== bottom && isFull(top))
      this.upwards ||= top.every(({ fill }) => familyOf(fill) === "green");
    else if (isEmpty(top) !== isEmpty(bottom)) this.upwards = isEmpty(top);
    return this.upwards ? lines.toReversed() : lines;
  }

  /** @param {Tile[][]} lines @param {Colour} backdrop */
  #learn(lines, backdrop) {
    const looks = this.#looks;
    if (!looks.backdrop || !alike(backdrop, looks.backdrop))
      this.#looks = { typed: [], blanks: [], backdrop };
    const blanks = lines.flat().filter(({ letter, moving }) => !letter && !moving);
    if (blanks.length) this.#looks.blanks = distinct(blanks.map(({ fill }) => fill));
  }

  /** @param {Tile[]} line */
  #learnTyped(line) {
    const fills = distinct(line.filter(({ letter, fading }) => letter && !fading).map(({ fill }) => fill));
    // A game may tint a full row, to say whether it is a word.
    const isTint = isFull(line) && this.#looks.typed.length > 0;
    if (fills.length === 1 && !isTint && !fills.some(isMarkColour)) this.#looks.typed = fills;
  }

  /** Where the game shows its colours: nearly always the fill. @param {Tile[][]} full */
  #channel(full) {
    const tiles = full.filter((_, index) => index !== this.#witness.unsent).flat();
    if (!tiles.every((tile) => isPlain(tile, this.#looks))) return "fill";
    const varies = (/** @type {"edge" | "ink"} */ part) =>
      distinct(tiles.map((tile) => tile[part])).length > 1 && tiles.some((tile) => isMarkColour(tile[part]));
    return varies("edge") ? "edge" : varies("ink") ? "ink" : "fill";
  }
}

/** @param {string[]} guesses @param {Column[]} columns @returns {{rows: Row[], boards?: number}} */
function rowsOf(guesses, columns) {
  const [only, other] = columns;
  if (!other) return { rows: guesses.map((guess, index) => [guess, only?.[index] ?? ""]) };
  const rows = guesses.map((guess, index) => [guess, columns.map((column) => column[index] ?? null)]);
  return { rows: /** @type {Row[]} */ (rows), boards: columns.length };
}

/** @param {Tile[]} tiles @param {Set<string>} [except] */
const lettersOf = (tiles, except) =>
  new Set(tiles.map(({ letter }) => letter).filter((each) => !except?.has(each)));
