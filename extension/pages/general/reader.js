/**
 * From tiles to a board. The hard part is telling a played row from one that is only typed, or half
 * turned over, so the reader remembers how typed tiles looked, and waits when in doubt.
 */

/** @import { Reading, Row } from "../page.js" */
/** @import { Colour } from "./colour.js" */
/** @import { Setting } from "./palette.js" */
/** @import { Tile } from "./tile.js" */
import { alike, familyOf, isNeutral } from "./colour.js";
import { distinct, interpret } from "./palette.js";
import { isEmpty, isFull } from "./survey.js";

/**
 * @typedef {object} Sight
 * @property {Tile[][]} lines In the order of reading, with letters in lower case.
 * @property {string} [field] What is in the game's text field, if it has one.
 * @property {Setting} setting
 * @property {(letters: string[], unplayed: (letter: string) => boolean) => boolean} keysMarked
 *   Whether the keyboard shows all of these letters as tried.
 */

/** @typedef {"played" | "typed" | "turning" | "doubtful"} Progress */

const USUAL_TURNS = 6;
// How long a board must be still: after Enter, between two tiles of a reveal, and to give up waiting.
const [AFTER_ENTER_MS, BETWEEN_TILES_MS, PATIENCE_MS] = [500, 800, 1600];

const WHY = {
  colours: "It is not clear what this page’s colours mean.",
  progress: "It is not clear whether the last row has been played.",
  layout: "The rows on this page could not be read.",
};

export class Reader {
  /** @type {Colour[]} The fills of empty tiles. */
  #blanks = [];
  /** @type {Colour[]} The fills of tiles that were typed and not played. */
  #typed = [];
  /** @type {Colour | undefined} */
  #backdrop;
  /** The row that was seen being typed, until Enter is pressed on it; else -1. */
  #unsent = -1;
  #full = false;
  #enteredAt = Number.NEGATIVE_INFINITY;
  #picture = "";
  #changedAt = 0;
  /** @type {string | undefined} The letters at first sight. Saved rows may be shown before their colours. */
  #restored;
  /** The number of rows, once spare ones have shown that the board does not grow. */
  #fixed = 0;

