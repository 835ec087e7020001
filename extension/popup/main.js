/** The toolbar's popup. Opening it is what invites the panel onto a site. */

import { activate, BUILT_IN_HOST, sitePattern } from "../background/sites.js";
import { part } from "../panel/dom.js";
import { showHelper } from "./helper.js";

const CLOSED = "Open a Wordle game, on any site, and click here again for hints.";

async function invite() {
  const [tab] = await chrome.tabs.query({ active: true, currentWindow: true });
  const url = URL.parse(tab?.url ?? "");
  if (!tab?.id || !url?.protocol.startsWith("http")) return CLOSED;
  await activate(tab.id);
  if (url.hostname !== BUILT_IN_HOST) await offerToRemember(url);
  return "The panel is on this page.";
}

/** @param {URL} url */
async function offerToRemember(url) {
  const site = { origins: [sitePattern(url)] };
  const box = part("#remember input", HTMLInputElement);
  box.checked = await chrome.permissions.contains(site);
  box.addEventListener("change", async () => {
    await (box.checked ? chrome.permissions.request(site) : chrome.permissions.remove(site)).catch(() => {});
    box.checked = await chrome.permissions.contains(site);
  });
  part("#remember span", HTMLElement).textContent = `Always show it on ${url.hostname}`;
  part("#remember", HTMLElement).hidden = false;
}

part("#options", HTMLElement).addEventListener("click", () => chrome.runtime.openOptionsPage());
showHelper(part("#helper", HTMLElement));
// Browsers keep extensions off some pages, such as their stores.
part("#page", HTMLElement).textContent = await invite().catch(() => CLOSED);
