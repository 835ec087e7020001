/** What a press on a hint button does. */

/** @import { Fault, Reply, Request } from "../link/protocol.js" */
/** @import { Kind } from "../settings/options.js" */
/** @import { Message } from "./sentences.js" */
/** @import { Session, Turn } from "./session.js" */
/** @import { View } from "./view.js" */
/** @import { Voice } from "./voice.js" */
import { count } from "../common/numbers.js";
import { capitals, tilesOf } from "../common/tiles.js";
import { explain } from "../link/faults.js";
import { DEFAULT_OPTIONS } from "../settings/options.js";
import { Guard } from "./guard.js";
import { lookUp } from "./meaning.js";
import { hintMessage, SAY, spoiler } from "./sentences.js";

const THINKING_MS = 250;
// The nudge that names a candidate. It is not even fetched until the player confirms.
const LAST_RUNG = 5;
const EARLIER_NUDGES = { label: "Earlier nudges", sheet: "nudges" };

export class Hints {
  /** The nudges given on a board, and the level to ask for next. They outlast a change of options. */
  ladder = { board: "", given: /** @type {string[]} */ ([]), rung: 1 };
  /** @type {Kind[]} The hints that no longer make sense in this turn. */
  spent = [];
  /** @type {{kind: Kind, edits: number} | null} A press made while a row was turning over. */
  #waiting = null;
  /** Counts presses and turns, so that only the latest gets to speak. */
  #latest = 0;
  /** The current row, and how often the player has changed it. */
  #row = { typed: "", edits: 0, ours: false };
  /** @type {Promise<unknown>} */
  #typing = Promise.resolve();

  /** @param {Session} session @param {View} view @param {Voice} voice @param {() => void} refresh */
  constructor(session, view, voice, refresh) {
    this.session = session;
    this.view = view;
    this.voice = voice;
    this.refresh = refresh;
    this.guard = new Guard(voice.changed);
  }

  begin() {
    const { turn } = this.session;
    const board = JSON.stringify([turn?.record.id, turn?.position.rows]);
    if (turn && board !== this.ladder.board) {
      this.ladder = { board, given: [], rung: 1 };
      this.#recallNudges(turn);
    }
    this.guard.drop();
    this.spent = [];
    this.#latest++;
    this.askAhead();
  }

