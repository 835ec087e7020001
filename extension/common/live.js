/** @import { Change, Store } from "./store.js" */
import { changed } from "./store.js";

/**
 * A record that is always at hand, and follows what other tabs save.
 * @template T
 */
export class Live {
  /** @type {string | undefined} Why it could not be loaded, or last be saved. */
  problem;
  #store;
  #notify;
  #saves = 0;

  /** @param {Store<T>} store @param {() => void} notify @param {AbortSignal} signal */
  constructor(store, notify, signal) {
    this.#store = store;
    this.#notify = notify;
    this.value = store.defaults;
    this.loaded = this.#load();
    store.watch(() => this.#load(), signal);
  }

  /** The change holds at once, and in this tab even if it cannot be stored. @param {Change<T>} change */
  async save(change) {
    this.#saves++;
    this.value = changed(this.value, change);
    this.#notify();
    this.problem = await this.#store.save(change);
    if (this.problem) this.#notify();
  }

  async #load() {
    const saves = this.#saves;
    const { value, problem } = await this.#store.load();
    if (saves !== this.#saves) return; // That save brings a fresher reading.
    this.problem = problem;
    if (JSON.stringify(value) !== JSON.stringify(this.value)) this.value = value;
    this.#notify();
  }
}
