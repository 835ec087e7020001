/** The extension's part in a game page: it joins the adapter and the helper to the panel. */

import { choosePage, expectsBoard } from "../adapters/choose.js";
import { askBackground } from "../link/relay.js";
import { mountPanel } from "../panel/panel.js";
import { offerPastAnswers } from "../past/offer.js";
import { announcing, isFramed, onBoardInFrame } from "./frames.js";

/** @type {ReturnType<typeof mountPanel> | undefined} */
let panel;
let offered = false;
const framed = isFramed() ? announcing(choosePage()) : undefined;
onBoardInFrame(() => panel?.withdraw());

/**
 * Mount the panel once. Where no board is expected, it stays out of sight until one appears.
 * @param {boolean} invited Whether the player clicked the toolbar button.
 */
export function start(invited) {
  panel ??= mountPanel({ page: framed ?? choosePage(), ask, openOptions });
  if (!invited && !expectsBoard()) return;
  framed?.repeat();
  // Most frames hold no game.
  panel.show({ expand: invited, onlyWithBoard: isFramed() });
  chrome.runtime.sendMessage({ warmUp: true }).catch(() => {});
}

const openOptions = () => chrome.runtime.sendMessage({ openOptions: true });

/** @type {import("../link/protocol.js").Ask} */
async function ask(request) {
  const reply = await askBackground(request);
  // The reply says that past answers bear on this puzzle.
  if (panel && reply.past_answers && !offered) {
    offered = true;
    offerPastAnswers(panel, openOptions);
  }
  return reply;
}