  /** Take up the nudges that this row had before a reload. @param {Turn} turn */
  async #recallNudges({ record, position }) {
    const { ladder } = this;
    const kept = await record.nudges(position.rows);
    if (!kept || ladder.given.length || ladder !== this.ladder) return;
    Object.assign(ladder, kept);
    const text = `This row has had ${count(kept.given.length, "nudge")}.`;
    this.voice.say({ text, links: [EARLIER_NUDGES] });
  }

  /** Catch up with a reading: note the player's typing, and carry out a press that was waiting. */
  follow() {
    const { board, reading } = this.session;
    const typed = board?.typed ?? "";
    if (typed !== this.#row.typed && !this.#row.ours) this.#row.edits++;
    this.#row.typed = typed;
    if (this.#waiting && reading.state !== "revealing") this.press(this.#waiting.kind, this.#waiting.edits);
  }

  /** @param {Kind} kind @param {number} edits The player's edits up to the press. */
  async press(kind, edits = this.#row.edits) {
    const { session, voice, guard } = this;
    const { turn, reading } = session;
    const mine = ++this.#latest;
    const guarded = session.options.guard && guard.armed !== kind;
    if (guarded && guard.asked === kind) return this.#askFirst(kind);
    guard.drop();
    this.#waiting = reading.state === "revealing" ? { kind, edits } : null;
    if (this.#waiting) return voice.say(SAY.revealing, () => this.#waiting !== null);
    if (reading.state === "absent") return voice.say(SAY.noBoard);
    if (voice.obstacle || !turn || reading.state === "covered") return voice.hush();
    if (guarded && kind === "nudge" && this.ladder.rung === LAST_RUNG) return this.#askFirst(kind);

    let thinking = true;
    const awaited = () => thinking && mine === this.#latest;
    setTimeout(() => awaited() && voice.say(SAY.thinking, awaited), THINKING_MS);
    const reply = await turn.ask(this.#question(kind));
    this.refresh();
    thinking = false;
    if (mine !== this.#latest) return;
    if (session.reading.state !== "ready") return voice.hush();
    if (reply.error) return this.#fail(reply.error);
    if (reply.spoiler && guarded) return this.#askFirst(kind);
    if (kind === "nudge") return this.#nudge(reply, turn, edits);
    return this.offer(reply.word, hintMessage(reply, kind), edits);
  }

  /**
   * Type a word and say why, unless the player has typed their own since asking.
   * @param {unknown} word @param {Message} message @param {number} edits
   */
  async offer(word, message, edits = this.#row.edits) {
    const { session, view, voice } = this;
    if (!session.isWord(word)) return this.#fail({ code: "bad_reply" });
    const mine = ++this.#latest;
    this.guard.drop();
    session.markHinted();
    view.releaseFocus();
    // One word at a time, or the keys of two would mix.
    const typing = this.#typing.then(() => (mine === this.#latest ? this.#type(String(word), edits) : null));
    this.#typing = typing;
    const trouble = await typing;
    if (mine !== this.#latest) return;
    const { typed } = this.#row;
    const shown = { ...message, word: capitals(String(word), session.turn?.position.lang) };
    if (trouble) shown.notes = [trouble, ...(message.notes ?? [])];
    voice.sayWhile(shown, () => trouble !== null || this.#row.typed === typed);
    if (session.turn) shown.meaning = (await lookUp(session.turn.ask, String(word))).meaning;
    voice.changed();
  }

  /** @param {string} word @param {number} edits @returns {Promise<string | null>} Why it was not typed. */
  async #type(word, edits) {
    const { page, reading } = this.session;
    if (this.#row.typed && this.#row.edits !== edits)
      return "It was not typed, as you had begun a word of your own.";
    this.#row.ours = true;
    const taken = reading.state === "ready" && (await page.type(word).catch(() => false));
    this.refresh();
    this.#row.ours = false;
    return taken ? null : "The game did not take the keys, so type it yourself.";
  }

  /** An outage is told for as long as it lasts, and any other fault for this turn. @param {Fault} fault */
  #fail(fault) {
    if (fault.code === this.session.outage?.code) this.voice.hush();
    else this.voice.say(explain(fault));
  }

  /** Put the spoiler question, with the nudges so far still at hand. @param {Kind} kind */
  #askFirst(kind) {
    const { given } = this.ladder;
    const nudges = given.length
      ? { notes: [`Your last nudge: ${given.at(-1)}`], links: [EARLIER_NUDGES] }
      : {};
    this.guard.ask(kind);
    this.voice.say({ ...spoiler(kind), ...nudges }, () => this.guard.asked === kind);
  }

  /** @param {Reply} reply @param {Turn} turn @param {number} edits */
  #nudge(reply, turn, edits) {
    const { ladder } = this;
    const text = String(reply.text);
    if (!ladder.given.includes(text)) ladder.given.push(text);
    ladder.rung = reply.next ?? reply.level; // At the top, another press repeats it.
    turn.record.keepNudges(turn.position.rows, ladder);
    if (ladder.rung !== LAST_RUNG) turn.ask(this.#question("nudge"));
    const notes = [reply.next && "Press Nudge again for more."];
    const links = ladder.given.length > 1 ? [EARLIER_NUDGES] : [];
    const message = { text, notes, links, board: reply.board };
    if (reply.word) return this.offer(reply.word, message, edits);
    this.session.markHinted();
    const { session } = this;
    const holds = () =>
      ladder === this.ladder && session.turn !== null && session.options.buttons.includes("nudge");
    this.voice.say(message, holds);
  }

  /** The reply behind Best, which is at hand once Best has been pressed. @param {Turn} turn */
  best(turn) {
    return turn.ask(this.#question("best"));
  }

  /** @param {Kind} kind @returns {Request} */
  #question(kind) {
    if (kind === "nudge") return { type: "hint", kind, level: this.ladder.rung };
    const { options, board } = this.session;
    const opening = options.opening.filter((word) => tilesOf(word).length === board?.length);
    const chosen = kind === "best" && options.strategy !== DEFAULT_OPTIONS.strategy;
    return {
      type: "hint",
      kind,
      opening: opening.length ? opening : undefined,
      // A strategy has its own choice of words.
      ...(chosen && { strategy: options.strategy, everyday: undefined }),
    };
  }

  /** Ask for the turn's hints one by one, so that the word list travels once. Only the first reports a fault. */
  async askAhead() {
    const { turn, options } = this.session;
    const mine = this.#latest;
    const kinds = options.buttons.filter((kind) => kind !== "nudge" || this.ladder.rung !== LAST_RUNG);
    for (const [index, kind] of kinds.entries()) {
      if (!turn || turn !== this.session.turn || this.voice.obstacle) return;
      const { error, useful } = await turn.ask(this.#question(kind));
      if (useful === false && turn === this.session.turn && !this.spent.includes(kind)) {
        this.spent.push(kind);
        this.voice.changed();
      }
      if (error && index === 0) return mine === this.#latest && this.#fail(error);
    }
  }
}
