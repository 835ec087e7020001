/** Hearing of changes to a page, shadow roots included. Nothing runs while it is idle. */

import { isPanel } from "./tree.js";

/** Changes that no mutation tells of. @type {string[]} */
const EVENTS = ["transitionend", "animationend", "input", "change", "toggle"];
const PRESSES = ["keydown", "keyup", "pointerdown", "click", "input"];

/**
 * @typedef {object} Listener
 * @property {(node: Node, reshaped: boolean) => void} touched `reshaped` if elements came or went.
 * @property {(event: Event) => void} pressed A key or button, by the player or by us.
 */

/** Report what the page changes and what the player presses. @param {Listener} listener */
export function listen({ touched, pressed }) {
  const stopped = new AbortController();
  const options = { signal: stopped.signal, capture: true, passive: true };
  const observer = new MutationObserver(report);
  /** @type {WeakSet<Node>} */
  const roots = new WeakSet();

  /** @param {MutationRecord[]} records */
  function report(records) {
    const [reshaped, altered, added] = [new Set(), new Set(), new Set()];
    for (const record of records) {
      const { target } = record;
      const moved = record.type === "childList" ? [...record.addedNodes, ...record.removedNodes] : [];
      if (isPanel(target) || (moved.length && moved.every(isPanel))) continue;
      (moved.some((node) => node instanceof Element) ? reshaped : altered).add(target);
      for (const node of moved) if (node.isConnected) added.add(node);
    }
    for (const target of reshaped) touched(target, true);
    // What has just been added is read afresh anyway.
    for (const target of altered) if (!isWithin(target, added)) touched(target, false);
  }

  /** @param {Event} event */
  const fromPage = (event) => !event.composedPath().some((each) => each instanceof Node && isPanel(each));

  /** @param {Document | ShadowRoot} root */
  function add(root) {
    if (roots.has(root)) return;
    roots.add(root);
    observer.observe(root, { subtree: true, childList: true, characterData: true, attributes: true });
    const heard = (/** @type {Event} */ event) =>
      event.target instanceof Node && fromPage(event) && touched(event.target, false);
    for (const type of EVENTS) root.addEventListener(type, heard, options);
  }

  add(document);
  const everything = () => touched(document.documentElement, false);
  addEventListener("resize", everything, options);
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", everything, options);
  document.addEventListener(
    "load",
    (event) => event.target instanceof HTMLLinkElement && everything(),
    options,
  );
  for (const type of PRESSES) addEventListener(type, (event) => fromPage(event) && pressed(event), options);

  return {
    add,
    /** Report what has happened since the last report. */
    flush: () => report(observer.takeRecords()),
    stop() {
      observer.disconnect();
      stopped.abort();
    },
  };
}

/** @param {Node | null} node @param {Set<Node>} ancestors */
function isWithin(node, ancestors) {
  for (let at = node; at; at = at.parentNode) if (ancestors.has(at)) return true;
  return false;
}
