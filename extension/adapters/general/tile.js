/** One tile as it is drawn: its letter, its colour, and what its markup calls it. */

/** @import { Colour } from "./colour.js" */
import { alike, background, CLEAR, coloursIn, over, parseColour } from "./colour.js";
import { markNamed, namesOf } from "./names.js";
import { anyRunning, childrenOf, lineage, ownText, subtree } from "./tree.js";

/**
 * @typedef {object} Tile
 * @property {string} letter As the page writes it; empty if there is none.
 * @property {boolean} foreign It shows something that no word game would: a number, a word, a picture.
 * @property {Colour} fill
 * @property {Colour} edge The colour of its border, or else its fill.
 * @property {Colour} ink The colour of its letter.
 * @property {boolean} drawn Whether it can be told from what is behind it.
 * @property {boolean} boxed Whether it is drawn with more than a line under it.
 * @property {string} picture The addresses of its background images.
 * @property {string} named G, Y or B if its markup says so, else empty.
 * @property {boolean} moving
 * @property {boolean} fading Whether its fill is on the way from one colour to another.
 * @property {HTMLInputElement} [input]
 * @property {string} [value] The input's value when it was read, as typing changes no markup.
 */

// A letter with its marks, or consonants that a virama joins.
export const ONE_LETTER = /^\p{L}(?:\p{M}|(?<=[\u094d\u09cd])\p{L})*$/u;
const PLACEHOLDER = /^[\s_.·•‧?|\-–—\u200b-\u200f\u2800\u3164\ufeff]*$/u;
const FLAT = new DOMMatrix();

/** The colour behind an element's content. @param {Element | null} element */
export function backdropOf(element) {
  const styles = lineage(element).map((each) => getComputedStyle(each));
  const scheme = styles.at(-1)?.colorScheme ?? "";
  const dark =
    scheme === "dark" || (/dark/.test(scheme) && matchMedia("(prefers-color-scheme: dark)").matches);
  /** @type {Colour} */
  const canvas = dark ? [18, 18, 18, 1] : [255, 255, 255, 1];
  return styles.reduceRight((under, style) => background(style, under), canvas);
}

/**
 * The letter, colours and names of the tile in a slot.
 * @param {HTMLElement} slot The outermost element of the tile. @param {Colour} backdrop @returns {Tile}
 */
