/** Word lists travel once, and are named by their digest from then on. */

/** @import { WordList } from "../adapters/page.js" */
/** @import { Ask } from "./protocol.js" */
import { hex } from "../common/numbers.js";
import { learnSpellings } from "../common/tiles.js";

/**
 * Let requests carry a whole list as `words`. It goes on only if the other side does not know it, and
 * the reply gains its `digest`. How its words are spelt is noted for `capitals`.
 * @param {Ask} ask
 * @param {(words: WordList) => Promise<string | undefined>} [makeDigest]
 * @returns {Ask}
 */
export function namingWords(ask, makeDigest = digestOf) {
  /** @type {WeakMap<WordList, string | undefined>} */
  const digests = new WeakMap();

  /** @type {Ask} */
  async function named(request) {
    const { words } = request;
    if (!words?.accepted) return ask(request);
    const digest = digests.get(words) ?? (await makeDigest(words));
    digests.set(words, digest);
    let reply = await ask({ ...request, words: { digest } });
    if (reply.error?.code === "unknown_words") reply = await ask({ ...request, words: { ...words, digest } });
    return { ...reply, digest };
  }

  return async (request) => {
    const reply = await named(request);
    if (reply.spellings) learnSpellings(reply.spellings, request.lang ?? request.game ?? request.entry?.game);
    return reply;
  };
}

/** The name of a word list: the SHA-256 of its parts. @param {WordList} words */
export async function digestOf({ accepted, listed, weights }) {
  const parts = weights ? [accepted, listed, weights] : [accepted, listed];
  const text = parts.map((part) => part.join("\n")).join("\n\n");
  const hash = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(text));
  return hex(new Uint8Array(hash));
}
