/** Keeping the journal and the past answers in step with a board of ours. */

/** @import { Ending } from "../journal/ended.js" */
/** @import { Ask } from "../link/protocol.js" */
/** @import { Game } from "./game.js" */
import { store } from "../common/store.js";
import { pause } from "../common/time.js";
import { settle } from "../journal/ended.js";
import { OUTAGES, PASSING } from "../link/protocol.js";
import { askAbout, positionOf } from "../panel/questions.js";
import { PuzzleRecord } from "../panel/record.js";
import { DEFAULT_SITE } from "../settings/options.js";
import { optionsStore } from "../settings/store.js";
import { Practice } from "./practice.js";
import { setupOf } from "./setup.js";
import { Solve } from "./solve.js";

// A tile that is tapped from yellow to grey passes through green, and that is not worth a review.
const TAPPING_MS = 400;

/** The games whose last change may not have reached the journal. */
const unsettled = store("app unsettled", { ids: /** @type {string[]} */ ([]) });

/** Keep a game now, and whenever its board changes. @param {Game} game @param {AbortSignal} signal */
export function follow(game, signal) {
  let followed = "";

  async function catchUp() {
    const board = JSON.stringify(game.over && [game.rows, game.state.unsure, game.setup, game.puzzle.extra]);
    if (board === followed) return;
    followed = board;
    game.outcome = {};
    const outcome = await keep(game);
    if (board !== followed || signal.aborted) return;
    game.outcome = outcome;
    game.changed();
    if (!outcome.error || !OUTAGES.includes(outcome.error.code)) return;
    await game.fail(outcome.error);
    followed = "";
    if (!signal.aborted) catchUp();
  }

  game.addEventListener("change", catchUp, { signal });
  catchUp();
}

/** Go on with the games that were being settled when the page was closed. @param {Ask} ask */
export async function keepUnsettled(ask) {
  for (const id of (await unsettled.load()).value.ids) {
    const [kind, query = ""] = id.split(":");
    const game = kind === "solve" ? new Solve(kind, id, ask) : new Practice(setupOf(query), ask);
    await game.open(AbortSignal.abort());
    keep(game);
  }
}

/** How many calls of `keep` are under way for each game. @type {Map<string, number>} */
const running = new Map();

/** Settle a game. It is noted meanwhile, so that a page that is closed first can go on with it. @param {Game} game */
export async function keep(game) {
  const { id } = game;
  running.set(id, (running.get(id) ?? 0) + 1);
  unsettled.save(({ ids }) => ({ ids: [...new Set([...ids, id])] }));
  const outcome = await settle(id, () => endingOf(game));
  running.set(id, (running.get(id) ?? 0) - 1);
  if (!running.get(id) && !PASSING.includes(outcome.error?.code ?? ""))
    await unsettled.save(({ ids }) => ({ ids: ids.filter((each) => each !== id) }));
  return outcome;
}

/** The game as the panel would ask about it, or null if it is not surely over. @param {Game} game @returns {Promise<Ending | null>} */
async function endingOf(game) {
  if (game.over && game.view === "solve") await pause(TAPPING_MS);
  const options = (await optionsStore.load()).value;
  if (!game.over || game.state.unsure.length) return null;
  const asked = positionOf(game.board, game.puzzle, options, DEFAULT_SITE);
  const { hard, hints } = await new PuzzleRecord(game.id).ending(asked);
  const position = { ...asked, hard, answer: game.boards > 1 ? undefined : game.state.answers[0] };
  const ask = askAbout(game.ask, position, Promise.resolve(game.words));
  return { position, hints, ask, practice: game.view === "practice", byHand: game.view === "solve" };
}
