/** Sheets: what the panel shows only on request, one at a time. */

/** @import { Child } from "../../common/dom.js" */
/** @import { Hints } from "../hints.js" */
/** @import { Session } from "../session.js" */
/** @import { View } from "../view.js" */
/** @import { Voice } from "../voice.js" */
import { copyable, element } from "../../common/dom.js";
import { explain } from "../../link/faults.js";
import { SAY } from "../sentences.js";
import { boardSheet } from "./board.js";
import { reviewSheet } from "./review.js";
import { settingsSheet } from "./settings.js";
import { alternativesSheet, wordsSheet } from "./words.js";

/**
 * @typedef {object} Context
 * @property {Session} session
 * @property {View} view
 * @property {Voice} voice
 * @property {Hints} hints
 * @property {() => void} refresh
 * @property {() => void} [openOptions]
 */

/**
 * `redraw` puts other content in a sheet's place. `chosen.board` is the board of a match that the player
 * is looking at, from 0.
 * @typedef {Context & {redraw: (content: Child[]) => void, chosen: {board: number}}} SheetContext
 */

/**
 * A sheet that gets no answer throws the reply's fault.
 * @typedef {(context: SheetContext) => Child[] | Promise<Child[]>} Sheet
 */

/** @type {Sheet} */
const nudgesSheet = ({ hints }) => [
  element("ol", {}, ...hints.ladder.given.map((text) => element("li", {}, text))),
];

/**
 * A lasting sheet stays open from turn to turn. The others would tell of a new board without being asked.
 * @type {Record<string, {title: string, draw: Sheet, lasting?: boolean, modal?: boolean}>}
 */
const SHEETS = {
  alternatives: { title: "Other good words", draw: alternativesSheet },
  board: { title: "The board as read", draw: boardSheet, lasting: true },
  nudges: { title: "Nudges so far", draw: nudgesSheet },
  review: { title: "Your game", draw: reviewSheet, modal: true },
  settings: { title: "Settings", draw: settingsSheet, lasting: true },
  words: { title: "Words left", draw: wordsSheet },
};

export class Sheets {
  #latest = 0;
  #failed = false;
  #chosen = { board: 0 };

  /** @param {Context} context */
  constructor(context) {
    this.context = context;
  }

  /** @param {string | null} name */
  async open(name) {
    const { view } = this.context;
    const mine = ++this.#latest;
    const sheet = SHEETS[name ?? ""];
    const redraw = (/** @type {Child[]} */ content) =>
      mine === this.#latest && view.showSheet(name, { ...sheet, content });
    this.#failed = false;
    try {
      const content = sheet?.draw({ ...this.context, redraw, chosen: this.#chosen }) ?? [];
      if (content instanceof Promise && view.sheet !== name)
        view.showSheet(name, {
          ...sheet,
          content: [element("p", { class: "notes" }, SAY.thinking.text)],
          pending: true,
        });
      redraw(content instanceof Promise ? await content : content);
    } catch (fault) {
      // Anything else was thrown by a reply of the wrong shape.
      const { text, command } = explain(fault instanceof Error ? { code: "bad_reply" } : Object(fault));
      redraw([element("p", {}, text), command && element("div", { class: "extra" }, ...copyable(command))]);
      this.#failed ||= mine === this.#latest;
    }
  }

  /** Bring the open sheet up to date with a new turn, or close it. */
  begin() {
    const { view, voice } = this.context;
    const stillOver =
      view.sheet === "review" && voice.obstacle?.links?.some(({ sheet }) => sheet === "review");
    this.open(this.#lasting || stillOver ? view.sheet : null);
  }

  /** Close a sheet that belonged to the last hint, or that would keep the next one out of sight. */
  dismiss() {
    const { view } = this.context;
    if (view.cramped) view.showTabs(false);
    else if (!this.#lasting) this.open(null);
  }

  /** Draw again what the helper's absence had spoilt. */
  retry() {
    if (this.#failed || this.#lasting) this.open(this.context.view.sheet);
  }

  get #lasting() {
    return SHEETS[this.context.view.sheet ?? ""]?.lasting;
  }
}
