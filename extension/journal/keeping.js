/** The controls that keep the journal: on or off, import, export, delete. */

/** @import { Ask } from "../link/protocol.js" */
import { today } from "../common/days.js";
import { button, element } from "../common/dom.js";
import { count } from "../common/numbers.js";
import { inOneLine } from "../link/faults.js";
import { importer } from "../past/importer.js";
import { pastAnswers } from "../past/store.js";
import { importAlbum } from "./album.js";
import { card, note } from "./parts.js";
import { deleteGames, journalFile, journalSettings, loadGames, merge } from "./store.js";

/** @param {Ask} ask */
export function keeping(ask) {
  /** @type {Ask} */
  const merging = async (request) => merge(ask, { ...request, history: await pastAnswers() });
  const file = importer(merging, "journal_import", async ({ added, updated, known, notes }) => {
    const others = [updated && `${count(updated)} corrected.`, known && `${count(known)} known already.`];
    file.say([`Added ${count(added, "game")}.`, ...others.filter(Boolean), ...notes].join(" "));
  });
  const pictures = element("input", { type: "file", accept: "image/*", multiple: true, hidden: true });
  pictures.addEventListener("change", async () => {
    await importAlbum(ask, [...(pictures.files ?? [])], file.status);
    pictures.value = ""; // or the same ones could not be chosen again
  });
  const on = element("input", { type: "checkbox" });
  const follow = async () => Object.assign(on, { checked: (await journalSettings.load()).value.on });
  on.addEventListener("change", async () => file.say((await journalSettings.save({ on: on.checked })) ?? ""));
  journalSettings.watch(follow);
  follow();

  /** @param {"json" | "csv"} format */
  async function exportAll(format) {
    const games = (await loadGames()).games.reverse();
    if (!games.length) return file.say("There are no games to export.");
    const { error, text } =
      format === "csv"
        ? await ask({ type: "journal_export", journal: games, format })
        : { error: undefined, text: JSON.stringify(journalFile(games)) };
    if (error) return file.say(inOneLine(error));
    const type = format === "csv" ? "text/csv" : "application/json";
    const made = new File([text], `hintsmith-journal-${today()}.${format}`, { type });
    file.give(made, `Exported ${count(games.length, "game")}.`);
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
      button("Export", () => exportAll("json")),
      button("Export as CSV", () => exportAll("csv")),
      ...file.controls,
      button("Import screenshots", () => pictures.click()),
      pictures,
      button("Delete all", deleteAll),
    ),
    note(
      "CSV opens in a spreadsheet. Import takes either export from any Hintsmith, or a table of your guesses.",
    ),
    element(
      "details",
      {},
      element("summary", {}, "Paste share texts"),
      note("Put each game’s words with its grid."),
      pasted,
      button("Import the text", () => file.read(new File([pasted.value], "The text"))),
    ),
    file.status,
  );
}
