/** The list of games, and the controls that keep them: on or off, import, export, delete. */

/** @import { Ask } from "../link/protocol.js" */
/** @import { Entry } from "./store.js" */
import { dayName, today } from "../common/days.js";
import { button, download, element, fill } from "../common/dom.js";
import { count } from "../common/numbers.js";
import { importer } from "../past/importer.js";
import { card, guessesOf, note, smallBoard } from "./parts.js";
import { addGames, deleteGames, journalFile, journalSettings, loadGames } from "./store.js";

const AT_FIRST = 8;
const MORE = 50;

/** Gives the card, and a function that shows games in it. */
export function gameList() {
  /** @type {Entry[]} */
  let games = [];
  let shown = AT_FIRST;
  const list = element("ul");
  const status = element("div", { role: "status", class: "choices" });
  const more = button("Show more", () => {
    shown += MORE;
    show(games);
  });
  const node = card("games", "Games", status, list, more);

  /** @param {Entry} game */
  async function remove(game) {
    await deleteGames([game.id]);
    const undo = button("Undo", () => addGames([game]).then(() => fill(status)));
    fill(status, element("p", {}, `Deleted ${guessesOf(game.rows)}.`), undo);
    undo.focus(); // The button that had the focus is gone.
  }

  /** @param {Entry} game */
  function line(game) {
    const { date, rows, won, turns, score, hard, hints, practice } = game;
    const facts = [
      dayName(date),
      `${won ? rows.length : "X"}/${turns}`,
      typeof score === "number" && `score ${count(score)}`,
      hard && "hard mode",
      hints?.length > 0 && count(hints.length, "hint").replace(" ", "\u00a0"),
      practice && "practice",
    ];
    return element(
      "li",
      {},
      smallBoard(rows),
      element("div", {}, element("p", {}, guessesOf(rows)), note(facts.filter(Boolean).join(" · "))),
      button("Delete", () => remove(game), { "aria-label": `Delete ${guessesOf(rows)}, ${dayName(date)}` }),
    );
  }

  /** @param {Entry[]} all */
  function show(all) {
    games = all;
    fill(list, ...games.slice(0, shown).map(line));
    more.hidden = games.length <= shown;
    node.hidden = !games.length && !status.hasChildNodes();
  }

  return { node, show };
}

/** The card with the controls that keep the games. @param {Ask} ask */
export function keeping(ask) {
  const file = importer(ask, "journal_import", async ({ games, known, notes }) => {
    try {
      const added = await addGames(games);
      const others = known + games.length - added;
      file.say(
        [`Added ${count(added, "game")}.`, others ? `${count(others)} known already.` : "", ...notes].join(
          " ",
        ),
      );
    } catch (error) {
      file.say(`Not all could be saved: ${/** @type {Error} */ (error).message}`);
    }
  });
  const on = element("input", { type: "checkbox" });
  const follow = async () => Object.assign(on, { checked: (await journalSettings.load()).value.on });
  on.addEventListener("change", async () => file.say((await journalSettings.save({ on: on.checked })) ?? ""));
  journalSettings.watch(follow);
  follow();

  async function exportAll() {
    const { games } = await loadGames();
    download(`hintsmith-journal-${today()}.json`, journalFile(games.reverse()));
    file.say(`Exported ${count(games.length, "game")}.`);
  }

  async function deleteAll() {
    const ids = (await loadGames()).games.map(({ id }) => id);
    if (!ids.length) return file.say("There are no games to delete.");
    file.say(
      `Delete ${count(ids.length, "game")} for good?`,
      button("Yes, delete", () => deleteGames(ids).then(() => file.say("Deleted."))),
      button("No", () => file.say("")),
    );
  }

  const pasted = element("textarea", {
    rows: "4",
    spellcheck: "false",
    "aria-label": "Share texts with their words",
  });
  return card(
    "keeping",
    "On this device only",
    element("label", {}, on, "Keep each game that I finish"),
    element(
      "div",
      { class: "choices" },
      button("Export", exportAll),
      ...file.controls,
      button("Delete all", deleteAll),
    ),
    note("Import takes a journal exported from any Hintsmith, or a table of dates and guesses."),
    element(
      "details",
      {},
      element("summary", {}, "Paste share texts"),
      note("Put each game’s words under its grid, or beside its rows."),
      pasted,
      button("Import the text", () => file.read(new File([pasted.value], "The text"))),
    ),
    file.status,
  );
}
