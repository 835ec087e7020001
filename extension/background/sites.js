/** Other sites. A remembered site is just one whose permission the player has granted. */

const LOADER = "content/loader.js";
export const BUILT_IN_HOST = "www.nytimes.com";

/** The match pattern of a page's site. It has no port, which Firefox would refuse. @param {URL} url */
export const sitePattern = (url) => `${url.protocol}//${url.hostname}/*`;

/** The match patterns of the remembered sites. */
export async function rememberedSites() {
  const { origins = [] } = await chrome.permissions.getAll();
  return origins.filter(
    (origin) => /^https?:\/\/[^*]+\/\*$/.test(origin) && !origin.includes(`/${BUILT_IN_HOST}/`),
  );
}

/** Load the panel on the remembered sites from now on, and on no others. */
export function registerRememberedSites() {
  return navigator.locks.request("sites", async () => {
    const matches = await rememberedSites();
    await chrome.scripting.unregisterContentScripts();
    if (matches.length)
      await chrome.scripting.registerContentScripts([
        { id: "sites", js: [LOADER], matches, allFrames: true },
      ]);
  });
}

/** Show the panel in a tab, which a click on the toolbar button allows, and in the frames that we may enter.
 * @param {number} tabId */
export async function activate(tabId) {
  const invite = () => {
    Object.assign(globalThis, { hintsmithInvited: true });
  };
  const files = [`/${LOADER}`];
  const frames = await chrome.scripting.executeScript({ target: { tabId, allFrames: true }, func: invite });
  // The top page goes first, so that it hears a frame say that the game is there.
  await chrome.scripting.executeScript({ target: { tabId }, files });
  const inner = frames.filter(({ frameId }) => frameId !== 0);
  const enter = (/** @type {{frameId: number}} */ { frameId }) =>
    chrome.scripting.executeScript({ target: { tabId, frameIds: [frameId] }, files });
  await Promise.allSettled(inner.map(enter)); // A frame may be gone by now.
}

/** The other sites that a tab shows in frames large enough for a game, largest first. @param {number} tabId */
export async function framedSites(tabId) {
  const sources = () =>
    [...document.querySelectorAll("iframe")]
      .filter(({ clientWidth, clientHeight }) => clientWidth >= 280 && clientHeight >= 320)
      .sort((a, b) => b.clientWidth * b.clientHeight - a.clientWidth * a.clientHeight)
      .map(({ src }) => src)
      .filter((address) => /^https?:/.test(address) && new URL(address).origin !== location.origin);
  const [top] = await chrome.scripting.executeScript({ target: { tabId }, func: sources });
  const urls = (top?.result ?? []).map((address) => new URL(address));
  return [...new Map(urls.map((url) => [sitePattern(url), url])).values()];
}
