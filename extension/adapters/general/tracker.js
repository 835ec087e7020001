/** Keeping hold of the board as the page changes, by looking again only at what a change touched. */

/** @import { Colour } from "./colour.js" */
/** @import { Game } from "./survey.js" */
/** @import { Tile } from "./tile.js" */
import { matchAmong } from "./boards.js";
import { findLines, gridsAmong } from "./grid.js";
import { findKeyboard } from "./keyboard.js";
import { echoes } from "./lines.js";
import { Blueprint, carriesOver } from "./redraw.js";
import { survey } from "./survey.js";
import { backdropOf, readTile } from "./tile.js";
import { anyRunning, isShown, lineage, parentOf, subtree } from "./tree.js";

// A page that keeps changing is searched for at most a fiftieth of the time.
const [REST_MS, REST_FACTOR, LONGEST_REST_MS] = [150, 50, 3000];
const SURELY_A_BOARD = 4;

export class Tracker {
  /** @type {Game | null} */
  game = null;
  /** @type {(root: ShadowRoot) => void} */
  sawRoot = () => {};
  /** Whether every board is solved, when a game may bring on another. */
  solved = false;
  /** @type {Map<Element, Tile | null>} Each slot's tile, or null once it has changed. */
  #tiles = new Map();
  /** @type {WeakMap<Element, {tile: Tile, text: string}>} Each slot as it was last read. */
  #lastRead = new WeakMap();
  /** @type {Map<Element | null, Colour>} */
  #backdrops = new Map();
  /** What has to be found again: the rows within the board, and the board within the page. */
  #stale = { rows: false, page: true };
  #restUntil = 0;
  /** @type {Blueprint | null} */
  #blueprint = null;

