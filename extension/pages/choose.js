/** Which adapter reads this page. */

/** @import { Page } from "./page.js" */
import { nytPage } from "./nyt/index.js";

const NYT_PUZZLE =
  /^https:\/\/www\.nytimes\.com\/games\/(wordle(\/|\/index\.html|\/\d{4}-\d\d-\d\d\/?)?$|create\/wordle\/.)/;

/** Whether this address is known to have a game, even before its board appears. */
export const expectsBoard = () => NYT_PUZZLE.test(location.origin + location.pathname);

/** @returns {Page} */
export const choosePage = () => nytPage();
