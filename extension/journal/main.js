/** The journal as a page of the extension. */

import { part } from "../common/dom.js";
import { steadyClicks } from "../common/steady.js";
import { askBackground } from "../link/relay.js";
import { journalView } from "./view.js";

steadyClicks(document.body);
part("main", HTMLElement).append(journalView({ ask: askBackground }));
