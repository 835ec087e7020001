/** The review of the game that has just ended. */

/** @import { Child } from "../../common/dom.js" */
/** @import { Reply, Request } from "../../link/protocol.js" */
/** @import { Sheet } from "./index.js" */
import { inOneLine } from "../../link/faults.js";
import { answered } from "../questions.js";
import { reviewView } from "../review/view.js";
import { wordForm } from "./form.js";

const ANSWER = { label: "The answer", placeholder: "Add the answer to see Best’s game", action: "Add" };

/** @type {Sheet} */
export async function reviewSheet({ session, redraw }) {
  const { turn, options, page } = session;
  if (!turn) return [];
  const { ask, position } = turn;
  const { lang, boards } = position;
  const question = { type: "review", ...(await session.ending(turn)) };

  /** @param {Request} asked @param {Reply} reply @returns {Child[]} */
  function draw(asked, reply) {
    const regrade = (fields = {}) => ask({ ...asked, ...fields });
    return [
      !reply.answer && !reply.won && !boards && wordForm({ ...ANSWER, lang }, withAnswer),
      reviewView(reply, {
        lang,
        ask,
        theme: page.theme(),
        link: page.reviewLink?.({ ...position, ...asked }),
        regrade: options.pastAnswers ? regrade : undefined,
      }),
    ];
  }

  /** The answer of a lost game is never read from the page, but the player may tell it. @param {string} answer */
  async function withAnswer(answer) {
    const reply = await ask({ ...question, answer });
    if (!reply.error) redraw(draw({ ...question, answer }, reply));
    return reply.error ? inOneLine(reply.error) : "";
  }

  return draw(question, await answered(ask(question)));
}
