/** Versioned records in the extension's storage, which never leaves this computer. */

import { DEFAULT_OPTIONS, DEFAULT_SITE, NO_WORD_FILE } from "./options.js";

const VERSION = 1;
const NEWER = "These settings were saved by a newer Hintsmith. Update the extension to use or change them.";

/**
 * @template T
 * @typedef {object} Store
 * @property {() => Promise<{value: T, problem?: string}>} load Gives the defaults when there is a problem.
 * @property {(change: Partial<T>) => Promise<string | undefined>} save Gives the problem, if any.
 * @property {(changed: () => void) => void} watch
 */

/**
 * @template {object} T
 * @param {string} key @param {T} defaults
 * @returns {Store<T>}
 */
function store(key, defaults) {
  /** @type {Promise<string | undefined>} */
  let saving = Promise.resolve(undefined);

  async function load() {
    const { version = VERSION, ...saved } = Object((await chrome.storage.local.get(key))[key]);
    return version > VERSION ? { value: defaults, problem: NEWER } : { value: { ...defaults, ...saved } };
  }

  /** @param {Partial<T>} change */
  async function write(change) {
    try {
      const { value, problem } = await load();
      if (!problem) await chrome.storage.local.set({ [key]: { ...value, ...change, version: VERSION } });
      return problem;
    } catch (error) {
      return `That could not be saved: ${/** @type {Error} */ (error).message}`;
    }
  }

  return {
    load,
    save(change) {
      // One at a time, or a write would undo the one before it.
      saving = saving.then(() => write(change));
      return saving;
    },
    watch: (changed) => chrome.storage.onChanged.addListener((changes) => key in changes && changed()),
  };
}

export const optionsStore = store("options", DEFAULT_OPTIONS);

/** @param {string} origin */
export const siteStore = (origin) => store(`site ${origin}`, DEFAULT_SITE);

/** @param {string} origin */
export const wordFileStore = (origin) => store(`words ${origin}`, NO_WORD_FILE);
