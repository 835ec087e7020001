/** The toolbar's popup. Opening it is what invites the panel onto a site. */

import { activate, BUILT_IN_HOST, framedSites, sitePattern } from "../background/sites.js";
import { part } from "../common/dom.js";
import { showHelper } from "./helper.js";

const CLOSED = "Open a Wordle game, on any site, and click here again for hints.";
const ON_PAGE = "The panel is on this page.";
const MOST_FRAMES = 3;

async function invite() {
  const [tab] = await chrome.tabs.query({ active: true, currentWindow: true });
  const url = URL.parse(tab?.url ?? "");
  if (!tab?.id || !url?.protocol.startsWith("http")) return CLOSED;
  await activate(tab.id);
  if (url.hostname === BUILT_IN_HOST) return ON_PAGE;
  await offerToRemember(url, `Always show it on ${url.hostname}`);
  const framed = (await framedSites(tab.id)).slice(0, MOST_FRAMES);
  for (const site of framed) await offerToRemember(site, `Show it in the frame from ${site.hostname}`);
  return framed.length ? `${ON_PAGE} If the game is inside a frame, tick that frame.` : ON_PAGE;
}

/** @param {URL} url @param {string} text */
async function offerToRemember(url, text) {
  const site = { origins: [sitePattern(url)] };
  const box = Object.assign(document.createElement("input"), { type: "checkbox" });
  box.checked = await chrome.permissions.contains(site);
  box.addEventListener("change", async () => {
    await (box.checked ? chrome.permissions.request(site) : chrome.permissions.remove(site)).catch(() => {});
    box.checked = await chrome.permissions.contains(site);
  });
  const label = document.createElement("label");
  label.append(box, text);
  part("#sites", HTMLElement).append(label);
}

part("#options", HTMLElement).addEventListener("click", () => chrome.runtime.openOptionsPage());
showHelper(part("#helper", HTMLElement));
// Browsers keep extensions off some pages, such as their stores.
part("#page", HTMLElement).textContent = await invite().catch(() => CLOSED);
