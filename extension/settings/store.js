/** The records of the options, of each site and of each puzzle. */

/** @import { Store } from "../common/store.js" */
import { area } from "../common/area.js";
import { changed, store } from "../common/store.js";
import { DEFAULT_OPTIONS, DEFAULT_SITE, NO_WORD_FILE } from "./options.js";

const PUZZLES_KEPT = 500;
const PUZZLE = "puzzle ";

export const optionsStore = store("options", DEFAULT_OPTIONS);

/** @param {string} origin */
export const siteStore = (origin) => store(`site ${origin}`, DEFAULT_SITE);

/** @param {string} origin */
export const wordFileStore = (origin) => store(`words ${origin}`, NO_WORD_FILE);

/**
 * A record for one puzzle, so that tabs with different puzzles never meet.
 * @template {object} T
 * @param {string} id @param {T} defaults
 * @returns {Store<T>}
 */
export function puzzleStore(id, defaults) {
  const record = store(PUZZLE + id, defaults);
  return {
    ...record,
    save: (change) =>
      record.save((value) => {
        if (!("at" in value)) forgetOldPuzzles().catch(() => {});
        return { ...changed(value, change), at: Date.now() };
      }),
  };
}

/** Dating the records means reading them all, so they are let grow by a tenth first. */
async function forgetOldPuzzles() {
  const keys = (await area.keys()).filter((key) => key.startsWith(PUZZLE));
  if (keys.length <= PUZZLES_KEPT * 1.1) return;
  const dated = await Promise.all(
    keys.map(async (key) => ({ key, at: Object(await area.get(key)).at ?? 0 })),
  );
  await area.remove(
    dated
      .sort((a, b) => b.at - a.at)
      .slice(PUZZLES_KEPT)
      .map(({ key }) => key),
  );
}
