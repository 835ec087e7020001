/** Where records are kept: the extension's storage or, on our own page, the site's. Neither leaves the device. */

/**
 * @typedef {object} Area
 * @property {(key: string) => Promise<unknown>} get
 * @property {(key: string, value: unknown) => Promise<void>} set
 * @property {(keys: string[]) => Promise<void>} remove
 * @property {() => Promise<string[]>} keys
 * @property {(changed: (key: string) => void, signal?: AbortSignal) => void} watch Hears every tab, this one too.
 */

/** @returns {Area} */
function extensionArea() {
  const { local, onChanged } = chrome.storage;
  return {
    get: async (key) => (await local.get(key))[key],
    set: (key, value) => local.set({ [key]: value }),
    remove: (keys) => local.remove(keys),
    keys: async () => (await local.getKeys?.()) ?? Object.keys(await local.get()),
    watch(changed, signal) {
      const listener = (/** @type {object} */ changes) => Object.keys(changes).forEach(changed);
      onChanged.addListener(listener);
      signal?.addEventListener("abort", () => onChanged.removeListener(listener));
    },
  };
}

// Other pages may share our page's origin.
const PREFIX = "hintsmith ";

/** The journal's games and the word files. The rest is small, and localStorage has it at once, even as a tab closes. */
const isLarge = (/** @type {string} */ key) => /^(game|words|app words) /.test(key);

/** @returns {Area} */
function siteArea() {
  const channel = new BroadcastChannel("hintsmith");
  const smallKeys = () =>
    Object.keys(localStorage).flatMap((key) => (key.startsWith(PREFIX) ? key.slice(PREFIX.length) : []));
  const small = (/** @type {string} */ key) => JSON.parse(localStorage.getItem(PREFIX + key) ?? "null");
  const tellHere = (/** @type {string} */ key) =>
    dispatchEvent(new StorageEvent("storage", { key: PREFIX + key }));
  channel.onmessage = ({ data }) => tellHere(data);

  /** The browser tells other tabs of localStorage, but not this one, and none of the database. @param {string} key */
  function announce(key) {
    tellHere(key);
    if (isLarge(key)) channel.postMessage(key);
  }

  /** Version 0.2 kept everything in localStorage. What cannot be moved is still read from there. */
  async function open() {
    const { database } = await import("../app/database.js");
    const move = async (/** @type {string} */ key) => {
      await database.set(key, small(key));
      localStorage.removeItem(PREFIX + key);
    };
    await Promise.allSettled(smallKeys().filter(isLarge).map(move));
    return database;
  }

  /** @type {ReturnType<typeof open> | undefined} */
  let opened;
  const large = () => {
    opened ??= open();
    return opened;
  };

  return {
    async get(key) {
      const database = isLarge(key) ? await large() : undefined;
      return small(key) ?? database?.get(key);
    },
    async set(key, value) {
      if (isLarge(key)) {
        await (await large()).set(key, value);
        localStorage.removeItem(PREFIX + key);
      } else localStorage.setItem(PREFIX + key, JSON.stringify(value));
      announce(key);
    },
    async remove(keys) {
      if (keys.some(isLarge)) await (await large()).remove(keys);
      for (const key of keys) localStorage.removeItem(PREFIX + key);
      for (const key of keys) announce(key);
    },
    keys: async () => [...new Set([...(await (await large()).keys().catch(() => [])), ...smallKeys()])],
    watch: (changed, signal) =>
      addEventListener("storage", ({ key }) => key?.startsWith(PREFIX) && changed(key.slice(PREFIX.length)), {
        signal,
      }),
  };
}

export const area = globalThis.chrome?.storage ? extensionArea() : siteArea();
