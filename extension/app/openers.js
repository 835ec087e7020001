/** Where a player's opener stands, and a sheet of second words for it. */

/** @import { Reply } from "../link/protocol.js" */
/** @import { Game } from "./game.js" */
import { tilesOf } from "../pages/typing.js";
import { button, element, fill, part, table } from "../panel/dom.js";
import { count, decimal, percent } from "../panel/numbers.js";
import { capitals } from "../panel/sentences.js";
import { optionsStore } from "../settings/store.js";
import { MEANINGS } from "./board.js";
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

  /** @param {string[]} openers @param {boolean} sheet */
  async function rank(openers, sheet) {
    const mine = ++latest;
    fill(fault);
    fill(result, element("p", { class: "aside" }, sheet ? "Working out the second words…" : "Ranking…"));
    const { everyday } = (await optionsStore.load()).value;
    const board = { date: setup.date ?? null, boards: undefined, everyday };
    const reply = await game.question("rank", { ...board, openers, top: TOP, sheet });
    if (mine !== latest) return;
    fill(fault, reply.error && sentence(reply.error));
    if (reply.error) return fill(result);
    const [first] = reply.openers;
    const more = sheet
      ? secondWords(first.word, reply.sheet, rules.lang)
      : [button(`Second words for ${capitals(first.word, rules.lang)}`, () => rank(openers, true))];
    fill(result, ...ranking(reply, openers.length, rules.lang), ...more);
  }

  form.onsubmit = (event) => {
    event.preventDefault();
    rank(
      part("#openers input", HTMLInputElement)
        .value.split(/[\s,;]+/)
        .filter(Boolean),
      false,
    );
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

/** @param {string} opener @param {Reply[]} sheet @param {string} lang */
function secondWords(opener, sheet, lang) {
  const letters = tilesOf(capitals(opener, lang));
  /** @param {string} pattern */
  const colours = (pattern) =>
    element(
      "div",
      {
        class: "row",
        role: "img",
        "aria-label": letters.map((letter, at) => `${letter} ${MEANINGS[pattern[at] ?? ""]}`).join(", "),
      },
      ...letters.map((letter, at) => element("span", { class: "tile", "data-mark": pattern[at] }, letter)),
    );
  const rows = sheet.map(({ pattern, chance, word }) => [
    colours(pattern),
    percent(chance),
    element("b", {}, capitals(word, lang)),
  ]);
  return [
    element("div", { id: "sheet" }, table("Second words", ["Colours", "How often", "Then play"], rows)),
    button("Print", () => print()),
  ];
}
