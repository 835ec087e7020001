/** How our own page asks: through the engine in the built site, else through the helper that serves it. */

/** @import { Care } from "../engine/engine.js" */
/** @import { Ask } from "./protocol.js" */
import { createEngine } from "../engine/engine.js";
import { RUNTIME } from "../engine/runtime.js";
import { withPastAnswers } from "../past/store.js";
import { connect } from "./socket.js";
import { namingWords } from "./words.js";

/**
 * The engine starts at once, and requests wait for it.
 * @param {Pick<Care, "progress">} [care] @returns {Ask}
 */
export function reach({ progress } = {}) {
  const ask = RUNTIME ? createEngine({ progress }) : connect(() => Number(location.port));
  if (RUNTIME) ask({ type: "hello" });
  else queueMicrotask(() => progress?.({ fraction: 1 }));
  return namingWords(withPastAnswers(ask));
}
