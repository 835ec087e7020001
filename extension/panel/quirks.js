/** What a game shows of its own rules as it is played: the words that it refuses, and how it colours repeats. */

/** @import { Reading } from "../adapters/page.js" */
/** @import { Live } from "../common/live.js" */
/** @import { Ask } from "../link/protocol.js" */
/** @import { Site } from "../settings/options.js" */
/** @import { Turn } from "./session.js" */
import { capitals } from "../common/tiles.js";

const REFUSALS_KEPT = 60;
const USUAL = "usual";
const OWN_REPEATS =
  "This game colours repeated letters in its own way. Hints on this site now allow for that.";
const HARD = "It seems to be in hard mode, so hints now reuse every clue.";

export class Quirks {
  /** @type {Set<string>} Words that were refused in this game, and may be taken in the next. */
  #avoided = new Set();
  /** How many refusals in this game hard mode would explain. */
  #breaches = 0;
  /** @type {string | undefined} The refusal that is on screen. */
  #shown;
  /** @type {string | undefined} The one that is yet to be looked into. */
  #fresh;
  #played = 0;

  /** @param {Live<Site>} site @param {(text: string) => void} tell */
  constructor(site, tell) {
    this.site = site;
    this.tell = tell;
  }

  /** Every word to keep out of the hints. */
  get rejected() {
    return [...new Set([...this.site.value.rejected, ...this.#avoided])].sort();
  }

  /** One such refusal may be of an unknown word, but hardly two. */
  get hard() {
    return this.#breaches > 1;
  }

  /** Avoid a refused word at once, as a press may be waiting for this reading. @param {Reading} reading */
  follow(reading) {
    const refused = reading.state === "ready" || reading.state === "covered" ? reading.refused : undefined;
    if (refused && refused !== this.#shown) {
      this.#fresh = refused;
      this.#avoided.add(refused);
    }
    this.#shown = refused;
    if (reading.state !== "ready") return;
    const { rows } = reading.board;
    if (rows.length < this.#played) {
      this.#avoided.clear();
      this.#breaches = 0;
    }
    const isNew = rows.length > this.#played;
    this.#played = rows.length;
    // A slow game may play a word after all.
    const [latest] = rows.at(-1) ?? [];
    if (isNew && latest && this.site.value.rejected.includes(latest))
      this.site.save(({ rejected }) => ({ rejected: rejected.filter((word) => word !== latest) }));
  }

  /** Keep a refused word for the site, unless hard mode may be why. @param {Turn} turn */
  async lookInto({ position, words, ask }) {
    const word = this.#fresh;
    this.#fresh = undefined;
    // A mere typing slip is in no list, so no hint would offer it anyway.
    if (!word || (await words)?.accepted.includes(word) === false) return;
    const mayBreach = position.rows.length > 0 && !position.boards;
    const breach = mayBreach && !(await ask({ type: "check", word, hard: true, rejected: undefined })).legal;
    if (breach && position.hard) return;
    // Without the page's list, a slip cannot be told from a breach.
    if (breach && (await words)) this.#breaches++;
    if (!breach) {
      this.#avoided.delete(word);
      this.site.save(({ rejected }) => ({
        rejected: [...new Set([...rejected, word])].slice(-REFUSALS_KEPT),
      }));
    }
    const refusal = `The game refused ${capitals(word, position.lang)}, so no hint will offer it.`;
    this.tell(this.hard ? `${refusal} ${HARD}` : refusal);
  }

  /**
   * Ask under the site's rule for repeats, and remember any other that the helper had to take. That is told
   * once, and with this turn's hints.
   * @param {Ask} ask For a game whose rule is not known. @returns {Ask}
   */
  withRepeats(ask) {
    let told = false;
    return async (request) => {
      const known = this.site.value.repeats;
      const reply = await ask(known ? { repeats: [known, "any"], ...request } : request);
      const used = reply.repeats === USUAL ? "" : reply.repeats;
      if (typeof used === "string" && used !== this.site.value.repeats) {
        if (!this.site.value.repeats) {
          told = true;
          this.tell(OWN_REPEATS);
        }
        this.site.save({ repeats: used });
      }
      return told && used ? { ...reply, note: [OWN_REPEATS, reply.note].join(" ").trim() } : reply;
    };
  }
}
