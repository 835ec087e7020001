/**
 * A link that opens a review. The game is in the fragment, which no server is sent, and in Base64, so that
 * the link gives nothing away at a glance.
 */

/** @import { Request } from "../link/protocol.js" */

const START = "#shared/";
const VERSION = 1;
// What a review depends on. Nothing else is written to a link, or taken from one.
const FIELDS = [
  "rows",
  "answer",
  "date",
  "hard",
  "hints",
  "game",
  "lang",
  "length",
  "turns",
  "boards",
  "everyday",
  "listed_only",
  "accepted",
];

/** @param {Record<string, unknown>} fields */
const gameIn = (fields) => Object.fromEntries(FIELDS.map((name) => [name, fields[name] || undefined]));

/** The fragment that carries the game of a review's request. @param {Record<string, unknown>} request */
export function fragmentOf(request) {
  const bytes = new TextEncoder().encode(JSON.stringify([VERSION, gameIn(request)]));
  const base64 = btoa(String.fromCharCode(...bytes));
  return START + base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** The address of this page that opens that review. @param {Record<string, unknown>} request */
export const reviewLink = (request) => location.origin + location.pathname + fragmentOf(request);

/** @param {string} fragment */
export const isSharedReview = (fragment) => fragment.startsWith(START);

/** The request that a fragment carries, or a sentence on why there is none. @param {string} fragment @returns {Request | string} */
export function requestIn(fragment) {
  const damaged = "This link is damaged. Ask your friend for it again.";
  try {
    const base64 = fragment.slice(START.length).replaceAll("-", "+").replaceAll("_", "/");
    const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
    const [version, game] = JSON.parse(new TextDecoder().decode(bytes));
    if (version > VERSION) return "This link was made by a newer Hintsmith. Reload the page, and try again.";
    if (version !== VERSION || !Array.isArray(game.rows)) return damaged;
    // Without a date, the core would take the game for today's.
    return { ...gameIn(game), type: "review", date: game.date ?? null };
  } catch {
    return damaged;
  }
}
