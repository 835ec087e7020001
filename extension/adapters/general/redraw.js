/** Some games throw their board away and draw it anew on every key. Most of it comes back the same. */

/** @import { Grid } from "./grid.js" */
/** @import { Tile } from "./tile.js" */

export class Blueprint {
  /** @type {Grid} */
  #grid;
  /** @type {Element[]} */
  #elements;

  /** @param {Grid} grid */
  constructor(grid) {
    this.#grid = grid;
    this.#elements = [...grid.root.querySelectorAll("*")];
  }

  /** The grid again, if every tile was replaced and the elements are otherwise as they were. @returns {Grid | null} */
  redrawn() {
    const [before, now] = [this.#elements, this.#grid.root.querySelectorAll("*")];
    if (now.length !== before.length || before.some(({ tagName }, at) => tagName !== now[at]?.tagName))
      return null;
    const twin = (/** @type {HTMLElement} */ slot) => (slot.isConnected ? null : now[before.indexOf(slot)]);
    const lines = this.#grid.lines.map((line) => line.map(twin));
    return lines.flat().every(Boolean)
      ? { ...this.#grid, lines: /** @type {HTMLElement[][]} */ (lines) }
      : null;
  }
}

/** Whether a tile that was read from one slot holds for the slot that replaced it.
 * @param {Tile} tile @param {HTMLElement} old @param {HTMLElement} slot @param {Element} root */
export const carriesOver = (tile, old, slot, root) =>
  !tile.moving &&
  !tile.input &&
  old.isEqualNode(slot) &&
  attributesAround(old, root) === attributesAround(slot, root) &&
  !hasShadow(slot);

/** @param {Element} element @returns {boolean} */
const hasShadow = (element) =>
  element.shadowRoot !== null || (element.childElementCount > 0 && [...element.children].some(hasShadow));

/** The attributes of what holds a slot within the board. @param {HTMLElement} slot @param {Element} root */
function attributesAround(slot, root) {
  let markup = "";
  for (let at = slot.parentElement; at && at !== root; at = at.parentElement) {
    markup += "<";
    for (const name of at.getAttributeNames()) markup += ` ${name}=${at.getAttribute(name)}`;
  }
  return markup;
}