  /** Milliseconds until a search that was put off is due, if there is one. */
  get due() {
    if (this.#stale.page) return Math.max(0, this.#restUntil - performance.now());
    return this.#stale.rows ? REST_MS : undefined;
  }

  /** Note a change, and tell whether it was within a tile. @param {Node} node @param {boolean} reshaped */
  touch(node, reshaped) {
    const line = lineage(node instanceof Element ? node : parentOf(node));
    const slot = line.find((each) => this.#tiles.has(each));
    if (slot) {
      this.#tiles.set(slot, null);
      if (reshaped) for (const { shadowRoot } of subtree(slot)) if (shadowRoot) this.sawRoot(shadowRoot);
      return true;
    }
    const { game } = this;
    const [element = document.documentElement] = line;
    const small = game?.doubt !== "" || game.grid.lines.length < SURELY_A_BOARD;
    if (small || (reshaped && (!game.keyboard || this.solved))) this.#stale.page = true;
    if (!game) return false;
    if (small && reshaped) this.#restUntil = 0; // It may be a new row.
    const restyled = element.matches("head, style, link, input:is([type=checkbox], [type=radio])");
    const inside = line.includes(game.grid.root);
    if (inside || restyled || lineage(game.grid.root).includes(element)) {
      const isRow = inside && element !== game.grid.root;
      // A match that gains a row has too many tiles to read them all again, and those that change say so.
      const grown = inside && reshaped && game.grid.places > 1;
      for (const each of grown ? [] : isRow ? subtree(element) : this.#tiles.keys())
        if (this.#tiles.has(each) && (each.isConnected || !(inside && reshaped))) this.#tiles.set(each, null);
      this.#backdrops.clear();
      this.#stale.rows ||= inside;
    }
    return false;
  }

  /** Forget everything that a change could have spoilt, as when nobody is listening for changes. */
  distrust() {
    for (const reshaped of [true, false]) this.touch(this.game?.grid.root ?? document, reshaped);
    this.#restUntil = 0;
  }

  /** Each board's tiles, from the top and from the left; null if there is no board.
   * @param {boolean} revealing Whether a row is turning over, so that its moving tiles can wait. */
  tiles(revealing) {
    if (this.game && this.#stale.rows) this.#findRows(this.game);
    const lost = this.game !== null && !this.#isIntact(this.game);
    const read = (/** @type {HTMLElement[]} */ line) => line.map((slot) => this.#tile(slot, revealing));
    const [top = []] = this.game?.grid.lines ?? [];
    if (lost || (this.#stale.page && this.due === 0) || echoes(read(top))) this.#search(lost);
    if (!this.game) return null;
    const lines = this.game.grid.lines.map(read);
    return this.game.grid.heights.map((height) => lines.splice(0, height));
  }

  /** The keyboard, which some games draw anew after every guess. */
  keyboard() {
    const { game } = this;
    const [key] = game?.keyboard?.keys.values() ?? [];
    if (game && key && !key.isConnected) game.keyboard = findKeyboard(new Set(this.#tiles.keys()));
    return game?.keyboard ?? null;
  }

  /** @param {Element | null} element */
  backdrop(element) {
    const colour = this.#backdrops.get(element) ?? backdropOf(element);
    this.#backdrops.set(element, colour);
    return colour;
  }

  /** @param {HTMLElement} slot @param {boolean} revealing */
  #tile(slot, revealing) {
    const known = this.#tiles.get(slot);
    // A moving tile is worth reading again once it has come to rest.
    const rested = known?.moving && !anyRunning(slot.getAnimations({ subtree: true }));
    if (known && !rested && known.input?.value === known.value) return known;
    const tile = (revealing && this.#inMidTurn(slot)) || readTile(slot, this.backdrop(parentOf(slot)));
    this.#tiles.set(slot, tile);
    this.#lastRead.set(slot, { tile, text: slot.textContent });
    return tile;
  }

  /** The tile as it was, if it is moving and has kept its letter. @param {HTMLElement} slot @returns {Tile | null} */
  #inMidTurn(slot) {
    const last = this.#lastRead.get(slot);
    if (!last?.tile.letter || last.text !== slot.textContent || !last.text.includes(last.tile.letter))
      return null;
    const moving = anyRunning(slot.getAnimations({ subtree: true }));
    return moving ? { ...last.tile, moving, fading: true } : null;
  }

  /** @param {Game} game */
  #isIntact({ grid, field }) {
    const slots = grid.lines.flat();
    const shown = isShown(grid.root) && grid.lines.every(([slot]) => slot?.getClientRects().length);
    return shown && slots.every(({ isConnected }) => isConnected) && field?.isConnected !== false;
  }

  /** @param {Game} game */
  #findRows(game) {
    const redrawn = this.#blueprint?.redrawn();
    if (redrawn) return this.#takeOver(game, redrawn);
    const found = findLines(game.grid.root, this.sawRoot);
    const size = (/** @type {Game["grid"]} */ { lines }) => lines.flat().length;
    const isMatch = game.grid.places > 1;
    const [grid] = isMatch
      ? [matchAmong(found.lines, 1)]
      : gridsAmong(found).sort((a, b) => size(b) - size(a));
    // A row that shakes or jumps is out of line for a moment, but a match may lose a board for good.
    const shrunk = !grid || size(grid) < size(game.grid);
    this.#stale.rows = shrunk && anyRunning(game.grid.root.getAnimations({ subtree: true }));
    if (!grid || (shrunk && (!isMatch || this.#stale.rows))) return;
    // Hidden boards come back with a new game, so a match keeps its bounds.
    this.#adopt({
      ...game,
      grid: isMatch ? { ...grid, root: game.grid.root, places: game.grid.places } : grid,
    });
  }

  /** Adopt a board that was drawn anew, and keep the tiles that came back the same. @param {Game} game @param {Game["grid"]} grid */
  #takeOver(game, grid) {
    const slots = grid.lines.flat();
    game.grid.lines.flat().forEach((old, at) => {
      const [tile, slot] = [this.#tiles.get(old), slots[at]];
      if (tile && slot && carriesOver(tile, old, slot, grid.root)) this.#tiles.set(slot, tile);
    });
    this.#adopt({ ...game, grid });
    this.#stale.rows = false;
  }

  /** @param {boolean} lost */
  #search(lost) {
    const started = performance.now();
    const found = survey(this.sawRoot, this.game?.grid);
    // A board that no longer looks right is still the board; the reader will say that it is unsure.
    this.#adopt(found ?? (lost ? null : this.game));
    const now = performance.now();
    this.#restUntil = now + Math.min(LONGEST_REST_MS, Math.max(REST_MS, REST_FACTOR * (now - started)));
    const unsettled = this.game !== null && anyRunning(this.game.grid.root.getAnimations({ subtree: true }));
    this.#stale = { rows: false, page: unsettled };
  }

  /** @param {Game | null} game */
  #adopt(game) {
    this.game = game;
    this.#blueprint = game && new Blueprint(game.grid);
    this.#tiles = new Map(game?.grid.lines.flat().map((slot) => [slot, this.#tiles.get(slot) ?? null]));
  }
}
