/** A group of buttons that is one stop for the Tab key, and is crossed with the arrow keys. */

/** @type {Record<string, [number, number]>} */
const STEPS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * Returns a function that wraps each redrawing, to keep the stop and the focus on the same `data-at`.
 * @param {HTMLElement} group
 */
export function roving(group) {
  /** @type {string | undefined} */
  let stop;
  const buttons = () => [...group.querySelectorAll("button")];

  /** @param {HTMLElement | undefined} chosen */
  function choose(chosen) {
    for (const node of buttons()) node.tabIndex = node === chosen ? 0 : -1;
  }

  // A button that took the focus from a tap would be pressed again by the next Enter.
  group.addEventListener("mousedown", (event) => {
    if (/** @type {Element} */ (event.target).closest("button")) event.preventDefault();
  });
  group.addEventListener("keydown", (event) => {
    const step = STEPS[event.key];
    const next = step && nearest(/** @type {Element} */ (event.target), buttons(), step);
    if (!next) return;
    event.preventDefault();
    stop = next.dataset.at;
    choose(next);
    next.focus();
  });

  return (/** @type {() => void} */ redraw) => {
    const focused = buttons().find((node) => node === document.activeElement);
    stop = focused?.dataset.at ?? stop;
    redraw();
    const chosen = buttons().find((node) => node.dataset.at === stop) ?? buttons()[0];
    choose(chosen);
    if (focused && !focused.isConnected) chosen?.focus();
  };
}

/** @param {Element} from @param {HTMLElement[]} nodes @param {[number, number]} step */
function nearest(from, nodes, [across, down]) {
  const start = from.getBoundingClientRect();
  const ahead = nodes.flatMap((node) => {
    const { x, y } = node.getBoundingClientRect();
    const [dx, dy] = [x - start.x, y - start.y];
    const along = dx * across + dy * down;
    return along > 1 ? [{ node, cost: along + 3 * Math.abs(dx * down + dy * across) }] : [];
  });
  return ahead.sort((one, other) => one.cost - other.cost)[0]?.node;
}
