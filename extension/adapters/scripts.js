/** The text of a page's own scripts, where games keep their word lists. Nothing here is ever run. */

const TIMEOUT_MS = 5000;

/**
 * Yield the page's inline scripts, then its script files from the same origin and its modules from any.
 * @param {Set<string>} [seen] Addresses to skip. Those that are read are added.
 * @returns {AsyncGenerator<string>}
 */
export async function* scriptTexts(seen = new Set()) {
  for (const script of document.scripts) if (!script.src && script.text) yield script.text;
  yield* fileTexts([...sourcesIn(document), ...loadedScripts()], seen);
  // A module has to be open to other origins, or the page could not have loaded it.
  for (const { type, src } of [...document.scripts])
    if (type === "module" && src) yield await fetchOnce(src, seen);
  // A script can remove its own tag, and resource timing can overflow; the HTML still names it.
  const html = await fetchOnce(location.href, seen);
  yield* fileTexts(sourcesIn(new DOMParser().parseFromString(html, "text/html")), seen);
}

/** @param {Document} page */
const sourcesIn = (page) =>
  Array.from(page.querySelectorAll("script[src]"), (script) => script.getAttribute("src") ?? "");

/** Only files named as scripts, which keeps us away from data such as the day's answer. */
const loadedScripts = () =>
  performance
    .getEntriesByType("resource")
    .map(({ name }) => name)
    .filter((address) => /^[^?#]*\.m?js([?#]|$)/.test(address));

/** @param {string[]} addresses @param {Set<string>} seen */
async function* fileTexts(addresses, seen) {
  for (const address of addresses) {
    const url = URL.parse(address, document.baseURI);
    const text = url?.origin === location.origin && (await fetchOnce(url.href, seen));
    if (text) yield text;
  }
}

/** @param {string} address @param {Set<string>} seen */
async function fetchOnce(address, seen) {
  if (seen.has(address)) return "";
  try {
    const response = await fetch(address, { cache: "force-cache", signal: AbortSignal.timeout(TIMEOUT_MS) });
    if (!response.ok) return "";
    seen.add(address);
    return await response.text();
  } catch {
    return "";
  }
}
