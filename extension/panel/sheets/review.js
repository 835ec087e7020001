/** The review of the game that has just ended. */

/** @import { Sheet } from "./index.js" */
import { answered } from "../questions.js";
import { reviewView } from "../review/view.js";

/** @type {Sheet} */
export async function reviewSheet({ session }) {
  const { turn } = session;
  if (!turn) return [];
  const question = { type: "review", ...(await session.ending(turn)) };
  const regrade = (/** @type {boolean} */ asked) =>
    turn.ask(asked ? { ...question, past_answers: true } : question);
  return [
    reviewView(await answered(regrade(false)), {
      lang: turn.position.lang,
      contrast: session.page.theme().contrast,
      ask: turn.ask,
      regrade: session.options.pastAnswers ? regrade : undefined,
    }),
  ];
}
