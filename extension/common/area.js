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

/** @returns {Area} */
function siteArea() {
  // The browser tells only the other tabs.
  const announce = (/** @type {string} */ key) => dispatchEvent(new StorageEvent("storage", { key }));
  return {
    get: async (key) => JSON.parse(localStorage.getItem(PREFIX + key) ?? "null") ?? undefined,
    async set(key, value) {
      localStorage.setItem(PREFIX + key, JSON.stringify(value));
      announce(PREFIX + key);
    },
    async remove(keys) {
      for (const key of keys) {
        localStorage.removeItem(PREFIX + key);
        announce(PREFIX + key);
      }
    },
    keys: async () =>
      Object.keys(localStorage).flatMap((key) => (key.startsWith(PREFIX) ? key.slice(PREFIX.length) : [])),
    watch: (changed, signal) =>
      addEventListener("storage", ({ key }) => key?.startsWith(PREFIX) && changed(key.slice(PREFIX.length)), {
        signal,
      }),
  };
}

export const area = globalThis.chrome?.storage ? extensionArea() : siteArea();
