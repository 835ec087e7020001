/** The page as it is drawn, through open shadow roots, and without our own panel. */

// Our own page loads this file for `lineage` alone.
// Only where supported: checkVisibility Map.groupBy

export const DIALOG = "dialog, [role=dialog], [role=alertdialog], [aria-modal=true]";
const PANEL_ID = "hintsmith";

/** @param {Node} node */
export const isPanel = (node) => node instanceof Element && node.id === PANEL_ID;

/**
 * The nodes that are drawn inside an element, through shadow roots and slots.
 * @param {Element} element @returns {Iterable<Node>}
 */
export function nodesIn(element) {
  const assigned = element instanceof HTMLSlotElement ? element.assignedNodes() : [];
  return assigned.length ? assigned : (element.shadowRoot ?? element).childNodes;
}

/** @param {Element} element */
export function childrenOf(element) {
  const children = [];
  for (const node of nodesIn(element)) if (node instanceof HTMLElement && !isPanel(node)) children.push(node);
  return children;
}

/** An element's own text, without that of its children. @param {Element} element */
export function ownText(element) {
  let text = "";
  for (const node of nodesIn(element)) if (node instanceof Text) text += node.data;
  return text.trim();
}

/** @param {Node} node @returns {Element | null} */
export function parentOf(node) {
  if (node instanceof ShadowRoot) return node.host;
  const parent = (node instanceof Element && node.assignedSlot) || node.parentNode;
  return parent instanceof ShadowRoot ? parent.host : parent instanceof Element ? parent : null;
}

/** An element and everything around it, from the inside out. @param {Element | null} element */
export function lineage(element) {
  const line = [];
  for (let at = element; at; at = parentOf(at)) line.push(at);
  return line;
}

/** An element and everything in it. @param {Element} element @returns {Element[]} */
export const subtree = (element) => [element, ...childrenOf(element).flatMap(subtree)];

/** The innermost element that holds all of these. @param {Element[]} elements */
export function commonAncestor(elements) {
  let shared = lineage(elements[0] ?? null).slice(1);
  for (const parent of new Set(elements.map(parentOf))) {
    const line = lineage(parent);
    shared = shared.filter((each) => line.includes(each));
  }
  return shared[0] ?? document.body;
}

/** The element at a point, through shadow roots. @param {number} x @param {number} y */
export function elementAt(x, y) {
  let found = document.elementFromPoint(x, y);
  while (found?.shadowRoot) {
    const inner = found.shadowRoot.elementFromPoint(x, y);
    if (!inner || inner === found || !found.shadowRoot.contains(inner)) break;
    found = inner;
  }
  return found;
}

/** Whether an element is drawn at all. One with `display: contents` goes by its parent.
 * @param {Element} element @returns {boolean} */
export function isShown(element) {
  if (element.checkVisibility({ opacityProperty: true, visibilityProperty: true })) return true;
  const parent = parentOf(element);
  return parent !== null && getComputedStyle(element).display === "contents" && isShown(parent);
}

/** Whether an animation that will end is under way. A blinking cursor is not. @param {Animation[]} animations */
export const anyRunning = (animations) =>
  animations.some(
    ({ playState, effect }) =>
      playState === "running" && Number(effect?.getComputedTiming().endTime) < 10_000,
  );

/** The values that share each key, in their order. @template T @param {T[]} values @param {(value: T) => unknown} key */
export const groupsOf = (values, key) => [...Map.groupBy(values, key).values()];
