/** The extension's part in a game page: it joins the adapter and the helper to the panel. */

import { askBackground } from "../link/relay.js";
import { choosePage, expectsBoard } from "../pages/choose.js";
import { mountPanel } from "../panel/panel.js";

/** @type {ReturnType<typeof mountPanel> | undefined} */
let panel;

/**
 * Mount the panel once. Where no board is expected, it stays out of sight until one appears.
 * @param {boolean} invited Whether the player clicked the toolbar button.
 */
export function start(invited) {
  panel ??= mountPanel({
    page: choosePage(),
    ask: askBackground,
    openOptions: () => chrome.runtime.sendMessage({ openOptions: true }),
  });
  if (invited || expectsBoard()) panel.show({ expand: invited });
}
