/** Versioned records. A save changes only what it names, in the record as it is then, so tabs can share one. */

import { area } from "./area.js";

const VERSION = 1;
const NEWER = "These settings were saved by a newer Hintsmith. Update the extension to use or change them.";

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

/** A copy of a record with a change made. @template T @param {T} value @param {Change<T>} change @returns {T} */
export const changed = (value, change) => ({
  ...value,
  ...(typeof change === "function" ? change(value) : change),
});

/**
 * The record under a key. Fields that were never saved have their defaults.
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
