/** Reaching the helper through the background script, since a page may not open the socket itself. */

import { failure } from "./protocol.js";
import { namingWords } from "./words.js";

/** The background script's response, or undefined if it is gone. @param {object} message */
async function tellBackground(message) {
  // The second try wakes a background script that was stopped while it held the first.
  for (let tries = 2; tries > 0 && chrome.runtime?.id; tries--) {
    try {
      const response = await chrome.runtime.sendMessage(message);
      if (response) return response;
    } catch {}
  }
}

export const askBackground = namingWords(
  async (request) => (await tellBackground({ request })) ?? failure("reloaded"),
  // A page on plain HTTP has no `crypto.subtle`.
  (words) => tellBackground({ digestOf: words }),
);
