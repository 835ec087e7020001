/** The journal as a page of the extension. */

import { part } from "../common/dom.js";
import { askBackground } from "../link/relay.js";
import { journalView } from "./view.js";

part("main", HTMLElement).append(journalView({ ask: askBackground }));
