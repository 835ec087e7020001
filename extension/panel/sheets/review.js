/** The review of a finished game. */

/** @import { Sheet } from "./index.js" */
import { copyable, element, table } from "../dom.js";
import { count, decimal } from "../numbers.js";
import { capitals, inOneLine } from "../sentences.js";

/** @type {Sheet} */
export async function reviewSheet({ session }) {
  const { turn } = session;
  if (!turn) return [];
  const reply = await turn.ask({ type: "review", hints: session.hintedRows() });
  if (reply.error) return [element("p", {}, inOneLine(reply.error))];

  const { lang } = turn.position;
  const rows = reply.rows.map((/** @type {any} */ { guess, before, after, best, skill, luck, hinted }) => [
    stacked(
      element("b", {}, capitals(guess, lang), hinted && "*"),
      best === guess ? "the best" : best && `best ${capitals(best, lang)}`,
    ),
    stacked(left(after), `of ${left(before)}`),
    typeof skill !== "number" ? "–" : skill < 0.005 ? "0" : `+${decimal(skill, 2)}`,
    count(luck),
  ]);
  const key = "Cost: guesses given away against Best. Luck: 50 is usual.";
  return [
    table("Review", ["Guess", "Left", "Cost", "Luck"], rows),
    element("p", { class: "notes" }, key, session.hintedRows().length > 0 && " * With a hint."),
    element("p", {}, String(reply.lesson)),
    element("div", { class: "extra" }, ...copyable(String(reply.share))),
  ];
}

/** Likely words, or rare ones once no likely word is left. @param {{likely: number, all: number}} words */
const left = ({ likely, all }) => count(likely || all);

/** @param {Node | string} main @param {string} aside */
const stacked = (main, aside) =>
  element("span", { class: "stacked" }, main, aside && element("small", {}, aside));
