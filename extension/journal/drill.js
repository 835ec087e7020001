/** One drill: a position from the player's own games, their new guess, and how it compares. */

/** @import { Reply } from "../link/protocol.js" */
import { dayName } from "../common/days.js";
import { button, element, fill } from "../common/dom.js";
import { decimal } from "../common/numbers.js";
import { lowerCase, tilesOf } from "../common/tiles.js";
import { inOneLine } from "../link/faults.js";
import { scoreBar } from "../panel/review/parts.js";
import { Words } from "../panel/review/words.js";

const WHO = new Map([
  ["now", "Now"],
  ["then", "Then"],
  ["best", "Best"],
]);

/**
 * The drill's elements, and the field that should have the focus.
 * @param {Reply} drill
 * @param {{judge: (word: string) => Promise<Reply>, next: () => void}} actions
 */
export function drillView({ text, date, advice, rows, length, hard, game }, { judge, next }) {
  const words = new Words(game, undefined); // A built-in language is named by its game.;
  const typedRow = element("div", { class: "tiles typed", "aria-hidden": "true", dir: "auto" });
  const field = element("input", {
    type: "text",
    "aria-label": "Your guess",
    placeholder: hard ? "Your guess, in hard mode" : "Your guess",
    autocomplete: "off",
    autocapitalize: "none",
    autocorrect: "off",
    spellcheck: "false",
    enterkeyhint: "go",
    input: showTyped,
  });
  const form = element(
    "form",
    { submit },
    field,
    element("button", { class: "primary" }, "Try it"),
    button("Skip", next),
  );
  const problem = element("p", { role: "alert" });
  const result = element("div", { class: "result", role: "status", tabindex: "-1" });
  const typed = () => lowerCase(field.value.trim(), game);
  let judging = false;

  function showTyped() {
    const letters = tilesOf(typed()).map(words.capitals);
    fill(
      typedRow,
      ...Array.from({ length }, (_, place) => element("span", { class: "tile" }, letters[place])),
    );
    fill(problem);
  }

  /** @param {Event} event */
  async function submit(event) {
    event.preventDefault();
    if (judging) return;
    if (!typed()) return fill(problem, "Type the word that you would play here.");
    judging = true;
    field.readOnly = true;
    const reply = await judge(typed());
    judging = false;
    field.readOnly = false;
    if (reply.error) return fill(problem, inOneLine(reply.error));
    showResult(reply);
  }

  /** @param {Reply} reply */
  function showResult({ passed, verdict, compared }) {
    const onward = button("Next", next, { class: passed && "primary" });
    const again = button("Try again", tryAgain, { class: !passed && "primary" });
    fill(
      result,
      comparison(compared, words),
      element("p", { class: passed ? "lesson passed" : "lesson" }, String(verdict)),
      element("div", { class: "choices" }, again, onward),
    );
    form.hidden = true;
    result.focus(); // Not a button, which a second Enter would press before the result was read.
  }

  function tryAgain() {
    fill(result);
    form.hidden = false;
    field.value = "";
    showTyped();
    field.focus();
  }

  showTyped();
  const played = rows.map((/** @type {[string, string]} */ [guess, pattern]) => words.tiles(guess, pattern));
  const board = element("div", { class: "board", click: () => field.focus() }, ...played, typedRow);
  const task = date ? String(text).replace(date, dayName(date)) : String(text);
  const tip = advice && element("p", { class: "notes" }, String(advice));
  return { content: [element("p", {}, task), tip, board, form, problem, result], field };
}

/** The new guess, the old one and Best's, side by side. @param {Reply[]} compared @param {Words} words */
function comparison(compared, words) {
  const lines = compared.map(({ who, word, score, expected_guesses }) =>
    element(
      "tr",
      { class: who },
      element("th", { scope: "row" }, WHO.get(who)),
      element("td", {}, words.term(word)),
      element("td", {}, decimal(expected_guesses, 2)),
      element("td", {}, scoreBar(score)),
    ),
  );
  const headings = ["Guess", "Word", "Guesses to go", "Score"].map((name) =>
    element("th", { scope: "col" }, name),
  );
  return element(
    "table",
    { "aria-label": "How the guesses compare" },
    element("tr", {}, ...headings),
    ...lines,
  );
}
