/** Questions about one position. Replies are kept, so that asking ahead makes a click instant. */

/** @import { Board, Page, Puzzle, WordList } from "../adapters/page.js" */
/** @import { Ask, Reply, Request } from "../link/protocol.js" */
/** @import { Options, Site } from "../settings/options.js" */
import { builtIn } from "../common/languages.js";
import { failure } from "../link/protocol.js";

/** @typedef {ReturnType<typeof positionOf>} Position */

/**
 * Everything that a reply depends on, apart from the words.
 * @param {Board} board @param {Puzzle} puzzle @param {Options} options @param {Site} site
 */
export function positionOf(board, puzzle, options, site) {
  return {
    rows: board.rows,
    length: board.length,
    turns: board.turns,
    boards: board.boards,
    hard: !board.boards && (options.hard === "page" ? (puzzle.hard ?? false) : options.hard === "on"),
    game: puzzle.game,
    lang: site.lang || puzzle.lang,
    date: puzzle.date ?? null,
    everyday: options.everyday || undefined,
    past_answers: options.pastAnswers ? undefined : false,
    rejected: site.rejected.length ? site.rejected : undefined,
    ...puzzle.extra,
  };
}

/** Whether hints can be had without a list from the page. @param {Position} position */
export const hasBuiltInList = ({ game, lang }) =>
  Boolean(game || builtIn(lang)) || /^en\b/.test(lang ?? "en");

/** For a sheet, which shows whatever fault is thrown. @param {Promise<Reply>} asked */
export async function answered(asked) {
  const reply = await asked;
  if (reply.error) throw reply.error;
  return reply;
}

/**
 * A way to ask that adds the position and its words to each question.
 * @param {Ask} ask
 * @param {Position} position
 * @param {Promise<WordList | null>} list
 * @param {Map<string, Promise<Reply>>} [replies] Where they are kept. Clear it to have them asked for again.
 * @returns {Ask}
 */
export function askAbout(ask, position, list, replies = new Map()) {
  /** @param {Request} question */
  async function send(question) {
    const request = { ...position, ...question };
    const words = await list;
    if (words) return ask({ ...request, words });
    return hasBuiltInList(position)
      ? ask({ ...request, game: position.game ?? "english" })
      : failure("no_list");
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
 * A function that gives the page's words of a length. It looks again only while none were found.
 * @param {Page} page
 */
export function keptWordLists(page) {
  /** @type {Map<number, Promise<WordList | null>>} */
  const searches = new Map();
  return (/** @type {number} */ length) => {
    const earlier = searches.get(length) ?? Promise.resolve(null);
    const search = earlier.then((words) => words ?? page.words(length)).catch(() => null);
    searches.set(length, search);
    return search;
  };
}
