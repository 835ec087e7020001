/** Lists of words in the text of a script or data file, by their shape. The text is never run. */

const SHORTEST_LIST = 20;
const WORD = /^\p{L}[\p{L}\p{M}]*$/u;

// "a", "b"  or  "a": 1, "b": 2
const QUOTED = /(["'`])([^"'`\s,:;=(){}[\]]{1,40})\1/g;
const BETWEEN_QUOTED = /^(?::\s*[\w.!-]+)?[^(){}[\]=;:]*,[^(){}[\]=;:]*$/;
// a b c  or  a|b|c  or  a:1,b:2  or a word to a line, with or without a number
const BARE = /[\p{L}\p{M}*-]+/gu;
const BETWEEN_BARE = /^(?:[:,;\t ] ?(?:!?[\d.]+))?(?:[,;|]\s*|\s+)$/;
// {word: "a", …}, {word: "b", …}
const FIELD = /(\w{1,20})["']?:\s*["']([\p{L}\p{M}]{3,22})["']/gu;
// abcdefghij, to be cut every so many letters
const UNBROKEN = /["'`]([a-z]{600,}|[A-Z]{600,})["'`]/g;
// The seam in  a: ["ab", "ac"], b: ["ba"]  where each key is the first letter of all its words
const BY_LETTER = /\]\s*,\s*["']?(\p{L})["']?\s*:\s*\[(?=(?:\s*["']\1[^"']*["'],?)*\s*\])/giu;

/** Every run of words in a text. Their order is lost here, as it can spoil a puzzle. @param {string} source */
export function listsIn(source) {
  const text = unescaped(source).replace(BY_LETTER, ",");
  const lists = [
    ...runs(text, QUOTED, BETWEEN_QUOTED),
    ...runs(text, BARE, BETWEEN_BARE),
    ...fields(text),
    ...cut(text),
  ];
  return lists.flatMap((list) => {
    const words = [...new Set(list)].filter((word) => WORD.test(word));
    // Prose repeats itself.
    return words.length >= Math.max(SHORTEST_LIST, 0.7 * list.length) ? [words.sort()] : [];
  });
}

/** Undo the escapes of strings, and of JSON within strings. @param {string} text */
const unescaped = (text) =>
  text.replace(
    /\\{1,4}(?:u([\da-f]{4})|x([\da-f]{2})|u\{([\da-f]{1,4})\}|([nrt])|(["']))/gi,
    (_, u, x, braced, space, quote) =>
      space ? "\n" : (quote ?? String.fromCharCode(Number.parseInt(u ?? x ?? braced, 16))),
  );

/** @param {string} text @param {RegExp} item @param {RegExp} between */
function* runs(text, item, between) {
  /** @type {string[]} */
  let run = [];
  let end = 0;
  let usual = ",";
  for (const match of text.matchAll(item)) {
    const gap = match.index - end < 120 ? text.slice(end, match.index) : "";
    if ((gap === usual && run.length > 1) || between.test(gap)) usual = gap;
    else {
      if (run.length >= SHORTEST_LIST) yield run;
      run = [];
    }
    run.push(match[2] ?? match[0]);
    end = match.index + match[0].length;
  }
  if (run.length >= SHORTEST_LIST) yield run;
}

/** @param {string} text */
function* fields(text) {
  for (const matches of Map.groupBy(text.matchAll(FIELD), (match) => match[1]).values())
    if (matches.length >= 5 * SHORTEST_LIST) yield matches.map((match) => match[2] ?? "");
}

/** Only at the right length do the pieces begin alike, as words in a dictionary do. @param {string} text */
function* cut(text) {
  for (const [, letters = ""] of text.matchAll(UNBROKEN)) {
    for (let length = 3; length <= 11; length++) {
      const words = letters.length % length ? [] : (letters.match(new RegExp(`.{${length}}`, "g")) ?? []);
      if (words.filter((word, index) => word[0] === words[index - 1]?.[0]).length <= 0.75 * words.length)
        continue;
      yield words;
      break;
    }
  }
}
