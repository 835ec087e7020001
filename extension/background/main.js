/** The background script: it holds the socket, and keeps the panel on remembered sites. */

import { connect } from "../link/socket.js";
import { blamingVersions } from "../link/versions.js";
import { digestOf } from "../link/words.js";
import { optionsStore } from "../settings/store.js";
import { registerRememberedSites } from "./sites.js";

const port = async () => (await optionsStore.load()).value.port;
const ask = blamingVersions(connect(port), chrome.runtime.getManifest().version);

chrome.runtime.onMessage.addListener((message, _sender, respond) => {
  if (message.openOptions) chrome.runtime.openOptionsPage().then(respond);
  else if (message.digestOf) digestOf(message.digestOf).then(respond);
  else ask(message.request).then(respond);
  return true; // The response comes later.
});

chrome.runtime.onInstalled.addListener(registerRememberedSites);
chrome.permissions.onAdded.addListener(registerRememberedSites);
chrome.permissions.onRemoved.addListener(registerRememberedSites);
