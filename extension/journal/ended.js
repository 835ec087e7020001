/** What is kept of a finished game: the panel's `onEnd`, in the extension and on our own page. */

import { learnFrom } from "../past/store.js";
import { keepGame } from "./store.js";

/** @param {import("../panel/panel.js").Ended} game */
export async function gameEnded(game) {
  // Storage may be full, or the extension reloaded. The next showing of the board tries again.
  await Promise.allSettled([learnFrom(game), keepGame(game)]);
}
