/** What a board's colours mean. Markup, the logic of the game and custom each have a say. */

/** @import { Colour } from "./colour.js" */
import { alike, coloursIn, familyOf, isDark, isNeutral, oklab } from "./colour.js";

/** @typedef {{letter: string, colour: Colour, named: string}} Clue */
/** @typedef {{backdrop: Colour, contrast: boolean, styled: () => Set<string>}} Setting */

/** @type {Colour[]} The usual high-contrast orange and blue. */
const CONTRAST = [
  [245, 121, 58, 1],
  [133, 192, 249, 1],
];
const SAME_STATE = 0.04;
// So many boards say more about the colours than custom does.
const MANY_BOARDS = 16;

/**
 * The pattern of each row of each board, and whether those can be relied on.
 * @param {Clue[][][]} boards @param {Setting} setting
 */
export function interpret(boards, setting) {
  const clues = boards.flat(2);
  const patternsOf = (/** @type {(clue: Clue) => string | undefined} */ markOf) =>
    boards.map((rows) => rows.map((row) => row.map(markOf).join("")));
  if (clues.every(({ named }) => named))
    return { patterns: patternsOf(({ named }) => named), sure: credible(clues, setting) };
  const colours = distinct(clues.map(({ colour }) => colour));
  const indices = new Map(
    clues.map((clue) => [clue, colours.findIndex((each) => alike(each, clue.colour, SAME_STATE))]),
  );
  const indexOf = (/** @type {Clue} */ clue) => indices.get(clue) ?? -1;
  const patternsBy = (/** @type {string} */ key) => patternsOf((clue) => key[indexOf(clue)]);

  const custom = customary(colours, setting);
  const greys = colours.flatMap((colour, index) => (familyOf(colour) === "grey" ? [index] : []));
  const possible = keysFor(colours.length).filter(
    (key) =>
      colours.every((colour, index) => familyOf(colour) !== "green" || key[index] === "G") &&
      (!greys.length || greys.some((index) => key[index] === "B")) &&
      clues.every((clue) => !clue.named || key[indexOf(clue)] === clue.named) &&
      !isTooLucky(patternsBy(key)) &&
      patternsBy(key).every((patterns, at) => agree(boards[at] ?? [], patterns)),
  );
  const fits = (/** @type {string} */ key) =>
    [...key].every((mark, index) => [mark, "?"].includes(custom[index] ?? ""));
  const usual = possible.filter(fits);
  const [key, rival] = usual.length ? usual : possible;
  const attempt =
    key ?? colours.map((each, index) => custom[index]?.replace("?", isNeutral(each) ? "B" : "Y")).join("");
  // Going against custom takes the markup's word; rows that merely contradict it may be misread.
  const founded =
    usual.length > 0 ||
    boards.length >= MANY_BOARDS ||
    (clues.some(({ named }) => named) && credible(clues, setting)) ||
    setting.contrast;
  return { patterns: patternsBy(attempt), sure: key !== undefined && !rival && founded };
}

/** Over many boards, a first guess finds fewer letters in place than elsewhere. @param {string[][]} patterns */
function isTooLucky(patterns) {
  const marks = patterns.map(([opener]) => opener).join("");
  const count = (/** @type {string} */ mark) => marks.split(mark).length - 1;
  return patterns.length >= MANY_BOARDS && count("G") > 10 + count("Y");
}

/** Whether names can be believed. Some games call a letter "correct" when it is in the wrong place.
 * @param {Clue[]} clues @param {Setting} setting */
function credible(clues, { styled }) {
  const some = (/** @type {string} */ family, /** @type {RegExp} */ marks) =>
    clues.some(({ colour, named }) => marks.test(named) && familyOf(colour) === family);
  if (some("green", /[YB]/)) return false;
  return !some("yellow", /G/) || clues.some(({ named }) => named === "Y") || !styled().has("green");
}

