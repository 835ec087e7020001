/** The messages that pass between the panel and the helper. docs/protocol.md is the reference. */

export const SCHEMA = 1;
/** Faults that last until the player mends them, whatever is asked. */
export const OUTAGES = ["no_helper", "port_taken"];
/** Faults that say nothing about the request, which may well succeed later. */
export const PASSING = [...OUTAGES, "no_engine", "no_download", "timeout", "not_saved"];

/** @typedef {{type: string, [field: string]: any}} Request */
/** @typedef {{code: string, message?: string, supported?: number, needs?: string, port?: number, word?: string, near?: string[], orders?: string[], words?: string[]}} Fault */

/**
 * Any program could be on the port, so a reply's fields are checked where they are used.
 * @typedef {{error?: Fault, [field: string]: any}} Reply
 */

/**
 * Send a request without its `schema` and `id`. It never rejects: a failure is a reply with `error`.
 * @typedef {(request: Request) => Promise<Reply>} Ask
 */

/** The reply for a request that failed on this side. @param {string} code @param {string} [message] @returns {Reply} */
export const failure = (code, message) => ({ error: { code, message } });
