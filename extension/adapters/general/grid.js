/** Grids, by geometry alone: lines of like boxes, evenly spaced, one under another. */

import { childrenOf, commonAncestor, DIALOG, groupsOf, lineage, parentOf } from "./tree.js";

/**
 * A box that could be a tile. `slot` is the outermost element that holds it and no other.
 * @typedef {{slot: HTMLElement, x: number, y: number, width: number, height: number, order: number}} Box
 */

/**
 * @typedef {object} Grid
 * @property {HTMLElement[][]} lines From the top, each from the left; in a match, board after board.
 * @property {number[]} heights How many of the lines each board has.
 * @property {number} places How many boards there are, counting hidden ones.
 * @property {Element} root
 * @property {boolean} mirrored Whether its markup runs from right to left.
 * @property {HTMLElement[]} strays Boxes much like its own that are next to it, and yet not part of it.
 */

const [SMALLEST, LARGEST] = [16, 170];
const [FEWEST_TILES, MOST_TILES, MOST_LINES] = [3, 11, 20];
// To fit many rows on a screen, games flatten them.
const [LOWEST, FLATTEST] = [10, 4];

/**
 * The lines of tile-shaped boxes in a part of the page.
 * @param {Element} scope @param {(root: ShadowRoot) => void} sawRoot
 */
export function findLines(scope, sawRoot) {
  const boxes = scope instanceof HTMLElement ? boxesIn(scope, sawRoot) : [];
  return { boxes, lines: siblingsAmong(boxes).flatMap(linesOf) };
}

/** Each stack of lines, taken for one board. @param {{boxes: Box[], lines: Box[][]}} found @returns {Grid[]} */
export function gridsAmong({ boxes, lines: all }) {
  return stacksOf(all)
    .filter((stack) => stack.length <= MOST_LINES)
    .map((stack) => {
      const lines = stack.map((line) => line.map(({ slot }) => slot));
      const mirrored = stack.every((line) => first(line).order > last(line).order);
      const [root, strays] = [commonAncestor(lines.flat()), straysBy(stack.flat(), boxes)];
      return { lines, heights: [lines.length], places: 1, root, mirrored, strays };
    });
}

/** @template T @param {T[]} values */
export const first = (values) => /** @type {T} */ (values[0]);
/** @template T @param {T[]} values */
export const last = (values) => /** @type {T} */ (values.at(-1));

/** @param {HTMLElement} scope @param {(root: ShadowRoot) => void} sawRoot */
function boxesIn(scope, sawRoot) {
  let order = 0;

  /** @param {HTMLElement} element @param {number} scale @returns {Box[]} */
  function visit(element, scale) {
    if (element.shadowRoot) sawRoot(element.shadowRoot);
    const laidOut = element.offsetWidth;
    if (!laidOut && getComputedStyle(element).display === "none") return [];
    // Sizes come from the layout, which a flip leaves alone; only a container's scale counts.
    if (laidOut > LARGEST) scale = element.getBoundingClientRect().width / laidOut;
    const inner = childrenOf(element).flatMap((child) => visit(child, scale));
    // The faces of one tile lie on each other.
    if (inner.some((box) => !overlap(box, first(inner)))) return inner;
    const [width, height] = [laidOut * scale, element.offsetHeight * scale];
    if (!mayBeTile(element, width, height)) return inner.length ? [{ ...first(inner), slot: element }] : [];
    const { left, right, top, bottom } = element.getBoundingClientRect();
    return [{ slot: element, x: (left + right) / 2, y: (top + bottom) / 2, width, height, order: order++ }];
  }

  return visit(scope, 1);
}

/** @param {Element} element @param {number} width @param {number} height */
function mayBeTile(element, width, height) {
  const [short, long] = [Math.min(width, height), Math.max(width, height)];
  if (long > LARGEST || width < SMALLEST) return false;
  if (short >= SMALLEST && long <= 2.2 * short) return true;
  const flattened = height >= LOWEST && width > height && width <= FLATTEST * height;
  return flattened && element.textContent.trim().length < 2;
}

/** @param {Box} a @param {Box} b */
const overlap = (a, b) =>
  Math.abs(a.x - b.x) < Math.max(a.width, b.width) / 2 &&
  Math.abs(a.y - b.y) < Math.max(a.height, b.height) / 2;

/** @param {Box} a @param {Box} b */
const sameSize = (a, b, within = 0.2) =>
  Math.abs(a.width - b.width) <= within * a.width && Math.abs(a.height - b.height) <= within * a.height;