/** The colours, without those that look like an earlier one. @param {Colour[]} colours */
export function distinct(colours) {
  /** @type {Colour[]} */
  const kept = [];
  for (const colour of colours) if (!kept.some((each) => alike(each, colour, SAME_STATE))) kept.push(colour);
  return kept;
}

/** Every way to give so many colours a mark each. @param {number} count */
const keysFor = (count) =>
  count > 3 ? [] : [...new Set(["GYB", "GBY", "YGB", "YBG", "BGY", "BYG"].map((key) => key.slice(0, count)))];

/** The mark that each colour has in nearly all games with these colours, or "?". @param {Colour[]} colours @param {Setting} setting */
function customary(colours, { backdrop, contrast, styled }) {
  const families = colours.map(familyOf);
  const has = (/** @type {string} */ family) => families.some((each) => each === family);
  const warm = has("yellow") || has("orange");
  // On a dark page, some games have bright yellow for the right place and white for elsewhere.
  const whiteIsAMark = isDark(backdrop) && has("white") && has("grey") && !has("green");

  return colours.map((colour) => {
    const highContrast = contrast || CONTRAST.some((each) => alike(each, colour, SAME_STATE));
    switch (familyOf(colour)) {
      case "green":
        return "G";
      case "yellow":
        if (has("green")) return "Y";
        if (whiteIsAMark) return "G";
        if (has("blue") || has("purple") || has("orange") || contrast) return "?";
        return isDark(backdrop) && oklab(colour).lightness > 0.85 && !styled().has("green") ? "?" : "Y";
      case "orange":
        if (has("green")) return "Y";
        if (has("blue") || highContrast) return "G";
        return styled().has("green") && !styled().has("blue") ? "Y" : "?";
      case "blue":
        return !has("green") && (has("orange") || (highContrast && !warm)) ? "Y" : "?";
      case "red":
        return !has("grey") && !has("blue") && (has("green") || styled().has("green")) ? "B" : "?";
      case "white":
        return whiteIsAMark ? "Y" : isDark(backdrop) || has("grey") ? "?" : "B";
      case "grey":
        return colours.filter((each) => familyOf(each) === "grey").length > 1 ? "?" : "B";
      default:
        return "?";
    }
  });
}

/**
 * Whether the rows could come from one answer. Games differ over repeated letters, so those are
 * left to the helper.
 * @param {Clue[][]} rows @param {string[]} patterns
 */
function agree(rows, patterns) {
  const tiles = rows.flatMap((row, line) =>
    row.map(({ letter }, place) => ({ letter, line, place, mark: patterns[line]?.[place] })),
  );
  const found = tiles.filter(({ mark }) => mark !== "B");
  return found.every((one) =>
    tiles.every((other) => {
      const same = other.letter === one.letter;
      if (one.mark === "G" && other.place === one.place && same !== (other.mark === "G")) return false;
      return !same || found.some(({ letter, line }) => letter === one.letter && line === other.line);
    }),
  );
}

/** The families of the colours that style sheets can give to a background. @param {Element} board */
export function styledFamilies(board) {
  const root = /** @type {Document | ShadowRoot} */ (board.getRootNode());
  const sheets = new Set([...document.styleSheets, ...root.styleSheets]);
  let css = Array.from(board.querySelectorAll("[style]"), (each) => each.getAttribute("style")).join(";");
  // A page that paints from a script, or from a sheet that we may not read, is taken to have green.
  let unknown = /background/.test(css);
  for (const sheet of sheets) {
    try {
      css += Array.from(sheet.cssRules, ({ cssText }) => cssText).join("");
    } catch {
      unknown = true;
    }
  }
  const values = [...new Set(css.match(/(?:background[\w-]*|--[\w-]+):[^;}]+/g))].join(";");
  const families = new Set(coloursIn(values).map(familyOf));
  if (unknown || /green|lime/.test(values)) families.add("green");
  if (unknown || /blue|cyan/.test(values)) families.add("blue");
  return families;
}
