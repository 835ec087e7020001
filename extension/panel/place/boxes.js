/** What is where on the page, as boxes in the window's coordinates. */

/** @typedef {{left: number, top: number, right: number, bottom: number}} Box */

// Our own page has a dock, and so measures nothing.
// Only where supported: checkVisibility

const CONTROL = "a[href], button, input, select, textarea, summary, [role=button], [role=switch], [onclick]";
const SEEN = { opacityProperty: true, visibilityProperty: true };

/** The area that two boxes share. @param {Box} a @param {Box} b */
export const overlap = (a, b) =>
  Math.max(0, Math.min(a.right, b.right) - Math.max(a.left, b.left)) *
  Math.max(0, Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top));

/** The window, without its scrollbar. @returns {Box} */
export const windowBox = () => ({
  left: 0,
  top: 0,
  right: document.documentElement.clientWidth,
  bottom: innerHeight,
});

/** The box around an element's tiles or keys, as their wrapper may be far wider. @param {Element} node @returns {Box} */
export function extent(node) {
  const own = node.getBoundingClientRect();
  /** @type {(parent: Element) => DOMRect[]} */
  const partsOf = (parent) =>
    [...(parent.shadowRoot ?? parent).children].flatMap((child) => {
      const box = child.getBoundingClientRect();
      return box.width > 0 && box.width < own.width / 2 ? box : partsOf(child);
    });
  const parts = partsOf(node);
  if (parts.length < 2) return own;
  const [lefts, rights] = [parts.map(({ left }) => left), parts.map(({ right }) => right)];
  return { left: Math.min(...lefts), top: own.top, right: Math.max(...rights), bottom: own.bottom };
}

/**
 * The page's elements, shadow trees included, but for the skipped and those that a dialog has put out of use.
 * @param {ParentNode} parent @param {Element[]} skipped @returns {Generator<Element>}
 */
function* inUse(parent, skipped) {
  for (const node of parent.children) {
    if (skipped.includes(node) || node.hasAttribute("inert")) continue;
    yield node;
    yield* inUse(node, skipped);
    if (node.shadowRoot) yield* inUse(node.shadowRoot, skipped);
  }
}

/** What can be pressed, in sight. A backdrop that closes a dialog can spare some room. @param {Element[]} skipped */
export function controlBoxes(...skipped) {
  const whole = windowBox();
  return [...inUse(document.body, skipped)]
    .filter((node) => node.matches(CONTROL) && node.checkVisibility(SEEN))
    .map((node) => node.getBoundingClientRect())
    .filter((box) => overlap(box, whole) > 4 && overlap(box, whole) < overlap(whole, whole) / 2);
}

/** What can be read. @param {Element[]} skipped */
export function textBoxes(...skipped) {
  const range = document.createRange();
  return [...inUse(document.body, skipped)]
    .flatMap((node) => [...node.childNodes])
    .filter((node) => node instanceof Text && node.data.trim() && node.parentElement?.checkVisibility(SEEN))
    .map((node) => {
      range.selectNodeContents(node);
      return range.getBoundingClientRect();
    });
}
