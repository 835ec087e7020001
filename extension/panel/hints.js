/** What a press on a hint button does. */

/** @import { Reply, Request } from "../link/protocol.js" */
/** @import { Kind } from "../settings/options.js" */
/** @import { Message } from "./sentences.js" */
/** @import { Session, Turn } from "./session.js" */
/** @import { View } from "./view.js" */
import { tilesOf } from "../pages/typing.js";
import { DEFAULT_OPTIONS } from "../settings/options.js";
import { capitals, explain, gameOver, outlook, PAST_ANSWERS, SAY, unsure } from "./sentences.js";

const THINKING_MS = 250;
// The nudge that names a candidate. It is not even fetched until the player confirms.
const LAST_RUNG = 5;

export class Hints {
  /** @type {Kind | null} A press made while a row was turning over. */
  #waiting = null;
  /** @type {Kind | null} The button whose next press confirms a spoiler. */
  #confirming = null;
  /** @type {string[]} The nudges given so far in this turn. */
  #nudges = [];
  /** The level of nudge to ask for next. */
  #rung = 1;
  /** Counts presses and turns, so that only the latest gets to speak. */
  #latest = 0;
  #typing = Promise.resolve(true);
  #failed = false;

  /** @param {Session} session @param {View} view */
  constructor(session, view) {
    this.session = session;
    this.view = view;
  }

  /** Say how things stand at the start of a turn, and ask for its hints ahead. */
  begin() {
    this.#confirming = null;
    this.#nudges = [];
    this.#rung = 1;
    this.#latest++;
    const obstacle = this.#obstacle();
    this.view.say(obstacle ?? SAY.ready);
    this.view.dim(obstacle !== null);
    this.#failed = false;
    if (!obstacle) this.#askAhead();
  }

  /** Carry out a press that was waiting for the row to settle. */
  resume() {
    if (this.#waiting && this.session.reading.state !== "revealing") this.press(this.#waiting);
  }

  /** Try again if the helper had failed, as the player may have started it since. */
  retry() {
    if (this.#failed) this.#askAhead();
  }

  /** @param {Kind} kind @param {boolean} [doubleClick] A double click is too easy a way to confirm. */
  async press(kind, doubleClick = false) {
    const { session, view } = this;
    const { state } = session.reading;
    const confirmed = this.#confirming === kind && !doubleClick;
    const mine = ++this.#latest;
    this.#confirming = null;
    this.#waiting = state === "revealing" ? kind : null;
    if (state === "revealing") return view.say(SAY.revealing);
    const obstacle = state === "absent" ? SAY.noBoard : this.#obstacle();
    if (obstacle || !session.turn || state === "covered") return view.say(obstacle ?? SAY.covered);
    const guarded = session.options.guard && !confirmed;
    if (guarded && kind === "nudge" && this.#rung === LAST_RUNG) return this.#askFirst(kind);

    const timer = setTimeout(() => mine === this.#latest && view.say(SAY.thinking), THINKING_MS);
    const reply = await session.turn.ask(this.#question(kind));
    clearTimeout(timer);
    if (mine !== this.#latest) return;
    if (session.reading.state !== "ready") return view.say(SAY.ready);
    this.#failed = Boolean(reply.error);
    if (reply.error) return view.say(explain(reply.error));
    if (reply.spoiler && guarded) return this.#askFirst(kind);
    if (kind === "nudge") return this.#nudge(reply, session.turn);
    return this.offer(reply.word, hintMessage(reply, kind));
  }

  /** Type a word and say why. @param {unknown} word @param {Message} message */
  async offer(word, message) {
    const { session, view } = this;
    if (!session.isWord(word)) return view.say(explain({ code: "bad_reply" }));
    const mine = ++this.#latest;
    this.#confirming = null;
    session.markHinted();
    view.releaseFocus();
    // One word at a time, or the keys of two would mix.
    const type = () =>
      mine === this.#latest && session.reading.state === "ready" && session.page.type(String(word));
    this.#typing = this.#typing.then(type).catch(() => false);
    const typed = await this.#typing;
    if (mine !== this.#latest) return;
    const notes = [
      !typed && "The game did not take the keys, so type it yourself.",
      ...(message.notes ?? []),
    ];
    view.say({ ...message, word: capitals(String(word), session.turn?.position.lang), notes });
  }

  /** @param {Kind} kind */
  #askFirst(kind) {
    this.#confirming = kind;
    const name = this.view.nameOf(kind);
    this.view.say({ text: `This may give the answer away. Press ${name} again to see it.`, confirm: kind });
  }

  /** @param {Reply} reply @param {Turn} turn */
  #nudge(reply, turn) {
    const text = String(reply.text);
    if (!this.#nudges.includes(text)) this.#nudges.push(text);
    this.#rung = reply.next ?? reply.level; // At the top, another press repeats it.
    if (this.#rung !== LAST_RUNG) turn.ask(this.#question("nudge"));
    const notes = [reply.next && "Press Nudge again for more."];
    const link = this.#nudges.length > 1 ? { label: "Earlier nudges", sheet: "nudges" } : undefined;
    this.session.markHinted();
    return reply.word ? this.offer(reply.word, { text, notes, link }) : this.view.say({ text, notes, link });
  }

  /** The nudges that the player has already seen. */
  get nudges() {
    return this.#nudges;
  }

  /** The reply behind Best, which is at hand once Best has been pressed. @param {Turn} turn */
  best(turn) {
    return turn.ask(this.#question("best"));
  }

  /** @param {Kind} kind @returns {Request} */
  #question(kind) {
    if (kind === "nudge") return { type: "hint", kind, level: this.#rung };
    const { options, board } = this.session;
    const opening = options.opening.filter((word) => tilesOf(word).length === board?.length);
    const chosen = kind === "best" && options.strategy !== DEFAULT_OPTIONS.strategy;
    return {
      type: "hint",
      kind,
      opening: opening.length ? opening : undefined,
      strategy: chosen ? options.strategy : undefined,
    };
  }

  /** Why no hint can be given now, if so. @returns {Message | null} */
  #obstacle() {
    const { reading } = this.session;
    if (reading.state === "absent") return SAY.notStarted;
    return reading.state === "unsure" ? unsure(reading.why, reading.board) : gameOver(reading.board);
  }

  /** One by one, so that the word list travels once. Only the first reports a failure unasked. */
  async #askAhead() {
    const { turn, options } = this.session;
    const mine = this.#latest;
    for (const [index, kind] of options.buttons.entries()) {
      if (!turn || turn !== this.session.turn) return;
      const { error } = await turn.ask(this.#question(kind));
      if (index > 0) continue;
      if (mine === this.#latest && (error || this.#failed)) {
        this.view.say(error ? explain(error) : SAY.ready);
        this.#failed = Boolean(error);
      }
      if (error) return;
    }
  }
}

/** @param {Reply} reply @param {Kind} kind @returns {Message} */
function hintMessage(reply, kind) {
  const { reason, note, past_answers, expected_guesses, alternatives } = reply;
  return {
    text: String(reason),
    // First, Second and Third go by letters, whatever the odds.
    notes: [
      note,
      typeof expected_guesses === "number" && outlook(reply),
      kind === "best" && past_answers && PAST_ANSWERS,
    ],
    link: alternatives?.length ? { label: "Other good words", sheet: "alternatives" } : undefined,
  };
}
