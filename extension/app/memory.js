/** What the page keeps on this device, beside each game's own record. */

import { store } from "../common/store.js";

/** Where the player left off. */
export const place = store("app", {
  view: "",
  /** The practice game's query. */
  practice: "",
  /** The id of the game being solved. */
  solve: "",
  /** The tag of the language last chosen, if one ever was. */
  language: "",
  /** Whether a row has ever been entered in Solve. */
  welcomed: false,
  contrast: false,
});
