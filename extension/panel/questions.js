/** Questions about one position. Replies are kept, so that asking ahead makes a click instant. */

/** @import { Ask, Reply, Request } from "../link/protocol.js" */
/** @import { Board, Page, WordList } from "../pages/page.js" */
/** @import { Options, Site } from "../settings/options.js" */
import { failure } from "../link/protocol.js";

/** @typedef {ReturnType<typeof describe>} Position */

/**
 * Everything that a reply depends on, apart from the words.
 * @param {Page} page @param {Board} board @param {Options} options @param {Site} site
 */
export function describe(page, board, options, site) {
  const puzzle = page.puzzle(board);
  return {
    rows: board.rows,
    length: board.length,
    turns: board.turns,
    hard: options.hard === "page" ? (puzzle.hard ?? false) : options.hard === "on",
    game: puzzle.game,
    lang: site.lang || puzzle.lang,
    date: puzzle.date ?? null,
    past_answers: options.pastAnswers ? undefined : false,
    rejected: site.rejected.length ? site.rejected : undefined,
  };
}

/**
 * @param {Ask} ask
 * @param {Position} position
 * @param {Promise<WordList | null>} list
 * @returns {Ask}
 */
export function askAbout(ask, position, list) {
  /** @type {Map<string, Promise<Reply>>} */
  const replies = new Map();

  /** @param {Request} question */
  async function send(question) {
    const request = { ...position, ...question };
    const words = await list;
    if (words) return ask({ ...request, words });
    if (position.game) return ask(request);
    return /^en\b/.test(position.lang ?? "en") ? ask({ ...request, game: "english" }) : failure("no_list");
  }

  return async (question) => {
    const key = JSON.stringify(question);
    const pending = replies.get(key) ?? send(question);
    replies.set(key, pending);
    const reply = await pending;
    if (reply.error) replies.delete(key);
    return reply;
  };
}

/**
 * Look for the page's words once for each length, and again for as long as none were found.
 * @param {Page} page
 */
export function wordFinder(page) {
  /** @type {Map<number, Promise<WordList | null>>} */
  const searches = new Map();
  return (/** @type {number} */ length) => {
    const earlier = searches.get(length) ?? Promise.resolve(null);
    const search = earlier.then((words) => words ?? page.words(length)).catch(() => null);
    searches.set(length, search);
    return search;
  };
}
