/** Which game is being played. The address holds it, so a reload or a link gives the same puzzle. */

/** @import { WordList } from "../pages/page.js" */

const query = new URLSearchParams(location.search);
const FILE_KEY = "hintsmith-practice-file";

/** @param {string} name */
const numberAt = (name) => (query.has(name) ? Number(query.get(name)) : undefined);

if (!query.has("seed")) {
  query.set("seed", crypto.randomUUID().slice(0, 8));
  history.replaceState(null, "", `?${query}`);
}

export const setup = {
  seed: query.get("seed") ?? "",
  game: query.get("game") ?? undefined,
  /** The digest of a word list: one from `play --words`, or a file chosen here. */
  digest: query.get("words") ?? undefined,
  lang: query.get("lang") ?? undefined,
  length: numberAt("length"),
  turns: numberAt("turns"),
  hard: query.has("hard"),
  contrast: query.has("contrast") || matchMedia("(prefers-contrast: more)").matches,
};

/** Change the address, but not the game in play. @param {Record<string, string | null>} change */
export function note(change) {
  for (const [name, value] of Object.entries(change)) {
    if (value === null) query.delete(name);
    else query.set(name, value);
  }
  history.replaceState(history.state, "", `?${query}`);
}

/** Start a new puzzle. @param {Record<string, string | null>} [change] */
export function restart(change = {}) {
  note({ ...change, seed: null });
  location.replace(`?${query}`);
}

/** Keep a list for this tab, as the helper forgets it when it stops. @param {string} digest @param {WordList} words */
export function keepWords(digest, words) {
  try {
    sessionStorage.setItem(FILE_KEY, JSON.stringify({ digest, words }));
  } catch {
    // Too large for the tab; the helper still holds it.
  }
}

/** @returns {WordList | null} */
export function keptWords() {
  const kept = JSON.parse(sessionStorage.getItem(FILE_KEY) ?? "null");
  return kept && kept.digest === setup.digest ? kept.words : null;
}
