/** The helper when it can answer, and the engine when it cannot. */

/** @import { Ask, Request } from "./protocol.js" */

const GONE = ["no_helper", "port_taken", "timeout", "bad_reply"];
const UNFIT = ["old_helper", "old_extension", "unsupported_schema", "unknown_type"];
// Windows takes two seconds to refuse a closed port, and a stuck helper far longer.
const PATIENCE_MS = 200;

/**
 * A way to ask whichever can answer.
 * The engine's replies gain `engine: true`.
 * @param {Ask} helper @param {Ask} engine @returns {Ask}
 */
export function helperOrEngine(helper, engine) {
  let gone = false;
  /** @type {Promise<unknown> | undefined} */
  let looking;

  /** @param {Request} request */
  async function askHelper(request) {
    const reply = await helper(request);
    gone = GONE.includes(reply.error?.code ?? "");
    return reply;
  }

  /** Wait a moment for a helper that may be back. One that is slower gets the next request. */
  function lookForHelper() {
    looking ??= new Promise((resolve) => {
      setTimeout(resolve, PATIENCE_MS);
      askHelper({ type: "hello" }).then(() => {
        looking = undefined;
        resolve(null);
      });
    });
    return looking;
  }

  return async (request) => {
    if (gone) await lookForHelper();
    const reply = gone ? null : await askHelper(request);
    if (reply && ![...GONE, ...UNFIT].includes(reply.error?.code ?? "")) return reply;
    return { ...(await withoutPlugins(engine, request)), engine: true };
  };
}

/** A plug-in is the helper's alone, so Best stands in for it. @param {Ask} engine @param {Request} request */
async function withoutPlugins(engine, request) {
  const reply = await engine(request);
  if (reply.error?.code !== "unknown_strategy") return reply;
  const best = await engine({ ...request, strategy: undefined });
  const note = `The strategy ${request.strategy} needs the helper, so this is Best’s own word.`;
  return { ...best, note: [note, best.note].filter(Boolean).join(" ") };
}
