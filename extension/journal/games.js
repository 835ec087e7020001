/** The list of games, each a tap from its review. */

/** @import { Entry } from "./store.js" */
import { dayName } from "../common/days.js";
import { button, element, fill } from "../common/dom.js";
import { nameOf } from "../common/languages.js";
import { count } from "../common/numbers.js";
import { card, guessesOf, note, smallBoard } from "./parts.js";
import { deleteGames, newestFirst, saveGame } from "./store.js";

const AT_FIRST = 8;
const MORE = 50;
// The figures above the list change with a deletion, so a double tap could land on another game.
const DOUBLE_TAP_MS = 700;

/** Gives the card, and a function that shows games in it. @param {(game: Entry) => unknown} review */
export function gameList(review) {
  /** @type {Entry[]} */
  let games = [];
  /** @type {Map<string, Entry>} Each keeps its line, with Undo, for as long as the page is open. */
  const deleted = new Map();
  let [shown, deletedAt, drawn] = [AT_FIRST, -DOUBLE_TAP_MS, ""];
  const list = element("ul");
  const more = button("Show more", () => {
    shown += MORE;
    draw();
  });
  const node = card("games", "Games", list, more);

  /** @param {Entry} game @param {Event} event */
  async function remove(game, event) {
    if (event.timeStamp - deletedAt < DOUBLE_TAP_MS) return;
    deletedAt = event.timeStamp;
    await deleteGames([game.id]);
    deleted.set(game.id, game);
    games = games.filter(({ id }) => id !== game.id);
    draw();
    // The button that had the focus is gone.
    list
      .querySelector(`[data-undo="${CSS.escape(game.id)}"]`)
      ?.closest("button")
      ?.focus();
  }

  /** @param {Entry} game */
  function line(game) {
    const { date, rows, won, turns, score, hard, hints, practice, boards = 1 } = game;
    const facts = [
      dayName(date),
      nameOf(game.game),
      boards > 1 && count(boards, "board"),
      `${won ? rows.length : "X"}/${turns}`,
      typeof score === "number" && `score ${count(score)}`,
      hard && "hard mode",
      hints?.length > 0 && count(hints.length, "hint").replace(" ", "\u00a0"),
      practice && "practice",
    ];
    const about = element(
      "div",
      {},
      element("p", {}, guessesOf(rows)),
      note(facts.filter(Boolean).join(" · ")),
    );
    const name = `${guessesOf(rows)}, ${dayName(date)}`;
    return element(
      "li",
      {},
      smallBoard(rows),
      about,
      element(
        "span",
        { class: "choices" },
        button("Review", () => review(game), { "aria-label": `Review ${name}` }),
        button("Delete", (event) => remove(game, event), { "aria-label": `Delete ${name}` }),
      ),
    );
  }

  /** Undo stands well away from where Delete was. @param {Entry} game */
  const gap = (game) =>
    element(
      "li",
      { class: "deleted" },
      button("Undo", () => saveGame(game), { "data-undo": game.id }),
      element("p", { role: "status" }, `Deleted ${guessesOf(game.rows)}.`),
    );

  function draw() {
    const all = newestFirst([...games, ...deleted.values()]);
    const looks = JSON.stringify([all.slice(0, shown), [...deleted.keys()]]);
    if (looks !== drawn)
      fill(list, ...all.slice(0, shown).map((game) => (deleted.has(game.id) ? gap(game) : line(game))));
    drawn = looks;
    more.hidden = all.length <= shown;
    node.hidden = !all.length;
  }

  /** @param {Entry[]} stored */
  function show(stored) {
    games = stored;
    for (const { id } of games) deleted.delete(id);
    draw();
  }

  return { node, show };
}
