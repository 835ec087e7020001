/** Where the extension's engine runs, which differs between the browsers. */

/** @import { Ask } from "../link/protocol.js" */
import { createEngine, IDLE_MS } from "../engine/engine.js";
import { failure } from "../link/protocol.js";

const HEARTBEAT_MS = 20_000;

/** Firefox's background is a page. It is closed after 30 s without a call to the browser. */
function engineHere() {
  /** @type {ReturnType<typeof setInterval> | undefined} */
  let heartbeat;
  return createEngine({
    idleMs: IDLE_MS,
    changed(running) {
      clearInterval(heartbeat);
      if (running) heartbeat = setInterval(() => chrome.runtime.getPlatformInfo(), HEARTBEAT_MS);
    },
  });
}

/** Chromium's is a service worker, and the engine's page outlives it. @type {Ask} */
async function engineOffscreen(request) {
  const send = async () => {
    await navigator.locks.request("offscreen", openOffscreen);
    return chrome.runtime.sendMessage({ forEngine: request });
  };
  // The second try is for a page that was just closing.
  const reply = await send()
    .then((first) => first ?? send(), send)
    .catch(() => null);
  return reply ?? failure("no_engine", "The built-in engine could not run: the browser closed its page.");
}

async function openOffscreen() {
  if ((await chrome.runtime.getContexts({ contextTypes: ["OFFSCREEN_DOCUMENT"] })).length) return;
  await chrome.offscreen.createDocument({
    url: "engine/offscreen.html",
    reasons: ["WORKERS"],
    justification: "Works out hints in a worker, on this device.",
  });
}

export const askEngine = typeof Worker === "undefined" ? engineOffscreen : engineHere();
