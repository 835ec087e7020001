/** The review of a kept game, over the page. */

/** @import { Ask } from "../link/protocol.js" */
/** @import { Entry } from "./store.js" */
import { dayName } from "../common/days.js";
import { button, element, fill, icon } from "../common/dom.js";
import { inOneLine } from "../link/faults.js";
import { reviewView } from "../panel/review/view.js";
import { optionsStore } from "../settings/store.js";

/** What a request needs for a game that was played with a word file. @typedef {(game: Entry) => Promise<object>} ListOf */
/** An address that opens the review that a request asks for. @typedef {(request: Record<string, unknown>) => string} LinkTo */

/**
 * Gives the dialog, and a function that opens it on a game.
 * @param {Ask} ask @param {ListOf} [listOf] @param {LinkTo} [linkTo]
 */
export function reviewDialog(ask, listOf, linkTo) {
  const node = element("dialog", { "aria-label": "Review" });

  /** @param {Entry} entry */
  async function open(entry) {
    const story = element("div", {}, element("p", { role: "status" }, "Going through your game…"));
    const closer = button(icon("close"), () => node.close(), { "aria-label": "Close" });
    fill(node, element("div", { class: "heading" }, element("h3", {}, dayName(entry.date)), closer), story);
    if (!node.open) node.showModal();
    const [{ value }, list] = await Promise.all([optionsStore.load(), listOf?.(entry)]);
    // The date makes the past answers travel with it.
    const request = { type: "review", entry, date: entry.date, everyday: value.everyday, ...list };
    const regrade = (fields = {}) => ask({ ...request, ...fields });
    const reply = await regrade();
    if (reply.error) return fill(story, element("p", { role: "alert" }, inOneLine(reply.error)));
    const { game, boards = 1 } = entry;
    const link = game === "custom" || boards > 1 ? undefined : linkTo?.(entry);
    /** @type {Ask} */
    const about = (question) => ask({ date: null, ...(game === "custom" ? list : { game }), ...question });
    fill(story, reviewView(reply, { lang: Object(list).lang ?? game, ask: about, regrade, link }));
  }

  return { node, open };
}
