/** In Chromium the engine lives in this unseen page, since a service worker cannot start a worker. */

import { createEngine, IDLE_MS } from "./engine.js";

const CLOSING_MS = 1000; // for the last replies to leave

/** @type {ReturnType<typeof setTimeout> | undefined} */
let closing;
const ask = createEngine({
  idleMs: IDLE_MS,
  changed(running) {
    clearTimeout(closing);
    if (!running) closing = setTimeout(close, CLOSING_MS);
  },
});

chrome.runtime.onMessage.addListener((message, _sender, respond) => {
  if (!message.forEngine) return false;
  ask(message.forEngine).then(respond);
  return true; // The response comes later.
});
