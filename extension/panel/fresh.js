/**
 * A turn ends when the board or a setting changes. Replies are also made from the past answers and from the
 * helper's own files, so the kept ones must go when those change.
 */

/** @import { Session } from "./session.js" */
import { RUNTIME } from "../engine/runtime.js";
import { pastAnswers, watchPastAnswers } from "../past/store.js";

// Longer than the pause between two days of a fetch, so that a whole fetch ends only one turn.
const QUIET_MS = 2500;

/**
 * Drop the session's kept replies whenever they may be stale.
 * @param {Session} session @param {{refresh: () => void, askAhead: () => void}} panel @param {AbortSignal} signal
 */
export function keepFresh(session, { refresh, askAhead }, signal) {
  let known = pastAnswers();
  let quiet = 0;

  async function followPastAnswers() {
    const earlier = known;
    known = pastAnswers();
    const [before, now] = await Promise.all([earlier, known]);
    // The puzzle's own answer, which a win adds, bears on no reply.
    const days = Object.keys({ ...before, ...now }).filter(
      (day) => day < (session.turn?.position.date ?? ""),
    );
    if (days.every((day) => before[day] === now[day])) return;
    session.forgetReplies();
    clearTimeout(quiet);
    // What is on show was made from the old ones too.
    quiet = setTimeout(() => {
      session.invalidate();
      refresh();
    }, QUIET_MS);
  }

  /** The player may have been at a terminal, to start the helper or to change its history or settings. */
  function returned() {
    if (RUNTIME && session.page.own) return; // The built site has no helper.
    session.forgetReplies();
    askAhead();
  }

  watchPastAnswers(followPastAnswers, signal);
  addEventListener("focus", returned, { signal });
}
