/** The journal as a page of the extension. */

import { askBackground } from "../link/relay.js";
import { part } from "../panel/dom.js";
import { journalView } from "./view.js";

part("main", HTMLElement).append(journalView({ ask: askBackground }));
