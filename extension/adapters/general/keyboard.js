/** The on-screen keyboard: most of an alphabet, each letter once, on keys of one kind. */

import { ONE_LETTER } from "./tile.js";
import { childrenOf, commonAncestor, groupsOf, lineage, ownText, parentOf, subtree } from "./tree.js";

/**
 * @typedef {object} Keyboard
 * @property {Map<string, HTMLElement>} keys By their letters, as the page writes them.
 * @property {Element} root
 */

const FEWEST_KEYS = 20;
const ERASE = /backspace|\bback\b|bksp|\bdel\b|delete|erase|borrar|effacer|lösch|apagar|удал|стер|[⌫←⬅⇦⟵]/i;
const SUBMIT = /enter|submit|return|guess|check|\bgo\b|\bok\b|enviar|entr[eé]|ввод|провер|[↵⏎↩✓✔]/i;

/**
 * The page's on-screen keyboard, if it has one.
 * @param {Set<Element>} tiles Elements that are known not to be keys. @returns {Keyboard | null}
 */
export function findKeyboard(tiles) {
  /** @type {[string, HTMLElement][]} */
  const lettered = [];

  /** @param {HTMLElement} element */
  function visit(element) {
    if (tiles.has(element) || element.tagName === "SCRIPT" || element.tagName === "STYLE") return;
    const text =
      element instanceof HTMLInputElement && element.type === "button" ? element.value : ownText(element);
    if (ONE_LETTER.test(text) && element.checkVisibility()) lettered.push([text, element]);
    else childrenOf(element).forEach(visit);
  }

  visit(document.body);
  const kinds = groupsOf(lettered, ([, key]) => `${key.tagName} ${getComputedStyle(key).fontSize}`);
  for (const kind of kinds.sort((a, b) => b.length - a.length)) {
    const keys = new Map(kind);
    if (keys.size >= FEWEST_KEYS && keys.size >= 0.85 * kind.length)
      return { keys, root: commonAncestor([...keys.values()]) };
  }
  return null;
}

/** The whole of a key, whose letter may be in a smaller element. @param {HTMLElement} key */
export function keyCap(key) {
  const alone = lineage(key).findIndex((each) => childrenOf(parentOf(each) ?? each).length > 2);
  return /** @type {HTMLElement} */ (lineage(key)[alone] ?? key);
}

/** The key that erases, if it is certainly not the one that submits. @param {Keyboard} keyboard */
export function eraseKey({ keys }) {
  const caps = new Set([...keys.values()].map(keyCap));
  const lines = new Set([...caps].map((cap) => parentOf(cap) ?? cap));
  const others = [...lines].flatMap(childrenOf).filter((key) => !caps.has(key) && key.hasChildNodes());
  const below = childrenOf(commonAncestor([...caps])).filter((line) => !lines.has(line));
  const small = (/** @type {HTMLElement} */ key) => ![...caps].some((cap) => key.contains(cap));
  const rest = [...new Set([...others, ...below, ...below.flatMap(childrenOf)])].filter(small);
  const safe = rest.filter((key) => !SUBMIT.test(describe(key)) && !key.matches("[type=submit]"));
  const key = safe.findLast((each) => ERASE.test(describe(each)));
  return key && (subtree(key).find((each) => each.tagName === "BUTTON") ?? key);
}

/**
 * What a click was on: a key or button that says that it submits, a key that does not say what it does,
 * or neither.
 * @param {Event} event @param {Keyboard | null} keyboard @returns {"submit" | "unknown" | null}
 */
export function keyPressed(event, keyboard) {
  const path = event.composedPath().filter((each) => each instanceof HTMLElement);
  const button = path.find((each) => each.matches("button, [role=button], input[type=submit]"));
  const key = button ?? (keyboard && path.includes(/** @type {HTMLElement} */ (keyboard.root)) && path[0]);
  if (!key || [...(keyboard?.keys.values() ?? [])].some((letter) => key.contains(letter))) return null;
  if (ERASE.test(describe(key))) return null;
  return SUBMIT.test(describe(key)) ? "submit" : keyboard?.root.contains(key) ? "unknown" : null;
}

/** A key's text and labels, and those of its icon. @param {Element} key */
function describe(key) {
  const parts = [key, ...key.querySelectorAll("*")];
  const labels = parts.flatMap((part) => [...part.attributes].filter(({ name }) => name !== "style"));
  // "center" holds "enter".
  return [key.textContent, ...labels.map(({ value }) => value)].join(" ").replace(/center/gi, "");
}
