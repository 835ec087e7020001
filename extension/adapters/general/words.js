/** Which of a page's lists are the game's words, and which of those are its answers. */

/** @import { WordList } from "../page.js" */
/** @import { Alphabet } from "./alphabet.js" */
import { tilesOf } from "../../common/tiles.js";
import { scriptTexts } from "../scripts.js";
import { listsIn } from "./lists.js";

// Code has lists too, of keywords or colours, but with few words of any one length.
const FEWEST_AMONG_OTHER_LENGTHS = 150;
const FEWEST_ANSWERS = 50;
const MOST_WORDS = 200_000;
// The file that holds a day's answer is smaller than this, and is never fetched.
const [SMALLEST_FILE, LARGEST_FILE] = [2000, 16 * 2 ** 20];
const OF_ONE_DAY = /\d{4}-?\d\d-?\d\d|today|daily|puzzle/i;

/** Returns a function that gives the page's words of a length. Each file is read once. */
export function wordFinder() {
  /** @type {Set<string>} */
  const seen = new Set();
  /** @type {Map<string, string[][]>} */
  const found = new Map();

  /** @param {number} length @param {Alphabet} alphabet @param {string[]} played @returns {Promise<WordList | null>} */
  return async (length, alphabet, played) => {
    for (const texts of [scriptTexts(seen), dataTexts(seen)]) {
      for await (const text of texts) {
        const name = `${text.length} ${text.slice(0, 200)}`;
        if (!found.has(name) && text.length <= LARGEST_FILE) found.set(name, listsIn(text));
      }
    }
    return chooseWords([...found.values()].flat(), length, alphabet, played);
  };
}

/** The data files that the page itself has loaded from its own origin. @param {Set<string>} seen */
async function* dataTexts(seen) {
  for (const entry of performance.getEntriesByType("resource")) {
    const { name, decodedBodySize: size } = /** @type {PerformanceResourceTiming} */ (entry);
    const { origin, pathname } = new URL(name);
    const isData =
      origin === location.origin && /\.(json|txt|csv|dic)$/i.test(pathname) && !OF_ONE_DAY.test(pathname);
    if (!isData || size < SMALLEST_FILE || size > LARGEST_FILE || seen.has(name)) continue;
    const response = await fetch(name, { cache: "force-cache", signal: AbortSignal.timeout(5000) }).catch(
      () => null,
    );
    if (!response?.ok) continue;
    seen.add(name);
    yield await response.text();
  }
}

/**
 * The longest list, with those that belong to it: lists that it holds, shares a good part of, or leaves out exactly.
 * Lists of two languages share a few words; if both could be the game's, neither is taken.
 * @param {string[][]} lists @param {number} length @param {Alphabet} alphabet
 * @param {string[]} played The guesses that the game has accepted.
 * @returns {WordList | null}
 */
export function chooseWords(lists, length, alphabet, played) {
  const sets = lists.map((list) => usable(list, length, alphabet)).filter(({ size }) => size);
  /** @type {Set<string>[][]} */
  const families = [];
  for (const set of sets.sort((a, b) => b.size - a.size)) {
    const family = families.find(([longest]) => longest && belongs(set, longest));
    if (family) family.push(set);
    else families.push([set]);
  }
  const [best, rival] = families
    .map((family) => ({ family, accepted: new Set(family.flatMap((set) => [...set])) }))
    .filter(({ accepted }) => families.length === 1 || played.every((word) => accepted.has(word)));
  if (!best || best.accepted.size > MOST_WORDS || (rival && rival.accepted.size > best.accepted.size / 5))
    return null;
  // With many lists, they are parts of one, as by first letter, and none is the answers.
  const shorter = best.family.filter(
    ({ size }) => size >= FEWEST_ANSWERS && size < 0.8 * (best.family[0]?.size ?? 0),
  );
  // A much shorter list is no part of the answers: it may be of words that the game bans.
  const answers = shorter.filter(({ size }) => size >= (shorter[0]?.size ?? 0) / 5);
  const listed = new Set(shorter.length > 3 ? [] : answers.flatMap((set) => [...set]));
  return { accepted: [...best.accepted].sort(), listed: [...listed].sort() };
}

/** A list's words of one length, if it is in the game's alphabet. @param {string[]} list @param {number} length @param {Alphabet} alphabet */
function usable(list, length, { spell, letters }) {
  const spelt = spell(list.join("\n")).split("\n");
  const words = spelt.filter((word) => (/\p{M}/u.test(word) ? tilesOf(word).length : word.length) === length);
  const enough = words.length >= Math.min(FEWEST_AMONG_OTHER_LENGTHS, 0.9 * list.length);
  const typable = letters.size ? words.filter((word) => letters.has(word[0] ?? "")) : words;
  return new Set(enough && typable.length >= 0.6 * words.length ? words : []);
}

/** @param {Set<string>} set @param {Set<string>} longest */
function belongs(set, longest) {
  const shared = [...set].filter((word) => longest.has(word)).length / set.size;
  // Answers and guesses may come from different sources, and then overlap only in part.
  const partly = shared >= 0.15 || set.size < longest.size / 2;
  return shared >= 0.5 || ((partly || shared <= 0.005) && likeness(set, longest) > 0.85);
}

/** The cosine between two lists' letter counts, first letters aside. @param {Set<string>} a @param {Set<string>} b */
function likeness(a, b) {
  const [p, q] = [letterCounts(a), letterCounts(b)];
  const dot = [...p].reduce((sum, [letter, count]) => sum + count * (q.get(letter) ?? 0), 0);
  return dot / (Math.hypot(...p.values()) * Math.hypot(...q.values()));
}

/** @param {Set<string>} words */
function letterCounts(words) {
  /** @type {Map<string, number>} */
  const counts = new Map();
  for (const word of words)
    for (const letter of word.slice(1)) counts.set(letter, (counts.get(letter) ?? 0) + 1);
  return counts;
}
