/**
 * From tiles to a board.
 *
 * One picture cannot show which rows have been played. A typed word, a row of absent letters and a row
 * that has only begun to turn can all be five grey tiles. So the reader sets the picture beside what it
 * has seen before: how empty and typed tiles look on this page, and which row the player was typing
 * (witness.js). From those it judges each full row (progress.js), and only then asks what the colours
 * of the played ones mean (palette.js).
 *
 * A wrong board is worse than none. While anything is in doubt the reading is "revealing", as most doubts
 * pass once the page is still; one that outlasts that makes it "unsure".
 */

/** @import { Reading, Row } from "../page.js" */
/** @import { Colour } from "./colour.js" */
/** @import { Setting } from "./palette.js" */
/** @import { Tile } from "./tile.js" */
import { tilesOf } from "../typing.js";
import { alike, familyOf } from "./colour.js";
import { isEmpty, isFull, pictureOf, wordOf } from "./lines.js";
import { distinct, interpret } from "./palette.js";
import { isMarkColour, isPlain, PATIENCE_MS, progressOf } from "./progress.js";
import { Witness } from "./witness.js";

/**
 * @typedef {object} Sight
 * @property {Tile[][]} lines From the top, each in the order of reading, with letters in lower case.
 * @property {string} [field] What is in the game's text field, if it has one.
 * @property {Setting} setting
 * @property {(tried: Set<string>, onBoard: Set<string>) => boolean} keysMarked
 *   Whether the keyboard shows all of these letters as tried.
 */

const USUAL_TURNS = 6;

const WHY = {
  colours: "It is not clear what this page’s colours mean.",
  progress: "It is not clear whether the last row has been played.",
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

  /** The player pressed a key or clicked. @param {boolean} maySubmit */
  pressed(maySubmit) {
    this.#witness.pressed(maySubmit && this.#full);
  }

  /** @param {Sight} sight @returns {Reading} */
  read(sight) {
    const lines = this.#inOrderOfPlay(sight.lines);
    const witness = this.#witness;
    witness.see(lines, sight.field);
    this.#learn(lines, sight.setting.backdrop);
    const { still } = witness;
    const full = lines.slice(0, lines.findLastIndex(isFull) + 1);
    const channel = this.#channel(full);
    const progress = full.map((line, index) => {
      if (this.#settled[index] === pictureOf(line)) return "played";
      const earlier = lines.slice(0, index).flat();
      const followed = !isEmpty(lines[index + 1] ?? []) || (sight.field ?? wordOf(line)) !== wordOf(line);
      const unsent = index === witness.unsent;
      // Reading keys is dear, and a sent row that still moves is not trusted anyway.
      const keysMarked = () =>
        (unsent || !line.some(({ moving }) => moving)) &&
        sight.keysMarked(lettersOf(line, lettersOf(earlier)), lettersOf(lines.flat()));
      return progressOf(line, { ...this.#looks, earlier, followed, unsent, keysMarked, channel, still });
    });
    const open = progress.findIndex((each) => each === "typed" || each === "turning");
    const played = open < 0 ? full : full.slice(0, open);
    const [current = [], ...below] = lines.slice(played.length);
    if (witness.unsent < played.length) witness.unsent = -1;
    else if (witness.unsent === played.length) this.#learnTyped(current);
    if (below.length) this.#fixed = lines.length;

    const clues = played.map((line) => line.map((tile) => ({ ...tile, colour: tile[channel] })));
    const { patterns, sure } = interpret(clues, sight.setting);
    const board = {
      rows: played.map((line, index) => /** @type {Row} */ ([wordOf(line), patterns[index]])),
      typed: sight.field ?? wordOf(current),
      length: lines[0]?.length ?? 0,
      turns: this.#fixed === lines.length ? lines.length : Math.max(USUAL_TURNS, lines.length),
    };
    this.#full = tilesOf(board.typed).length === board.length;

    const sent = full.filter((_, index) => index !== witness.unsent);
    if (sent.flat().some(({ moving }) => moving)) return { state: "revealing", board };
    const orderly =
      below.every(isEmpty) && full.every(isFull) && !lines.flat().some(({ foreign }) => foreign);
    const settled = progress.every((each) => each === "played" || each === "typed");
    const why = (!orderly && WHY.layout) || (!settled && WHY.progress) || (!sure && WHY.colours);
    if (why) return still < PATIENCE_MS ? { state: "revealing", board } : { state: "unsure", why, board };
    const justEntered = this.#full && witness.justEntered;
    const restoring = !isEmpty(current) && !witness.sawTyping && still < PATIENCE_MS;
    if (justEntered || restoring) return { state: "revealing", board };
    this.#settled = played.map(pictureOf);
    return { state: "ready", board };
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

/** @param {Tile[]} tiles @param {Set<string>} [except] */
const lettersOf = (tiles, except) =>
  new Set(tiles.map(({ letter }) => letter).filter((each) => !except?.has(each)));
