/** The player's finished games. Each has a key of its own, so tabs and imports can neither lose nor double one. */

/** @import { Ask } from "../link/protocol.js" */
/** @import { Ended } from "../panel/panel.js" */
import { area } from "../common/area.js";
import { store } from "../common/store.js";
import { optionsStore, puzzleStore } from "../settings/store.js";

/**
 * A game as the core writes it; docs/journal.md has the fields.
 * @typedef {{id: string, date: string | null, rows: [string, string][], [field: string]: any}} Entry
 */

const PREFIX = "game ";
const VERSION = 1;

export const journalSettings = store("journal", { on: true });

/** Null for a game that is gone, or that this version cannot read. @param {string} key @returns {Promise<Entry | null>} */
async function read(key) {
  const { version, game } = Object(await area.get(key).catch(() => {}));
  return version === VERSION && PREFIX + game?.id === key && Array.isArray(game.rows) ? game : null;
}

/** @param {Entry} game */
export const saveGame = (game) => area.set(PREFIX + game.id, { version: VERSION, game });

/** @param {string[]} ids */
export const deleteGames = (ids) => area.remove(ids.map((id) => PREFIX + id));

/** The games, newest first, and how many records could not be read. Those are left as they are. */
export async function loadGames() {
  const records = await Promise.all((await area.keys()).filter((key) => key.startsWith(PREFIX)).map(read));
  const games = records.filter((game) => game !== null);
  games.sort((a, b) => `${b.date ?? 0} ${b.id}`.localeCompare(`${a.date ?? 0} ${a.id}`, "en"));
  return { games, unreadable: records.length - games.length };
}

/** @param {() => void} changed */
export const watchGames = (changed) => area.watch((key) => key.startsWith(PREFIX) && changed());

/** Store the games that are new, and give their number. @param {Entry[]} games */
export async function addGames(games) {
  const known = await Promise.all(games.map(({ id }) => read(PREFIX + id)));
  const fresh = games.filter((_, index) => !known[index]);
  await Promise.all(fresh.map(saveGame));
  return fresh.length;
}

/**
 * Work out the figures of some imported games.
 * @param {Ask} ask @param {Entry[]} journal
 */
export async function reviewGames(ask, journal) {
  const { everyday } = (await optionsStore.load()).value;
  const { games = [] } = await ask({ type: "journal_review", journal, everyday });
  for (const game of games) if (await read(PREFIX + game.id)) await saveGame(game);
}

/** The file that `hintsmith journal import` reads too. @param {Entry[]} games */
export const journalFile = (games) => ({ format: "hintsmith-journal", version: VERSION, games });

/**
 * Keep a game that has just ended. Its puzzle remembers that, so a game that the player deletes stays
 * deleted when its board is shown again.
 * @param {Ended} game
 */
export async function keepGame({ id, position, hints, ask }) {
  const puzzle = puzzleStore(id, { kept: { ending: "", id: "" } });
  const [settings, { value }] = await Promise.all([journalSettings.load(), puzzle.load()]);
  const ending = [position.date, ...position.rows].join();
  if (!settings.value.on || position.boards || value.kept.ending === ending) return;
  const [game] =
    (await ask({ type: "journal_add", hints, practice: id.startsWith("practice:") })).games ?? [];
  if (!game) return;
  await saveGame(game);
  // In Solve, a game can be taken back and finished another way.
  if (id.startsWith("solve:") && value.kept.id !== game.id) await deleteGames([value.kept.id]);
  await puzzle.save({ kept: { ending, id: game.id } });
}
