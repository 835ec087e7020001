/** What is where on the page, as boxes in the window's coordinates. */

/** @typedef {{left: number, top: number, right: number, bottom: number}} Box */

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

/** The box around an element's content, as a wrapper may be as wide as the page. @param {Element} node @returns {Box} */
export function extent(node) {
  const { left, top, right, bottom, width } = node.getBoundingClientRect();
  if (width < 0.9 * innerWidth) return { left, top, right: Math.max(right, left + node.scrollWidth), bottom };
  const leaves = [...node.querySelectorAll(":not(:has(*))")]
    .map((leaf) => leaf.getBoundingClientRect())
    .filter((leaf) => leaf.width > 0);
  if (!leaves.length) return { left, top, right, bottom };
  return {
    left: Math.min(...leaves.map((leaf) => leaf.left)),
    top,
    right: Math.max(...leaves.map((leaf) => leaf.right)),
    bottom,
  };
}

/**
 * The page's elements, shadow trees included, but for ours and those that a dialog has put out of use.
 * @param {ParentNode} parent @param {Element} host @returns {Generator<Element>}
 */
function* inUse(parent, host) {
  for (const node of parent.children) {
    if (node === host || node.hasAttribute("inert")) continue;
    yield node;
    yield* inUse(node, host);
    if (node.shadowRoot) yield* inUse(node.shadowRoot, host);
  }
}

/** What can be pressed, in sight. A backdrop that closes a dialog can spare some room. @param {Element} host */
export function controlBoxes(host) {
  const whole = windowBox();
  return [...inUse(document.body, host)]
    .filter((node) => node.matches(CONTROL) && node.checkVisibility(SEEN))
    .map((node) => node.getBoundingClientRect())
    .filter((box) => overlap(box, whole) > 4 && overlap(box, whole) < overlap(whole, whole) / 2);
}

/** What can be read. @param {Element} host */
export function textBoxes(host) {
  const range = document.createRange();
  return [...inUse(document.body, host)]
    .flatMap((node) => [...node.childNodes])
    .filter((node) => node instanceof Text && node.data.trim() && node.parentElement?.checkVisibility(SEEN))
    .map((node) => {
      range.selectNodeContents(node);
      return range.getBoundingClientRect();
    });
}
