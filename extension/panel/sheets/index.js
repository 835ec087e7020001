/** Sheets: what the panel shows only on request, one at a time. */

/** @import { Child } from "../dom.js" */
/** @import { Hints } from "../hints.js" */
/** @import { Session } from "../session.js" */
/** @import { View } from "../view.js" */
import { element } from "../dom.js";
import { inOneLine, SAY } from "../sentences.js";
import { boardSheet } from "./board.js";
import { reviewSheet } from "./review.js";
import { settingsSheet } from "./settings.js";
import { alternativesSheet, wordsSheet } from "./words.js";

/** @typedef {{session: Session, view: View, hints: Hints, refresh: () => void}} Context */
/** @typedef {(context: Context) => Child[] | Promise<Child[]>} Sheet */

/** @type {Record<string, Sheet>} */
const SHEETS = {
  alternatives: alternativesSheet,
  board: boardSheet,
  nudges: ({ hints }) => [element("ol", {}, ...hints.nudges.map((text) => element("li", {}, text)))],
  review: reviewSheet,
  settings: settingsSheet,
  words: wordsSheet,
};
// The others would tell of a new board without being asked.
const LASTING = ["board", "settings"];

export class Sheets {
  #latest = 0;

  /** @param {Context} context */
  constructor(context) {
    this.context = context;
  }

  /** @param {string | null} name */
  async open(name) {
    const { view } = this.context;
    const mine = ++this.#latest;
    let content = (name && SHEETS[name]?.(this.context)) || [];
    if (content instanceof Promise) {
      if (view.sheet !== name) view.showSheet(name, [element("p", { class: "notes" }, SAY.thinking.text)]);
      content = await content.catch(() => [element("p", {}, inOneLine({ code: "bad_reply" }))]);
    }
    if (mine === this.#latest) view.showSheet(name, content);
  }

  /** Bring the open sheet up to date with a new turn, or close it. */
  begin() {
    const { sheet } = this.context.view;
    this.open(sheet && LASTING.includes(sheet) ? sheet : null);
  }

  /** Close a sheet that belonged to the last hint. */
  dismiss() {
    if (!LASTING.includes(this.context.view.sheet ?? "")) this.open(null);
  }
}
