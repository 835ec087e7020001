/** The page's large records, in IndexedDB. One word file could fill localStorage. */

import { createStore, delMany, get, keys, set } from "./vendor/idb-keyval.js";

const records = createStore("hintsmith", "records");
let asked = false;

export const database = {
  get: (/** @type {string} */ key) => get(key, records),
  remove: (/** @type {string[]} */ names) => delMany(names, records),
  keys: () => /** @type {Promise<string[]>} */ (keys(records)),

  /** @param {string} key @param {unknown} value */
  async set(key, value) {
    await set(key, value, records);
    // Now that there is something to lose. Without this, a browser that is short of room may clear it.
    if (!asked) navigator.storage?.persist?.();
    asked = true;
  },
};
