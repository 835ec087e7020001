/** Where the guesses went: from par, through each row's choice and luck, to the result. */

/** @import { Reply } from "../../link/protocol.js" */
/** @import { Words } from "./words.js" */
import { element, sized } from "../../common/dom.js";
import { decimal, signed } from "../../common/numbers.js";

/** @typedef {{from: number, cost: number, luck: number}} Step `luck` is in guesses saved. */

/** The sum as a sentence, and as a table whose bars run from one total to the next. @param {Reply} review @param {Words} words */
export function sum({ par, total, sum_text, rows, won }, words) {
  if (typeof par !== "number") return null;
  /** @type {Step[]} */
  const steps = rows.map((/** @type {Reply} */ row, /** @type {number} */ index) => ({
    from: index ? rows[index - 1].total : par,
    cost: row.guesses_lost ?? 0,
    luck: row.luck_guesses ?? 0,
  }));
  const stops = [total, ...steps.flatMap(({ from, cost }) => [from, from + cost])];
  // At least one guess wide, or a game in which nothing happened would look eventful.
  const width = Math.max(1, Math.max(...stops) - Math.min(...stops));
  const left = (Math.max(...stops) + Math.min(...stops) - width) / 2;

  /** @param {string} look @param {number} from @param {number} to */
  const mark = (look, from, to = from) =>
    sized(element("i", { class: look }), {
      start: (Math.min(from, to) - left) / width,
      span: Math.abs(to - from) / width,
    });

  /** @param {string} label @param {HTMLElement[]} marks @param {HTMLElement[]} figures */
  const line = (label, marks, figures) =>
    element(
      "tr",
      {},
      element("th", { scope: "row", dir: "auto" }, label),
      element("td", { class: "track" }, element("div", {}, ...marks)),
      ...figures,
    );

  /** @param {string} label @param {number} guesses */
  const end = (label, guesses) =>
    line(
      label,
      [mark("stop", guesses)],
      [element("td", { colspan: "2", class: "total" }, decimal(guesses, 2))],
    );

  /** @param {Step} step @param {number} index */
  function stepLine({ from, cost, luck }, index) {
    const [chosen, to] = [from + cost, from + cost - luck];
    const fortune = luck < 0 ? "unlucky" : "lucky";
    return line(
      words.capitals(rows[index].guess),
      [mark("in", from), mark("choice", from, chosen), mark(fortune, chosen, to), mark("out", to)],
      [change(cost, "choice"), change(-luck, fortune)],
    );
  }

  const headings = ["Guesses", "← saved · added →", "Choice", "Luck"];
  return element(
    "div",
    { class: "sum" },
    element("p", {}, String(sum_text)),
    element(
      "table",
      { "aria-label": "Where the guesses went" },
      element("tr", {}, ...headings.map((heading) => element("th", { scope: "col" }, heading))),
      end("Par", par),
      ...steps.map(stepLine),
      end(won ? "Solved" : "Total", total),
    ),
  );
}

/** A cell with the guesses that something added or saved. @param {number} guesses @param {string} look */
const change = (guesses, look) =>
  element("td", { class: Math.abs(guesses) >= 0.005 ? look : "none" }, signed(guesses, 2));
