/** Word lists travel once, and are named by their digest from then on. */

/** @import { WordList } from "../pages/page.js" */
/** @import { Ask } from "./protocol.js" */

/**
 * Let requests carry a whole list as `words`. It goes on only if the helper does not know it, and the
 * reply gains its `digest`. Digests are made on this side because a page on plain HTTP cannot.
 * @param {Ask} ask
 * @returns {Ask}
 */
export const namingWords = (ask) => async (request) => {
  if (!request.words?.accepted) return ask(request);
  const digest = await digestOf(request.words);
  let reply = await ask({ ...request, words: { digest } });
  if (reply.error?.code === "unknown_words")
    reply = await ask({ ...request, words: { ...request.words, digest } });
  return { ...reply, digest };
};

/** @param {WordList} words */
async function digestOf({ accepted, listed, weights }) {
  const parts = weights ? [accepted, listed, weights] : [accepted, listed];
  const text = parts.map((part) => part.join("\n")).join("\n\n");
  const hash = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(text));
  return Array.from(new Uint8Array(hash), (byte) => byte.toString(16).padStart(2, "0")).join("");
}
