/** The background script: it reaches the helper or the engine, and keeps the panel on remembered sites. */

import { RUNTIME } from "../engine/runtime.js";
import { helperOrEngine } from "../link/either.js";
import { connect } from "../link/socket.js";
import { blamingVersions } from "../link/versions.js";
import { digestOf } from "../link/words.js";
import { fetching, withPastAnswers } from "../past/store.js";
import { optionsStore } from "../settings/store.js";
import { askEngine } from "./engine.js";
import { fetchPastAnswers } from "./past.js";
import { activate, registerRememberedSites } from "./sites.js";

const port = async () => (await optionsStore.load()).value.port;
const askHelper = blamingVersions(connect(port), chrome.runtime.getManifest().version);
const ask = withPastAnswers(RUNTIME ? helperOrEngine(askHelper, askEngine) : askHelper);

chrome.runtime.onMessage.addListener((message, _sender, respond) => {
  if (message.openOptions) chrome.runtime.openOptionsPage().then(respond);
  else if (message.digestOf) digestOf(message.digestOf).then(respond);
  // A panel has appeared. Without a helper, this starts the engine before the first hint is wanted.
  else if (message.warmUp) Promise.resolve(RUNTIME && ask({ type: "hello" })).then(respond);
  else ask(message.request).then(respond);
  return true; // The response comes later.
});

chrome.runtime.onInstalled.addListener(registerRememberedSites);
chrome.permissions.onAdded.addListener(registerRememberedSites);
// The browser's question may have closed the popup, so it is from here that a frame now gets its panel.
chrome.permissions.onAdded.addListener(async () => {
  const [tab] = await chrome.tabs.query({ active: true, lastFocusedWindow: true });
  if (tab?.id) await activate(tab.id).catch(() => {});
});
chrome.permissions.onRemoved.addListener(registerRememberedSites);

fetching.watch(fetchPastAnswers);
fetchPastAnswers();
