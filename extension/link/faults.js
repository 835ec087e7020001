/** What to tell the player when a request fails. */

/** @import { Message } from "../panel/sentences.js" */
/** @import { Fault } from "./protocol.js" */
import { DEFAULT_OPTIONS } from "../settings/options.js";
import { SCHEMA } from "./protocol.js";

export const BOARD = { label: "See the board as read", sheet: "board" };
const UPDATE_HELPER = { text: "The helper is older than this extension. Update the helper and restart it." };
const UPDATE_EXTENSION = {
  text: "This extension is older than the helper. Update it, then reload it in the browser.",
  command: "hintsmith extension",
};

/** @type {Record<string, Message>} */
const FAULTS = {
  reloaded: { text: "The extension was reloaded. Reload this page to go on." },
  timeout: { text: "The helper did not answer. Try again, or find out why.", command: "hintsmith doctor" },
  bad_reply: {
    text: "The reply made no sense. Another program may be on the helper’s port.",
    command: "hintsmith doctor",
  },
  no_list: {
    text: "No word list in this language was found on the page.",
    links: [{ label: "Choose a word file", sheet: "settings" }],
  },
  unknown_type: UPDATE_HELPER,
  old_helper: UPDATE_HELPER,
  old_extension: UPDATE_EXTENSION,
};
const MISREAD = ["bad_row", "contradiction", "impossible_pattern", "no_candidates"];

/** A sentence for a fault, with the way out. @param {Fault} fault @returns {Message} */
export function explain({ code, message, supported, port = DEFAULT_OPTIONS.port }) {
  const serve = `hintsmith serve${port === DEFAULT_OPTIONS.port ? "" : ` --port ${port}`}`;
  if (code === "no_helper") return { text: "The helper is not running.", command: serve };
  // On our own page there is no helper to turn to, and the page offers Retry.
  if (code === "no_engine" && globalThis.chrome?.runtime?.id)
    return { text: `${message} Try again, or install and start the helper.`, command: serve };
  if (code === "port_taken") {
    return {
      text: `Another program is on the helper’s port, ${port}. Stop it, or choose another port in the options.`,
    };
  }
  if (code === "unsupported_schema") return Number(supported) > SCHEMA ? UPDATE_EXTENSION : UPDATE_HELPER;
  if (Object.hasOwn(FAULTS, code)) return /** @type {Message} */ (FAULTS[code]);
  return { text: String(message ?? "The helper failed."), links: MISREAD.includes(code) ? [BOARD] : [] };
}

/** The same as plain text, for places with no room for a button. @param {Fault} fault */
export function inOneLine(fault) {
  const { text, command } = explain(fault);
  return command ? `${text} Run: ${command}` : text;
}