export function readTile(slot, backdrop) {
  const side = Math.min(slot.offsetWidth, slot.offsetHeight);
  const letters = new Set();
  const names = [""];
  /** @type {Tile} */
  const tile = {
    ...{ letter: "", named: "", foreign: false, drawn: false, fill: backdrop, edge: CLEAR, ink: CLEAR },
    ...{ picture: "", boxed: false, moving: false, fading: false },
  };
  const animations = slot.getAnimations({ subtree: true });

  /** @param {string} text @param {CSSStyleDeclaration} style @param {number} opacity */
  function write(text, style, opacity) {
    if (PLACEHOLDER.test(text)) return;
    const ink = parseColour(style.color);
    if (!ONE_LETTER.test(text)) tile.foreign = true;
    else if (ink[3] || style.backgroundClip === "text") letters.add(text);
    tile.ink = over(ink, tile.fill, opacity);
  }

  /** @param {CSSStyleDeclaration} style @param {number} opacity */
  function paint(style, opacity) {
    let fill = background(style, tile.fill);
    const shadow = style.boxShadow;
    const spread = Number(/([\d.]+)px inset/.exec(shadow)?.[1]);
    if (spread > side / 3) fill = over(coloursIn(shadow)[0] ?? CLEAR, fill);
    tile.fill = over(fill, tile.fill, opacity);
    const bordered = Number.parseFloat(style.borderBottomWidth) > 0;
    if (bordered) tile.edge = over(parseColour(style.borderBottomColor), tile.fill, opacity);
    tile.drawn ||= bordered;
    tile.boxed ||= style.borderTopWidth !== "0px" || shadow !== "none" || style.outlineStyle !== "none";
    if (style.backgroundImage.includes("url(")) tile.picture += style.backgroundImage;
  }

  /** @param {number} width @param {number} height */
  const covers = (width, height) => Math.min(width, height) >= 0.55 * side;

  /** @param {HTMLElement} element @param {string} which @param {DOMMatrix} turned @param {number} opacity */
  function visitPseudo(element, which, turned, opacity) {
    const style = getComputedStyle(element, which);
    const { content } = style;
    if (content === "none" || content === "normal" || style.display === "none") return;
    if (!faces(style, turn(turned, style)) || style.opacity === "0") return;
    if (covers(Number.parseFloat(style.width), Number.parseFloat(style.height)))
      paint(style, opacity * Number(style.opacity));
    const attribute = /^attr\(([\w-]+)/.exec(content)?.[1];
    const text = attribute ? (element.getAttribute(attribute) ?? "") : content.replace(/^"(.*)"$/, "$1");
    // A tick or a dot beside the letter is decoration, but a number belongs to a crossword.
    if (ONE_LETTER.test(text) || /^\d|^counter|\p{Co}/u.test(text))
      write(text, style, opacity * Number(style.opacity));
  }

  /** Paint from the back to the front. @param {HTMLElement} element @param {DOMMatrix} outer @param {number} faded */
  function visit(element, outer, faded) {
    const style = getComputedStyle(element);
    const opacity = faded * Number(style.opacity);
    if (style.display === "none" || opacity < 0.05) return;
    const text = ownText(element);
    const [width, height] = [element.offsetWidth, element.offsetHeight];
    if (text.length > 2 && isForScreenReaders(element)) return void names.push(text);
    const turned = turn(outer, style);
    const facing = faces(style, turned);
    if (facing) {
      names.push(namesOf(element));
      if (covers(width, height)) paint(style, opacity);
      if (element instanceof HTMLInputElement) Object.assign(tile, { input: element, value: element.value });
      write(element instanceof HTMLInputElement ? element.value : text, style, opacity);
    } else if (style.transformStyle !== "preserve-3d" && style.visibility === "visible") return;
    if (element.shadowRoot) animations.push(...element.shadowRoot.getAnimations());
    visitPseudo(element, "::before", turned, opacity);
    for (const child of stacked(childrenOf(element))) visit(child, turned, opacity);
    visitPseudo(element, "::after", turned, opacity);
  }

  visit(slot, FLAT, 1);
  tile.moving = anyRunning(animations);
  tile.fading = tile.moving && anyRunning(animations.filter(changesFill));
  // A tile that pops in or flips is out of sight for a moment, and has its letter all the same.
  const unseen = tile.moving
    ? subtree(slot)
        .map(ownText)
        .find((text) => ONE_LETTER.test(text))
    : undefined;
  tile.letter = [...letters].at(-1) ?? unseen ?? "";
  tile.foreign ||= !tile.letter && slot.querySelector("svg, img, canvas, video") !== null;
  tile.boxed ||= !alike(tile.fill, backdrop, 0.005) || tile.picture !== "";
  tile.drawn ||= tile.boxed;
  if (tile.edge === CLEAR) tile.edge = tile.fill;
  if (tile.letter) tile.named = markNamed(names.join(" "));
  return tile;
}

/** @param {HTMLElement} element */
const isForScreenReaders = (element) =>
  Math.min(element.offsetWidth, element.offsetHeight) <= 1 ||
  element.getBoundingClientRect().right < -scrollX;

/** @param {Animation} animation */
const changesFill = ({ effect }) =>
  /** @type {KeyframeEffect} */ (effect)
    .getKeyframes()
    .some((frame) => "backgroundColor" in frame || "opacity" in frame);

/** @param {HTMLElement[]} elements */
function stacked(elements) {
  const level = (/** @type {Element} */ each) => Number(getComputedStyle(each).zIndex) || 0;
  return elements.length < 2 ? elements : elements.sort((a, b) => level(a) - level(b));
}

/** @param {DOMMatrix} outer @param {CSSStyleDeclaration} style */
function turn(outer, { transform, rotate, scale }) {
  let matrix = outer;
  const axis = /^([xy]) (\S+)$/.exec(rotate);
  if (axis) matrix = matrix.multiply(new DOMMatrix(`rotate${axis[1]}(${axis[2]})`));
  if (/(^| )0( |$)/.test(scale)) matrix = matrix.scale(0);
  return transform.startsWith("matrix") ? matrix.multiply(new DOMMatrix(transform)) : matrix;
}

/** Whether a box shows, not being hidden, edge on, or face down. @param {CSSStyleDeclaration} style @param {DOMMatrix} turned */
function faces(style, { m11, m12, m21, m22, m33 }) {
  const area = Math.abs(m11 * m22 - m12 * m21);
  return style.visibility === "visible" && area > 0.05 && (m33 > 0 || style.backfaceVisibility !== "hidden");
}
