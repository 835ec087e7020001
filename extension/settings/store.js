/** Versioned records. A save changes only what it names, in the record as it is then, so tabs can share one. */

import { area } from "./area.js";
import { DEFAULT_OPTIONS, DEFAULT_SITE, NO_WORD_FILE } from "./options.js";

const VERSION = 1;
const NEWER = "These settings were saved by a newer Hintsmith. Update the extension to use or change them.";
const PUZZLES_KEPT = 500;
const PUZZLE = "puzzle ";

/** @template T @typedef {Partial<T> | ((current: T) => Partial<T>)} Change */

/**
 * @template T
 * @typedef {object} Store
 * @property {T} defaults
 * @property {() => Promise<{value: T, problem?: string}>} load Gives the defaults when there is a problem.
 * @property {(change: Change<T>) => Promise<string | undefined>} save Gives the problem, if any.
 * @property {() => Promise<unknown>} remove
 * @property {(changed: () => void, signal?: AbortSignal) => void} watch
 */

/** @type {Promise<unknown>} */
let queue = Promise.resolve();

/**
 * One at a time, or a write would undo the one before it, and a read would miss it.
 * @template T @param {() => Promise<T>} task
 */
function inTurn(task) {
  const done = queue.then(task);
  queue = done.catch(() => {});
  return done;
}

/** @template T @param {T} value @param {Change<T>} change @returns {T} */
export const changed = (value, change) => ({
  ...value,
  ...(typeof change === "function" ? change(value) : change),
});

/**
 * @template {object} T
 * @param {string} key @param {T} defaults
 * @returns {Store<T>}
 */
export function store(key, defaults) {
  async function read() {
    // A record that cannot be read counts as none; saving it then says what is wrong.
    const { version = VERSION, ...saved } = Object(await area.get(key).catch(() => {}));
    return version > VERSION ? { value: defaults, problem: NEWER } : { value: { ...defaults, ...saved } };
  }

  /** @param {Change<T>} change */
  async function write(change) {
    try {
      const { value, problem } = await read();
      if (!problem) await area.set(key, { ...changed(value, change), version: VERSION });
      return problem;
    } catch (error) {
      return `That could not be saved: ${/** @type {Error} */ (error).message}`;
    }
  }

  return {
    defaults,
    load: () => inTurn(read),
    save: (change) => inTurn(() => write(change)),
    remove: () => inTurn(() => area.remove([key]).catch(() => {})),
    watch: (listener, signal) => area.watch((other) => other === key && listener(), signal),
  };
}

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