/** Boxes by their parent, which keeps a dialog's apart from those under it. Columns join up. @param {Box[]} boxes */
function siblingsAmong(boxes) {
  const families = groupsOf(boxes, ({ slot }) => parentOf(slot));
  const isColumn = (/** @type {Box[]} */ family) =>
    family.every(({ x }) => Math.abs(x - first(family).x) < 2);
  const cousins = groupsOf(families.filter(isColumn).flat(), ({ slot }) => parentOf(parentOf(slot) ?? slot));
  // A row that sticks to the edge of the screen may lie on another.
  const unstuck = (/** @type {Box[]} */ family) =>
    groupsOf(family, ({ slot }) => getComputedStyle(slot).position === "sticky");
  return [...families.filter((family) => !isColumn(family)).flatMap(unstuck), ...cousins];
}

/** Split values wherever one does not follow from the run so far.
 * @template T @param {T[]} values @param {(run: T[], value: T) => boolean} follows */
export function runsOf(values, follows) {
  /** @type {T[][]} */
  const runs = [];
  for (const value of values) {
    if (runs.length && follows(last(runs), value)) last(runs).push(value);
    else runs.push([value]);
  }
  return runs;
}

/** @param {Box[]} boxes */
function linesOf(boxes) {
  boxes.sort((a, b) => a.y - b.y);
  const levels = runsOf(boxes, (run, box) => box.y - first(run).y < 0.5 * box.height);
  return levels
    .flatMap((level) =>
      runsOf(
        level.sort((a, b) => a.x - b.x),
        isNextInLine,
      ),
    )
    .filter(({ length }) => length >= FEWEST_TILES && length <= MOST_TILES);
}

/** @param {Box[]} run @param {Box} box */
function isNextInLine(run, box) {
  const step = box.x - last(run).x;
  const usual = run[1] ? run[1].x - first(run).x : step;
  const even = step > 0.8 * box.width && step < 2 * box.width && Math.abs(step - usual) < 0.2 * box.width;
  return even && sameSize(box, last(run)) && box.slot.tagName === last(run).slot.tagName;
}

/** Each line joins the one above that is nearest in the markup, and then on the screen. @param {Box[][]} lines */
function stacksOf(lines) {
  const links = lines.flatMap((upper) =>
    lines
      .filter((lower) => isUnder(lower, upper) && layerOf(first(lower)) === layerOf(first(upper)))
      .map((lower) => {
        const kin = lineage(first(lower).slot).indexOf(
          commonAncestor([first(upper).slot, first(lower).slot]),
        );
        return { upper, lower, kin, drop: first(lower).y - first(upper).y };
      }),
  );
  /** @type {Map<Box[], Box[]>} */
  const under = new Map();
  const tops = new Set(lines);
  // A link that would skip a line goes last, however near the two are in the markup.
  const skips = (/** @type {(typeof links)[number]} */ link) =>
    Number(links.some(({ upper, drop }) => upper === link.upper && drop < 0.6 * link.drop));
  for (const { upper, lower } of links.toSorted(
    (a, b) => skips(a) - skips(b) || a.kin - b.kin || a.drop - b.drop,
  ))
    if (!under.has(upper) && tops.delete(lower)) under.set(upper, lower);
  return [...tops].map((top) => {
    const stack = [];
    for (let line = /** @type {Box[] | undefined} */ (top); line; line = under.get(line)) stack.push(line);
    return stack;
  });
}

/** @param {Box[]} own @param {Box[]} all */
function straysBy(own, all) {
  const [start, end] = [first(own), last(own)];
  const { width, height } = start;
  const isNear = (/** @type {Box} */ { x, y }) =>
    x > start.x - 1.5 * width &&
    x < end.x + 1.5 * width &&
    y > start.y - 2.5 * height &&
    y < end.y + 2.5 * height;
  const near = all.filter((box) => isNear(box) && sameSize(start, box, 0.4) && !own.includes(box));
  return near.filter((box) => layerOf(box) === layerOf(start)).map(({ slot }) => slot);
}

/** The dialog or other floating box that a tile is in, if any. @param {Box} box */
export const layerOf = ({ slot, height }) =>
  lineage(slot).find(
    (each) =>
      each.matches(DIALOG) ||
      (each.clientHeight > 2.5 * height && /fixed|absolute/.test(getComputedStyle(each).position)),
  );

/** @param {Box[]} line @param {Box[]} above */
function isUnder(line, above) {
  const [box, top] = [first(line), first(above)];
  // The current row may be taller than the others.
  const drop = (2 * (box.y - top.y)) / (box.height + top.height);
  const shift = Math.max(Math.abs(box.x - top.x), Math.abs(last(line).x - last(above).x)) / box.width;
  const isKey = (/** @type {Box} */ { slot }) => slot.tagName === "BUTTON";
  const matches =
    line.length === above.length &&
    sameSize(box, { ...top, height: box.height }) &&
    isKey(box) === isKey(top);
  return matches && drop > 0.6 && drop < 2.3 && shift < 0.4;
}
