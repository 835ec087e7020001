/** The engine behind an `Ask`: a worker that starts with the first request, and may be let go. */

/** @import { Ask, Reply } from "../link/protocol.js" */
import { failure, SCHEMA } from "../link/protocol.js";

/** Of the extension's engine. A page's lasts as long as the page. */
export const IDLE_MS = 5 * 60_000;
const NO_DOWNLOAD = "The solver could not be downloaded. Check your connection, then try again.";

/**
 * @typedef {object} Care
 * @property {(state: {fraction: number, problem?: string}) => void} [progress] Of starting; 1 is ready.
 * @property {(running: boolean) => void} [changed]
 * @property {number} [idleMs] How long after its last reply the worker is let go.
 */

/** A way to ask the engine, whose worker starts when it is first needed. @param {Care} care @returns {Ask} */
export function createEngine({ progress, changed, idleMs }) {
  /** @type {Worker | undefined} */
  let worker;
  /** @type {((reply: Reply) => void)[]} The worker answers in order. */
  const waiting = [];
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let idle;

  function start() {
    const name = String(globalThis.navigator?.maxTouchPoints ?? 0); // which a worker cannot see itself
    const started = new Worker(new URL("worker.js", import.meta.url), { type: "module", name });
    // A script that could not be loaded gives no message.
    started.onerror = ({ message }) => fail(message ?? "", !message);
    started.onmessage = ({ data }) => {
      if (started !== worker) return;
      if ("problem" in data) fail(data.problem, data.inDownload);
      else if ("fraction" in data) progress?.(data);
      else deliver(JSON.parse(data.reply));
    };
    changed?.(true);
    return started;
  }

  function stop() {
    worker?.terminate();
    worker = undefined;
    changed?.(false);
  }

  /** @param {Reply} reply */
  function deliver(reply) {
    waiting.shift()?.(reply);
    if (reply.error?.code === "no_download") progress?.({ fraction: 1, problem: reply.error.message });
    if (idleMs && !waiting.length) idle = setTimeout(stop, idleMs);
  }

  /** Fail all that wait. The next request tries again, with a new worker. @param {string} why */
  function fail(why, inDownload = false) {
    const problem = inDownload
      ? NO_DOWNLOAD
      : `The built-in engine could not run: ${why.replace(/\.$/, "")}.`;
    const reply = failure(inDownload ? "no_download" : "no_engine", problem);
    for (const resolve of waiting.splice(0)) resolve(reply);
    progress?.({ fraction: 0, problem });
    stop();
  }

  return (request) =>
    new Promise((resolve) => {
      clearTimeout(idle);
      waiting.push(resolve);
      try {
        worker ??= start();
        worker.postMessage(JSON.stringify({ ...request, schema: SCHEMA }));
      } catch (error) {
        fail(/** @type {Error} */ (error).message);
      }
    });
}
