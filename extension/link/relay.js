/** Reaching the helper through the background script, since a page may not open the socket itself. */

/** @import { Ask } from "./protocol.js" */
import { failure } from "./protocol.js";

/** @type {Ask} */
export async function askBackground(request) {
  // The second try wakes a background script that was stopped while it held the first.
  for (let tries = 2; tries > 0; tries--) {
    try {
      const reply = await chrome.runtime.sendMessage({ request });
      if (reply) return reply;
    } catch {
      if (!chrome.runtime?.id) break;
    }
  }
  return failure("reloaded");
}
