/** Which adapter reads this page. */

/** @import { Page } from "./page.js" */
import { withFallback } from "./fallback.js";
import { gameAppPage } from "./game-app.js";
import { generalPage } from "./general/index.js";
import { inOnePage } from "./in-one.js";
import { nytPage } from "./nyt/index.js";

const NYT_GAME = /^https:\/\/www\.nytimes\.com\/games\/(create\/)?wordle(\/|$)/;
const NYT_PUZZLE = /^\/games\/(wordle(\/|\/index\.html|\/\d{4}-\d\d-\d\d\/?)?$|create\/wordle\/.)/;
const IN_ONE = "https://www.nytimes.com/games/bonus/wordle-in-one";

const isInOne = () => location.href.startsWith(IN_ONE);
const isNyt = () => NYT_GAME.test(location.origin + location.pathname);

/** Whether this address is known to have a game, even before its board appears. */
export const expectsBoard = () => isInOne() || (isNyt() && NYT_PUZZLE.test(location.pathname));

/** The adapter for this page. @returns {Page} */
export function choosePage() {
  if (isNyt()) return withFallback(nytPage(), generalPage());
  if (isInOne()) return inOnePage();
  return document.querySelector("game-app") ? gameAppPage() : generalPage();
}
