/** Words in a review, as text or as tiles. A press on one shows its meaning below. */

/** @import { Child } from "../../common/dom.js" */
/** @import { Ask } from "../../link/protocol.js" */
import { button, element, fill } from "../../common/dom.js";
import { capitals, MARKS, tilesOf } from "../../common/tiles.js";
import { lookUp } from "../meaning.js";

export class Words {
  #meaning = element("p", { class: "meaning", role: "status" });
  /** @type {Element | null} The word whose meaning is showing. */
  #open = null;

  /** @param {string | undefined} lang @param {Ask | undefined} ask */
  constructor(lang, ask) {
    this.ask = ask;
    this.capitals = (/** @type {string} */ word) => capitals(word, lang);
  }

  term = (/** @type {string} */ word) => this.#word(word, this.capitals(word));

  /** @param {string | null} word Null where only the colours are known. @param {string} pattern */
  tiles(word, pattern) {
    const letters = tilesOf(word ?? "").map(this.capitals);
    const tiles = [...pattern].map((mark, place) =>
      element("span", { class: `tile ${mark}` }, letters[place]),
    );
    const label = [...pattern]
      .map((mark, place) => `${letters[place] ?? ""} ${MARKS[mark]}`.trim())
      .join(", ");
    const picture = element(
      "span",
      { class: "tiles", role: "img", "aria-label": label, dir: "auto" },
      ...tiles,
    );
    return this.#word(word, picture);
  }

  /** @param {string | null} word @param {Child} content */
  #word(word, content) {
    const { ask } = this;
    if (!word || !ask) return element("span", { class: "term" }, content);
    const node = button(content, () => this.#toggle(node, word, ask), {
      class: "term",
      "aria-expanded": "false",
    });
    return node;
  }

  /** @param {Element} node @param {string} word @param {Ask} ask */
  async #toggle(node, word, ask) {
    this.#open?.setAttribute("aria-expanded", "false");
    this.#open = this.#open === node ? null : node;
    fill(this.#meaning);
    if (!this.#open) return;
    node.setAttribute("aria-expanded", "true");
    node.closest("[data-terms]")?.append(this.#meaning);
    const { meaning, problem } = await lookUp(ask, word);
    if (this.#open !== node) return;
    fill(
      this.#meaning,
      element("b", {}, this.capitals(word)),
      " ",
      meaning ?? problem ?? "is not in our dictionary.",
    );
  }
}
