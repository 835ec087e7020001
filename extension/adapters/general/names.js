/** What markup calls a tile's state. Only words with one meaning count: "wrong" and "right" have two. */

const TELLING = /^(class|aria-label|title|part|data-.*|.*(state|status|result|evaluation))$/;
const PLACE = "(place|position|pos|spot|location)";

/** @type {[string, RegExp][]} The first phrase that fits is taken out before the next is tried. */
const PHRASES = [
  ["B", /\b(absent|not (in (the )?word|present|included|found)|no match)\b/g],
  ["Y", new RegExp(`\\b((correct|right) letter )?(wrong|incorrect|another|other) ${PLACE}\\b`, "g")],
  ["Y", /\b((partial(ly)?|semi|half|almost) (correct|match)|present|elsewhere|misplaced)\b/g],
  ["", /\b(not correct|correct (letter|char))\b/g],
  ["G", /\b(correct|exact)\b/g],
];

/** The words in an element's attributes, apart from a tile's own letter. @param {Element} element */
export function namesOf(element) {
  let names = "";
  for (const name of element.getAttributeNames()) {
    if (!TELLING.test(name)) continue;
    // Utility classes such as "data-[state=correct]:bg-lime" are there in every state.
    const value = (element.getAttribute(name) ?? "").replace(/\S*[[:]\S+/g, "");
    names += name === "class" ? ` ${value.split(/\s+/).join(" / ")} /` : ` ${value} /`;
  }
  return names;
}

/** G, Y or B where the words name exactly one state. @param {string} names */
export function markNamed(names) {
  let words = names.replace(/([a-z])([A-Z])/g, "$1 $2").toLowerCase();
  words = words.replace(/[^a-z/]+/g, " ");
  const marks = new Set();
  for (const [mark, phrase] of PHRASES) {
    const rest = words.replace(phrase, "/");
    if (mark && rest !== words) marks.add(mark);
    words = rest;
  }
  return marks.size === 1 ? [...marks].join("") : "";
}