  /** The player pressed Enter, or clicked on something that may be Enter. */
  entered() {
    if (!this.#full) return;
    this.#unsent = -1;
    this.#enteredAt = performance.now();
  }

  /** @param {Sight} sight @returns {Reading} */
  read(sight) {
    const lines = newestLast(sight.lines);
    const still = this.#stillFor(lines);
    this.#learn(lines, sight.setting.backdrop);
    const full = lines.slice(0, lines.findLastIndex(isFull) + 1);
    const channel = this.#channel(full);
    const progress = full.map((_, index) => this.#progress(lines, index, channel, still, sight));
    const open = progress.findIndex((each) => each === "typed" || each === "turning");
    const played = open < 0 ? full : full.slice(0, open);
    const [current = [], ...below] = lines.slice(played.length);

    const clues = played.map((line) => line.map((tile) => ({ ...tile, colour: tile[channel] })));
    const { patterns, sure } = interpret(clues, sight.setting);
    const rows = played.map((line, index) => /** @type {Row} */ ([wordOf(line), patterns[index]]));
    if (below.length) this.#fixed = lines.length;
    const turns = this.#fixed === lines.length ? lines.length : Math.max(USUAL_TURNS, lines.length);
    const board = { rows, typed: sight.field ?? wordOf(current), length: lines[0]?.length ?? 0, turns };
    this.#full = current.length > 0 && isFull(current);
    if (current.length && !this.#full) this.#unsent = played.length;
    if (this.#full && this.#unsent === played.length) this.#learnTyped(current);

    const sent = full.filter((_, index) => index !== this.#unsent);
    if (sent.flat().some(({ moving }) => moving)) return { state: "revealing", board };
    const why =
      ((lines.flat().some(({ foreign }) => foreign) || !below.every(isEmpty) || !full.every(isFull)) &&
        WHY.layout) ||
      (progress.some((each) => each === "turning" || each === "doubtful") && WHY.progress) ||
      (!sure && WHY.colours);
    if (why) return still < PATIENCE_MS ? { state: "revealing", board } : { state: "unsure", why, board };
    const justEntered = performance.now() - this.#enteredAt < AFTER_ENTER_MS;
    const restoring = !rows.length && board.typed === this.#restored && still < PATIENCE_MS;
    return { state: this.#full && (justEntered || restoring) ? "revealing" : "ready", board };
  }

  /** For how long the tiles have not changed. @param {Tile[][]} lines */
  #stillFor(lines) {
    const lettered = lines.flat().filter(({ letter }) => letter);
    const picture = lettered.map(({ letter, fill, edge, named }) => letter + fill + edge + named).join();
    if (picture !== this.#picture) this.#changedAt = performance.now();
    this.#picture = picture;
    this.#restored ??= wordOf(lettered);
    return performance.now() - this.#changedAt;
  }

  /** @param {Tile[][]} lines @param {Colour} backdrop */
  #learn(lines, backdrop) {
    if (this.#backdrop && !alike(backdrop, this.#backdrop)) [this.#blanks, this.#typed] = [[], []];
    this.#backdrop = backdrop;
    const blanks = lines.flat().filter(({ letter, moving }) => !letter && !moving);
    if (blanks.length) this.#blanks = distinct(blanks.map(({ fill }) => fill));
    const partial = lines.find((line) => !isFull(line) && !isEmpty(line));
    if (partial && !lines.flat().some(({ foreign }) => foreign)) this.#learnTyped(partial);
  }

  /** A row of several colours may be one that the game fills in as it reveals it. @param {Tile[]} line */
  #learnTyped(line) {
    const fills = distinct(line.filter(({ letter, fading }) => letter && !fading).map(({ fill }) => fill));
    if (fills.length === 1 && !line.some(({ named }) => named) && !isMarkColour(fills[0]))
      this.#typed = fills;
  }

  /** Whether a fill is that of a tile that has not been played. @param {Colour} fill */
  #isPlain(fill) {
    return (this.#typed.length ? this.#typed : this.#blanks).some((each) => alike(each, fill));
  }

  /** Where the game shows its colours: nearly always the fill. @param {Tile[][]} full @returns {"fill" | "edge" | "ink"} */
  #channel(full) {
    const tiles = full.filter((_, index) => index !== this.#unsent).flat();
    if (distinct(tiles.map(({ fill }) => fill)).length > 1 || !tiles.every(({ fill }) => this.#isPlain(fill)))
      return "fill";
    const varies = (/** @type {"edge" | "ink"} */ part) =>
      distinct(tiles.map((tile) => tile[part])).length > 1 && tiles.some((tile) => isMarkColour(tile[part]));
    return varies("edge") ? "edge" : varies("ink") ? "ink" : "fill";
  }

  /**
   * How far a full row has got.
   * @param {Tile[][]} lines @param {number} index @param {"fill" | "edge" | "ink"} channel
   * @param {number} still @param {Sight} sight @returns {Progress}
   */
  #progress(lines, index, channel, still, sight) {
    const line = lines[index] ?? [];
    const followed = !isEmpty(lines[index + 1] ?? []) || (sight.field !== undefined && lines.every(isFull));
    const colours = distinct(line.map((tile) => tile[channel]));
    const earlier = lines.slice(0, index).flat();
    const isFamiliar = (/** @type {Tile} */ tile) => earlier.some((other) => sameLook(tile, other));
    const isPlain = (/** @type {Tile} */ tile) =>
      !tile.named && channel === "fill" && this.#isPlain(tile.fill);
    if (line.every(({ named }) => named)) return "played";
    const marked = line.some((tile) => tile.named || (isMarkColour(tile[channel]) && !isPlain(tile)));
    const unsent = index === this.#unsent && !followed;

    if (marked || (colours.length > 1 && !unsent)) {
      if (
        line.filter(isPlain).length >= line.length - 1 &&
        !marked &&
        !followed &&
        line.some(({ input }) => input)
      )
        return "typed"; // The odd one has the focus.
      // Tiles that still look unplayed may be yet to turn, or may be how this game shows absent letters.
      const suspect = (/** @type {Tile} */ tile) =>
        isPlain(tile) ||
        (!tile.named && isNeutral(tile[channel]) && (channel !== "fill" || !this.#typed.length));
      const waiting = line.some(isPlain) ? PATIENCE_MS : BETWEEN_TILES_MS;
      const pending = line.some((tile) => suspect(tile) && (isPlain(tile) || !isFamiliar(tile)));
      return pending && still < waiting && (!followed || this.#unsent < 0) ? "turning" : "played";
    }

    // The row is all of one colour, which is neither green nor yellow.
    const plain = line.every(isPlain);
    const familiar = line.every(isFamiliar);
    if (unsent && (plain || !familiar) && !(this.#typed.length && !plain && keysMarked(lines, index, sight)))
      return "typed";
    if (familiar && !plain) return "played";
    if (keysMarked(lines, index, sight)) return "played";
    if (followed) return plain && !familiar && sight.field === undefined ? "doubtful" : "played";
    if (plain || channel !== "fill") return familiar ? "doubtful" : "typed";
    if (
      earlier.some(({ fill }) => familyOf(fill) === "grey") &&
      isNeutral(colours[0] ?? sight.setting.backdrop)
    )
      return "typed";
    // A game may also turn a word red or pale to refuse it.
    return this.#typed.length && colours.every(isNeutral) ? "played" : familiar ? "played" : "doubtful";
  }
}

/** @param {Tile[]} tiles */
const wordOf = (tiles) => tiles.map(({ letter }) => letter).join("");

/** @param {Colour | undefined} colour */
const isMarkColour = (colour) =>
  colour !== undefined && ["green", "yellow", "orange"].includes(familyOf(colour));

/** @param {Tile} a @param {Tile} b */
const sameLook = (a, b) => alike(a.fill, b.fill) && alike(a.edge, b.edge) && alike(a.ink, b.ink);

/** @param {Tile[][]} lines @param {number} index @param {Sight} sight */
function keysMarked(lines, index, sight) {
  const lettersOf = (/** @type {Tile[][]} */ some) => new Set(some.flat().map(({ letter }) => letter));
  const [before, all] = [lettersOf(lines.slice(0, index)), lettersOf(lines)];
  const fresh = [...lettersOf(lines.slice(index, index + 1))].filter((letter) => !before.has(letter));
  return fresh.length > 0 && sight.keysMarked(fresh, (letter) => !all.has(letter));
}

/** Some games put each new row on top. @param {Tile[][]} lines */
function newestLast(lines) {
  const [top = [], bottom = []] = [lines[0], lines.at(-1)];
  return !isFull(top) && isFull(bottom) ? lines.toReversed() : lines;
}
