/** Grids, by geometry alone: lines of like boxes, evenly spaced, one under another. */

import { childrenOf, commonAncestor, DIALOG, groupsOf, lineage, parentOf } from "./tree.js";

/**
 * A box that could be a tile. `slot` is the outermost element that holds it and no other.
 * @typedef {{slot: HTMLElement, x: number, y: number, width: number, height: number, order: number}} Box
 */

/**
 * @typedef {object} Grid
 * @property {HTMLElement[][]} lines From the top, each from the left.
 * @property {Element} root
 * @property {boolean} mirrored Whether its markup runs from right to left.
 * @property {HTMLElement[]} strays Boxes much like its own that are next to it, and yet not part of it.
 */

const [SMALLEST, LARGEST] = [16, 170];
const [FEWEST_TILES, MOST_TILES, MOST_LINES] = [3, 11, 20];

/** @param {Element} scope @param {(root: ShadowRoot) => void} sawRoot @returns {Grid[]} */
export function findGrids(scope, sawRoot) {
  const boxes = scope instanceof HTMLElement ? boxesIn(scope, sawRoot) : [];
  return stacksOf(siblingsAmong(boxes).flatMap(linesOf))
    .filter((stack) => stack.length <= MOST_LINES)
    .map((stack) => {
      const lines = stack.map((line) => line.map(({ slot }) => slot));
      const mirrored = stack.every((line) => first(line).order > last(line).order);
      return { lines, root: commonAncestor(lines.flat()), mirrored, strays: straysBy(stack.flat(), boxes) };
    });
}

/** @template T @param {T[]} values */
const first = (values) => /** @type {T} */ (values[0]);
/** @template T @param {T[]} values */
const last = (values) => /** @type {T} */ (values.at(-1));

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
    const [short, long] = [Math.min(width, height), Math.max(width, height)];
    if (short < SMALLEST || long > LARGEST || long > 2.2 * short)
      return inner.length ? [{ ...first(inner), slot: element }] : [];
    const { left, right, top, bottom } = element.getBoundingClientRect();
    return [{ slot: element, x: (left + right) / 2, y: (top + bottom) / 2, width, height, order: order++ }];
  }

  return visit(scope, 1);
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
  return [...families.filter((family) => !isColumn(family)), ...cousins];
}

/** Split values wherever one does not follow from the run so far.
 * @template T @param {T[]} values @param {(run: T[], value: T) => boolean} follows */
function runsOf(values, follows) {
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
const layerOf = ({ slot, height }) =>
  lineage(slot).find(
    (each) =>
      each.matches(DIALOG) ||
      (each.clientHeight > 2.5 * height && /fixed|absolute/.test(getComputedStyle(each).position)),
  );

/** @param {Box[]} line @param {Box[]} above */
function isUnder(line, above) {
  const [box, top] = [first(line), first(above)];
  const drop = (box.y - top.y) / box.height;
  const shift = Math.max(Math.abs(box.x - top.x), Math.abs(last(line).x - last(above).x)) / box.width;
  const isKey = (/** @type {Box} */ { slot }) => slot.tagName === "BUTTON";
  const matches = line.length === above.length && sameSize(box, top) && isKey(box) === isKey(top);
  return matches && drop > 0.6 && drop < 2.3 && shift < 0.4;
}
