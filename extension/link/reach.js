/** How our own page asks: through the engine in the built site, else through the helper that serves it. */

/** @import { Care } from "../engine/engine.js" */
/** @import { Ask } from "./protocol.js" */
import { pause } from "../common/time.js";
import { createEngine } from "../engine/engine.js";
import { RUNTIME } from "../engine/runtime.js";
import { refreshHosted } from "../past/site.js";
import { withPastAnswers } from "../past/store.js";
import { connect } from "./socket.js";
import { namingWords } from "./words.js";

const PATIENCE_MS = 2000; // for the site's past answers, once the engine is ready

/**
 * A way to ask. The engine starts at once, and requests wait for it and for the site's past answers.
 * @param {Pick<Care, "progress">} [care] @returns {Ask}
 */
export function reach({ progress } = {}) {
  if (!RUNTIME) return namingWords(withPastAnswers(connect(() => Number(location.port))));
  const engine = createEngine({ progress });
  const ask = namingWords(withPastAnswers(engine));
  const impatient = engine({ type: "hello" }).then(() => pause(PATIENCE_MS));
  const refreshed = Promise.race([refreshHosted(), impatient]);
  // A page on the home screen may stay open for weeks.
  document.addEventListener("visibilitychange", () => document.hidden || refreshHosted());
  return (request) => refreshed.then(() => ask(request));
}
