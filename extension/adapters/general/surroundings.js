/** What goes on around a board: dialogs over it, the box that scrolls it, and its keyboard's colours. */

/** @import { Grid } from "./grid.js" */
/** @import { Keyboard } from "./keyboard.js" */
import { alike, parseColour } from "./colour.js";
import { keyCap } from "./keyboard.js";
import { backdropOf, readTile } from "./tile.js";
import { DIALOG, elementAt, isPanel, lineage } from "./tree.js";

/** The box in which a board scrolls, or else its own. @param {Element} root */
export const frameOf = (root) =>
  lineage(root)
    .slice(0, -2)
    .find(
      (each) =>
        each.scrollHeight > each.clientHeight + 1 && /auto|scroll/.test(getComputedStyle(each).overflowY),
    ) ?? root;

/** Whether something hides most of the board. A toast hides less. @param {Grid} grid */
export function isCovered({ lines, root }) {
  const around = lineage(root);
  if (around.some((each) => each.hasAttribute("inert"))) return true;
  const frame = frameOf(root).getBoundingClientRect();
  const inView = lines.filter(([slot]) => {
    const { top = 0, bottom = 0 } = slot?.getBoundingClientRect() ?? {};
    return top >= Math.max(0, frame.top) - 1 && bottom <= Math.min(innerHeight, frame.bottom) + 1;
  });
  const slots = inView.flat();
  const probes = [slots.at(-1), slots[Math.floor(slots.length / 2)]];
  return (
    slots.length > 0 &&
    probes.every((slot) => {
      const { x = 0, y = 0, width = 0, height = 0 } = slot?.getBoundingClientRect() ?? {};
      const hit = lineage(elementAt(x + width / 2, y + height / 2));
      if (hit.includes(root) || hit.some(isPanel)) return false;
      const isVeil = (/** @type {Element} */ each) =>
        each.matches(DIALOG) || parseColour(getComputedStyle(each).backgroundColor)[3] > 0.05;
      return hit.some((each) => !around.includes(each) && isVeil(each));
    })
  );
}

/** Whether the page says that it is in its high-contrast mode. @param {Element} board */
export const saysContrast = (board) =>
  lineage(board).some((each) =>
    [...each.attributes].some(({ name, value }) => {
      const said = ["true", "on", ""].includes(value) ? name : name === "style" ? "" : value;
      return /(^|\s)(data-|is-|theme-)?(high.?contrast|colou?r.?blind)/i.test(said);
    }),
  );

/**
 * Whether some keys all look unlike those of the letters that have not been played.
 * @param {Keyboard} keyboard @param {(key: string) => boolean} tried @param {(key: string) => boolean} unplayed
 */
export function keysStandOut({ keys, root }, tried, unplayed) {
  const backdrop = backdropOf(root);
  const looks = (/** @type {(key: string) => boolean} */ wanted, most = keys.size) =>
    [...keys]
      .filter(([letter]) => wanted(letter))
      .slice(0, most)
      .map(([, key]) => readTile(keyCap(key), backdrop));
  const [marked, plain] = [looks(tried), looks(unplayed, 2)];
  const differs = (/** @type {(typeof marked)[number]} */ key) =>
    plain.every((other) => !alike(key.fill, other.fill) || !alike(key.ink, other.ink));
  return marked.length > 0 && plain.length > 0 && marked.every(differs);
}
