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
      await chrome.scripting.registerContentScripts([{ id: "sites", js: [LOADER], matches }]);
  });
}

/** Show the panel in a tab, which a click on the toolbar button allows. @param {number} tabId */
export async function activate(tabId) {
  const invite = () => {
    Object.assign(globalThis, { hintsmithInvited: true });
  };
  await chrome.scripting.executeScript({ target: { tabId }, func: invite });
  await chrome.scripting.executeScript({ target: { tabId }, files: [`/${LOADER}`] });
}
