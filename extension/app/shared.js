/** A review that a friend has sent. Nothing of it is shown until the player asks, and nothing of it is kept. */

/** @import { Ask, Request } from "../link/protocol.js" */
import { dayName, today } from "../common/days.js";
import { button, element, fill, part } from "../common/dom.js";
import { reviewView } from "../panel/review/view.js";
import { sentence } from "./game.js";
import { requestIn } from "./review-link.js";

const box = element("div", { id: "shared", class: "card" });
part("main", HTMLElement).append(
  element("section", { id: "shared-view", "aria-label": "A friend’s game", hidden: true }, box),
);

/** Show the warning for the link in the address. @param {Ask} ask @param {AbortSignal} signal */
export function showShared(ask, signal) {
  const request = requestIn(location.hash);
  const heading = element("h2", {}, "A friend’s game");
  const problem = element("p", { role: "alert" });
  const own = element("a", { href: "#solve" }, "Go to your own game");
  if (typeof request === "string") return fill(box, heading, element("p", { role: "alert" }, request), own);

  const reveal = button("Show the review", () => review(request), { class: "primary" });
  const warning = `Spoiler: this review shows the guesses and the answer of ${puzzleOf(request)}.`;
  fill(box, heading, element("p", {}, warning), problem, element("div", { class: "actions" }, own, reveal));

  /** @param {Request} request */
  async function review(request) {
    reveal.textContent = "Going through the game…";
    const reply = await ask(request);
    if (signal.aborted) return;
    reveal.textContent = "Show the review";
    if (reply.error) return fill(problem, sentence(reply.error));
    const { game, lang, length } = request;
    /** @type {Ask} */
    const about = (question) => ask({ game, lang, length, date: null, ...question });
    fill(box, heading, reviewView(reply, { ask: about, lang: lang ?? game }));
  }
}

/** @param {Request} request */
function puzzleOf({ date }) {
  if (date === today()) return "today’s puzzle";
  return date ? `the puzzle of ${dayName(String(date))}` : "their puzzle";
}
