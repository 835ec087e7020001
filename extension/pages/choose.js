/** Which adapter reads this page. */

/** @import { Page } from "./page.js" */
import { nytPage } from "./nyt/index.js";

export const expectsBoard = () => true;

/** @returns {Page} */
export const choosePage = () => nytPage();
