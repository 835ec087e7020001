/**
 * What the panel says. Each remark comes with the condition under which it is true, and when that
 * lapses, the panel goes back to saying how things stand.
 */

/** @import { Message } from "./sentences.js" */
/** @import { Session } from "./session.js" */
import { explain } from "../link/faults.js";
import { gameOver, SAY, unsure } from "./sentences.js";

export class Voice {
  /** @type {{message: Message, holds: () => boolean} | null} */
  #remark = null;

  /** @param {Session} session @param {() => void} changed */
  constructor(session, changed) {
    this.session = session;
    this.changed = changed;
  }

  /** @param {Message} message @param {() => boolean} [holds] By default, for the rest of this turn. */
  say(message, holds) {
    const { turn } = this.session;
    this.#remark = { message, holds: holds ?? (() => turn === this.session.turn) };
    this.changed();
  }

  /** @param {Message} message @param {() => boolean} holds Within this turn. */
  sayWhile(message, holds) {
    const { turn } = this.session;
    this.say(message, () => turn === this.session.turn && holds());
  }

  hush() {
    this.#remark = null;
    this.changed();
  }

  /** Why no hint can be given on this board, if so. @returns {Message | null} */
  get obstacle() {
    const { reading } = this.session;
    if (reading.state === "absent") return SAY.notStarted;
    if (reading.state !== "unsure") return gameOver(reading.board);
    // Our own board is corrected where it stands.
    return this.session.page.own ? { text: reading.why } : unsure(reading.why, reading.board);
  }

  /** @returns {Message} */
  get message() {
    const { reading, outage, options } = this.session;
    // While a row turns over, there is no telling yet what has changed.
    if (reading.state !== "revealing" && !this.#remark?.holds()) this.#remark = null;
    const told = this.#remark?.message ?? this.obstacle ?? (outage && explain(outage));
    if (told) return told;
    if (reading.state === "covered") return SAY.covered;
    return options.buttons.length ? SAY.ready : SAY.noButtons;
  }
}
