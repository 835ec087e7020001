/**
 * The site's storage as this tab's game knows it. The game reads it once and then only writes, so what
 * another tab stores later says nothing about the game on screen.
 */

/** @typedef {{key: string, value: any, written: number}} Entry `written` grows with each write by this tab. */

/** @returns {(prefix: string) => Entry[]} The readable entries whose keys start with a prefix. */
export function ownStorage() {
  /** @type {Map<string, {text: string | null, written: number, before?: number}>} */
  const ours = new Map();
  /** @type {Map<string, string | null>} What other tabs last wrote. */
  const theirs = new Map();
  let looked = false;
  let writes = 0;

  addEventListener("storage", ({ key, oldValue, newValue }) => {
    if (!key || !looked) return;
    const known = ours.get(key);
    // The new value may have been seen, and taken for ours, before this event came.
    const written = (known?.text === newValue ? known.before : known?.written) ?? 0;
    if (oldValue !== theirs.get(key)) ours.set(key, { text: oldValue, written });
    theirs.set(key, newValue);
  });

  function look() {
    const written = looked ? ++writes : 0;
    for (const key of Object.keys(localStorage).filter((key) => /wordle/i.test(key))) {
      const [text, known] = [localStorage.getItem(key), ours.get(key)];
      if (text === theirs.get(key) || text === known?.text) continue;
      ours.set(key, { text, written, before: known?.written });
      theirs.delete(key);
    }
    looked = true;
  }

  return (prefix) => {
    look();
    return [...ours].flatMap(([key, { text, written }]) => {
      try {
        return key.startsWith(prefix) && text ? { key, value: JSON.parse(text) ?? {}, written } : [];
      } catch {
        return []; // The game itself ignores a damaged entry.
      }
    });
  };
}
