/** What the page keeps on this device, beside each game's own record. */

/** @import { WordList } from "../adapters/page.js" */
import { store } from "../common/store.js";

/** Where the player left off: the view, the practice game's query and the id of the game being solved. */
export const place = store("app", { view: "", practice: "", solve: "", contrast: false });

/** The latest word list of a view, as the helper forgets it when it stops. @param {string} view */
export const listStore = (view) =>
  store(`app words ${view}`, { digest: "", words: /** @type {WordList | null} */ (null) });
