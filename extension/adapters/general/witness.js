/** What was seen to happen to a board: which row was typed, when Enter was pressed, how long it has been still. */

/** @import { Tile } from "./tile.js" */
import { isEmpty, isFull, wordOf } from "./lines.js";

const AFTER_ENTER_MS = 500;
const AFTER_KEY_MS = 400;
const NEVER = Number.NEGATIVE_INFINITY;

export class Witness {
  /** The row that was seen being typed, until Enter is pressed on it; else -1. */
  unsent = -1;
  /** Whether the latest letters came from keys. Saved rows may be shown before their colours. */
  sawTyping = false;
  #at = { key: NEVER, enter: NEVER, change: NEVER };
  #last = { letters: "", picture: "" };

  /** For how many milliseconds no tile has changed. */
  get still() {
    return performance.now() - this.#at.change;
  }

  /** Whether a row was entered so lately that the game may not have begun to turn it. */
  get justEntered() {
    return performance.now() - this.#at.enter < AFTER_ENTER_MS;
  }

  /** The player pressed a key or clicked. @param {boolean} submits Whether that may have entered a full row. */
  pressed(submits) {
    this.#at.key = performance.now();
    if (!submits) return;
    this.unsent = -1;
    this.#at.enter = this.#at.key;
  }

  /** Note when the tiles change, and whether a key changed them.
   * @param {Tile[][]} lines One for each row. @param {string} picture Of all tiles. @param {string} [field] */
  see(lines, picture, field) {
    const now = performance.now();
    const letters = wordOf(lines.flat());
    if (picture !== this.#last.picture) this.#at.change = now;
    if (letters !== this.#last.letters) {
      const index = lines.findLastIndex((line) => !isEmpty(line));
      const line = lines[index] ?? [];
      const gained = letters.length - this.#last.letters.length;
      this.sawTyping = now - this.#at.key < AFTER_KEY_MS;
      // A full row that came all at once, or was bared by erasing the next, was not seen being typed.
      const piecemeal = !isFull(line) || (gained >= 0 && gained < line.length);
      const asInField = field === undefined || field === wordOf(line);
      this.unsent = this.sawTyping && piecemeal && asInField ? index : -1;
      this.#at.enter = NEVER;
    }
    this.#last = { letters, picture };
  }
}
