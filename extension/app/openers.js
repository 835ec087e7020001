/** Where a player's opener stands, and a sheet of second words for it. */

/** @import { Reply } from "../link/protocol.js" */
/** @import { Game } from "./game.js" */
import { button, element, fill, part, table } from "../common/dom.js";
import { count, decimal, percent } from "../common/numbers.js";
import { capitals, MARKS, tilesOf } from "../common/tiles.js";
import { optionsStore } from "../settings/store.js";
import { sentence } from "./game.js";
import { describe } from "./setup.js";

const TOP = 5;

const form = part("#openers form", HTMLFormElement);
const [fault, result] = [part("#openers [role=alert]", HTMLElement), part("#ranking", HTMLElement)];
let latest = 0;

/** @param {Game} game It gives the words, the mode and the date. */
export function showOpeners(game) {
  const { setup, rules } = game;
  const about = describe({ ...setup, boards: 1 }) + (setup.hard ? ", hard mode" : "");
  if (part("#ranked-for", HTMLElement).textContent !== about) fill(result);
  fill(part("#ranked-for", HTMLElement), about);

  /**
   * Null if it failed, or if a later question took its place.
   * @param {object} fields @param {Element} holder Where the wait is shown. @param {string} waiting
   */
  async function rank(fields, holder, waiting) {
    const mine = ++latest;
    fill(fault);
    fill(holder, element("p", { class: "aside" }, waiting));
    const { everyday } = (await optionsStore.load()).value;
    const board = { date: setup.date ?? null, boards: undefined, everyday };
    const reply = await game.question("rank", { ...board, ...fields });
    if (mine !== latest) return null;
    fill(holder);
    fill(fault, reply.error && sentence(reply.error));
    return reply.error ? null : reply;
  }

  /** The sheet takes a search for each of its lines, so it waits to be asked for. @param {string} word */
  function sheetOffer(word) {
    const holder = element("div", { class: "stack" });
    const offer = button(`Second words for ${capitals(word, rules.lang)}`, async () => {
      const reply = await rank({ openers: [word], sheet: true }, holder, "This may take half a minute…");
      fill(holder, ...(reply ? secondWords(word, reply.sheet, rules.lang, about) : [offer]));
    });
    holder.append(offer);
    return holder;
  }

  form.onsubmit = async (event) => {
    event.preventDefault();
    const openers = [...new Set(part("#openers input", HTMLInputElement).value.match(/[^\s,;]+/g))];
    const reply = await rank({ openers, top: TOP }, result, "Ranking…");
    if (reply) fill(result, ...ranking(reply, openers.length, rules.lang), sheetOffer(reply.openers[0].word));
  };
}

/** @param {Reply} reply @param {number} asked @param {string} lang */
function ranking({ openers, note }, asked, lang) {
  /** @type {Reply[]} */
  const all = [...new Map(openers.map((/** @type {Reply} */ each) => [each.word, each])).values()];
  const rows = all
    .toSorted((one, other) => one.rank - other.rank)
    .map(({ rank, word, expected_guesses, estimated }) => [
      count(rank),
      element("b", {}, capitals(word, lang)),
      (estimated ? "about " : "") + decimal(expected_guesses, 3),
    ]);
  return [
    ...all.slice(0, asked).map(({ text }) => element("p", {}, text)),
    table("Openers", ["Rank", "Word", "Guesses a game"], rows),
    note && element("p", { class: "aside" }, note),
  ];
}

/** @param {string} opener @param {Reply[]} sheet @param {string} lang @param {string} about The game. */
function secondWords(opener, sheet, lang, about) {
  const letters = tilesOf(capitals(opener, lang));
  /** @param {string} pattern */
  const colours = (pattern) =>
    element(
      "div",
      {
        class: "row",
        role: "img",
        "aria-label": letters.map((letter, at) => `${letter} ${MARKS[pattern[at] ?? ""]}`).join(", "),
      },
      ...letters.map((letter, at) => element("span", { class: "tile", "data-mark": pattern[at] }, letter)),
    );
  const rows = sheet.map(({ pattern, chance, word }) => [
    colours(pattern),
    percent(chance),
    element("b", {}, capitals(word, lang)),
  ]);
  return [
    element(
      "div",
      { id: "sheet" },
      element("h3", {}, `What to play after ${capitals(opener, lang)}`),
      element("p", { class: "aside" }, `Hintsmith · ${about}`),
      table("Second words", ["Colours", "How often", "Then play"], rows),
    ),
    button("Print", () => print()),
  ];
}
