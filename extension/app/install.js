/** On an iPhone or iPad, a page on the home screen has storage of its own, and starts empty. */

import { loadGames, watchGames } from "../journal/store.js";

/** @param {string} selector @param {boolean} shown */
function show(selector, shown) {
  for (const node of document.querySelectorAll(selector)) node.toggleAttribute("hidden", !shown);
}

/** Lead the player to install first, or to carry their journal over. */
export function adviseOnInstalling() {
  // Only Safari has it, and a Mac has no touch screen.
  const standalone = navigator.maxTouchPoints > 0 ? Object(navigator).standalone : undefined;
  show(".if-browser-tab", standalone === false);
  if (!standalone) return;
  const follow = async () => show(".if-fresh-install", !(await loadGames()).games.length);
  watchGames(follow);
  follow();
}
