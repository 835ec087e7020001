/** Lists of words to choose from. A click types one. */

/** @import { Context, Sheet } from "./index.js" */
import { button, element, table } from "../../common/dom.js";
import { count, decimal, percent } from "../../common/numbers.js";
import { capitals } from "../../common/tiles.js";
import { lookUp } from "../meaning.js";
import { answered } from "../questions.js";
import { gameOver, outlook, PAST_ANSWERS, winsAreFloors } from "../sentences.js";
import { standingsOf } from "../standings.js";
import { chooseBoard } from "./chooser.js";

const SHOWN = 60;

/** @type {Sheet} */
export async function wordsSheet(context) {
  const { session, redraw } = context;
  const { turn, board } = session;
  if (!turn || !board || gameOver(board)) return [element("p", {}, "There is no game in play.")];
  const open = standingsOf(turn.position).filter(({ state }) => state === "open");
  const { chooser, shown } = chooseBoard(
    context,
    open.map(({ number }) => number - 1),
  );
  const reply = await answered(
    turn.ask({ type: "candidates", limit: SHOWN, board: board.boards && shown + 1 }),
  );

  const list = () => {
    if (turn === session.turn) session.markHinted();
    const { likely, all } = reply.remaining;
    const words = reply.candidates.map((/** @type {any} */ { word, chance }) => {
      const text = `It fits every row, with a chance of ${percent(chance)}.`;
      const node = wordButton(context, word, text);
      node.append(" ", element("small", {}, percent(chance)));
      return node;
    });
    const left = `${count(likely)} likely, ${count(all - likely)} rare.`;
    return [
      chooser,
      element(
        "p",
        { class: "notes" },
        left,
        all > SHOWN && ` The likeliest ${SHOWN}:`,
        reply.note && ` ${reply.note}`,
      ),
      element("div", { class: "words" }, ...words),
      reply.past_answers && element("p", { class: "notes" }, PAST_ANSWERS),
    ];
  };
  if (!reply.spoiler || !session.options.guard) return list();
  return [
    chooser,
    element("p", {}, "This list may give the answer away."),
    button("Show it anyway", () => redraw(list())),
  ];
}

/** @type {Sheet} */
export async function alternativesSheet(context) {
  const { session, hints } = context;
  const best = session.turn && (await hints.best(session.turn));
  if (!best?.alternatives) return [];
  const rows = [best, ...best.alternatives].map((guess) => [
    wordButton(context, guess.word, outlook(guess, best)),
    decimal(guess.expected_guesses, 2),
    percent(guess.win_chance),
  ]);
  const unsure = [best, ...best.alternatives].some(({ win_chance }) => win_chance < 0.999);
  const wins = winsAreFloors(best) && unsure ? "Wins, at least" : "Wins";
  return [table("Other good words", ["Word", "Guesses", wins], rows)];
}

/** @param {Context} context @param {string} word @param {string} text */
function wordButton({ session, view, hints }, word, text) {
  const choose = () => {
    hints.offer(word, { text });
    // With little room, the sheet would keep the reason out of sight.
    if (view.cramped) view.showTabs(false);
  };
  /** @param {{target: HTMLElement}} event */
  async function pointerenter({ target }) {
    if (session.turn) target.title = (await lookUp(session.turn.ask, word)).meaning ?? "";
  }
  return button(capitals(word, session.turn?.position.lang), choose, { class: "word", pointerenter });
}
