/** The parts of a review. A figure that the reply leaves out, or could not give, is left out here too. */

/** @import { Child } from "../../common/dom.js" */
/** @import { Reply } from "../../link/protocol.js" */
/** @import { Words } from "./words.js" */
import { element } from "../../common/dom.js";
import { count, decimal, percent, wordsLeft } from "../../common/numbers.js";

const known = (/** @type {unknown} */ figure) => typeof figure === "number";

/** @param {string} label @param {Child} value */
const figure = (label, value) => element("span", { class: "figure" }, `${label} `, element("b", {}, value));

/** The look of a score: the colour only underlines the number. @param {number} score */
const graded = (score) => ({
  "data-grade": score >= 85 ? "good" : score >= 60 ? "fair" : "poor",
  style: `--score: ${Number(score)}%`,
});

/** A score as a bar and a number. @param {number} score */
export const scoreBar = (score) =>
  element(
    "span",
    { class: "score", role: "img", "aria-label": `Score ${count(score)}`, ...graded(score) },
    element("i"),
    count(score),
  );

/** "Very lucky", or "Average luck". @param {string} word The reply's `luck_word`. */
const luckOf = (word) => (word === "average" ? "Average luck" : word.charAt(0).toUpperCase() + word.slice(1));

/** The game's score, how it ended, and its luck. @param {Reply} review */
export function summary({ score, won, rows, luck_word }) {
  const hinted = rows.filter((/** @type {Reply} */ row) => row.hinted).length;
  const facts = [
    luck_word && luckOf(String(luck_word)),
    hinted > 0 && `With help on ${count(hinted, "row")}`,
  ];
  return element(
    "div",
    { class: "summary" },
    known(score) &&
      element(
        "div",
        { class: "ring", ...graded(score) },
        element("b", {}, count(score)),
        element("small", {}, "Score"),
      ),
    element(
      "p",
      { class: "outcome" },
      won ? `Solved in ${rows.length}` : "Not solved",
      element("small", {}, facts.filter(Boolean).join(" · ")),
    ),
  );
}

/** The player's rows as tiles, beside Best's for the same answer. @param {Reply} review @param {Words} words */
export function boards({ rows, best_game }, words) {
  if (rows[0]?.patterns) return null; // A match has too many tiles to take in.
  const board = (/** @type {string} */ title, /** @type {Reply[]} */ played) =>
    element(
      "div",
      { class: "board", role: "group", "aria-label": title },
      element("small", {}, title),
      ...played.map(({ guess, pattern }) => words.tiles(guess, pattern)),
    );
  const both = [board("This game", rows), best_game?.length > 0 && board("Best’s game", best_game)];
  return element("div", { "data-terms": true }, element("div", { class: "boards" }, ...both));
}

/** The answer, what it means, and whether it had come up before. @param {Reply} review @param {Words} words */
export function answerFacts({ answer, meaning, used_before, used_on }, words) {
  if (!answer || !(meaning || used_before)) return null;
  const days = used_on?.length ? `, on ${used_on.join(" and ")}` : "";
  return element(
    "p",
    { class: "answer" },
    element("b", { dir: "auto" }, words.capitals(answer)),
    meaning && element("span", {}, ` ${meaning}`),
    used_before && element("small", {}, `It was an answer before${days}.`),
  );
}

/** What one guess did. @param {Reply} row @param {number} index @param {Reply} review @param {Words} words */
export function story(row, index, review, words) {
  const { guess, pattern, score, guesses_lost, risk, luck_word, best, hinted, lesson } = row;
  const won = review.won && index === review.rows.length - 1;
  const solved =
    (row.patterns ?? []).findIndex((/** @type {unknown} */ each) => /^G+$/.test(String(each))) + 1;
  const figures = [
    solved > 0 && figure("Solved", `board ${solved}`),
    luck_word && figure("", luckOf(String(luck_word))),
    guesses_lost >= 0.005 && figure("Guesses lost", decimal(guesses_lost, 2)),
    risk >= 0.001 && figure("Risk", percent(risk)),
    hinted && element("span", { class: "figure" }, "With help"),
  ];
  return element(
    "li",
    { "data-terms": true, "data-lesson": review.lesson_row === index + 1 },
    element(
      "div",
      { class: "played" },
      guess ? words.term(guess) : words.tiles(null, pattern),
      best && (best === guess ? element("small", {}, "as good as Best") : figure("Best", words.term(best))),
      known(score) && scoreBar(score),
    ),
    element("p", { class: "figures" }, ...figures),
    !won && leftAfter(row, words),
    lesson && !String(review.lesson).includes(lesson) && element("p", { class: "remark" }, String(lesson)),
  );
}

/** What a guess left or, where only its colours are known, what it could have been. @param {Reply} row @param {Words} words */
function leftAfter(row, words) {
  const [label, total, shown = []] = row.guess
    ? ["Words left", wordsLeft(row.after), row.left]
    : ["Words that fit", row.could_be_count, row.could_be];
  if (!known(total)) return null;
  return element("p", { class: "left" }, figure(label, count(total)), ...shown.map(words.term));
}
