/** The spoiler guard. A second press confirms only after a pause, so that a run of presses never does. */

/** @import { Kind } from "../settings/options.js" */

const PAUSE_MS = 900;

export class Guard {
  /** @type {Kind | null} The button whose next press confirms. */
  armed = null;
  /** @type {Kind | null} The button that has been asked about. */
  asked = null;
  #timer = 0;

  /** @param {() => void} changed */
  constructor(changed) {
    this.changed = changed;
  }

  /** @param {Kind} kind */
  ask(kind) {
    this.drop();
    this.asked = kind;
    this.#timer = setTimeout(() => {
      this.armed = kind;
      this.changed();
    }, PAUSE_MS);
  }

  drop() {
    clearTimeout(this.#timer);
    this.armed = this.asked = null;
  }
}
