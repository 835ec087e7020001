/** The player's finished games. Each has a key of its own, so tabs and imports can neither lose nor double one. */

/** @import { Ask, Reply, Request } from "../link/protocol.js" */
import { area } from "../common/area.js";
import { store } from "../common/store.js";
import { failure } from "../link/protocol.js";
import { pastAnswers } from "../past/store.js";
import { optionsStore } from "../settings/store.js";

/**
 * A game as the core writes it; docs/journal.md has the fields.
 * @typedef {{id: string, date: string | null, rows: [string, string][], [field: string]: any}} Entry
 */

const PREFIX = "game ";
// The games of version 1 lack some fields, and the core takes them as they are.
const VERSION = 2;

export const journalSettings = store("journal", { on: true });

/** Null for a game that is gone, or that this version cannot read. @param {string} key @returns {Promise<Entry | null>} */
async function read(key) {
  const { version, game } = Object(await area.get(key).catch(() => {}));
  return version <= VERSION && PREFIX + game?.id === key && Array.isArray(game.rows) ? game : null;
}

/** @param {string} id */
export const readGame = (id) => read(PREFIX + id);

/** @param {Entry} game */
export const saveGame = (game) => area.set(PREFIX + game.id, { version: VERSION, game });

/** @param {string[]} ids */
export const deleteGames = (ids) => area.remove(ids.map((id) => PREFIX + id));

/** @param {Entry[]} games */
export const newestFirst = (games) =>
  games.toSorted(
    (a, b) => (b.date ?? "").localeCompare(a.date ?? "", "en") || (b.order ?? 0) - (a.order ?? 0),
  );

/** The games, newest first, and how many records could not be read. Those are left as they are. */
export async function loadGames() {
  const records = await Promise.all((await area.keys()).filter((key) => key.startsWith(PREFIX)).map(read));
  const games = records.filter((game) => game !== null);
  return { games: newestFirst(games), unreadable: records.length - games.length };
}

/** @param {() => void} changed */
export const watchGames = (changed) => area.watch((key) => key.startsWith(PREFIX) && changed());

/**
 * Put a request that adds games to the core's merge, and store just what that says.
 * @param {Ask} ask @param {Request} request
 * @param {(id: string, displaced: Entry[]) => Promise<unknown>} [first] Called before anything is stored, with
 *   what `unmerge` needs: the game's id, and the games that it changes or removes.
 * @returns {Promise<Reply>}
 */
export async function merge(ask, request, first) {
  const { games: journal } = await loadGames();
  const reply = await ask({ ...request, journal });
  if (reply.error) return reply;
  /** @type {Entry[]} */
  const games = reply.games;
  const touched = new Set([...games.map(({ id }) => id), ...reply.replaced, reply.entry_id]);
  await first?.(
    reply.entry_id,
    journal.filter(({ id }) => touched.has(id)),
  );
  try {
    await Promise.all(games.map(saveGame));
    await deleteGames(reply.replaced);
    return reply;
  } catch (error) {
    return failure("not_saved", `Not all could be saved: ${/** @type {Error} */ (error).message}`);
  }
}

/** Take a merged game out again, unless the player has deleted it already. @param {string} id @param {Entry[]} displaced */
export async function unmerge(id, displaced) {
  if (!(await readGame(id))) return;
  await Promise.all(displaced.map(saveGame));
  if (!displaced.some((game) => game.id === id)) await deleteGames([id]);
}

/**
 * Work out the figures of some imported games.
 * @param {Ask} ask @param {Entry[]} journal
 */
export async function reviewGames(ask, journal) {
  const { everyday } = (await optionsStore.load()).value;
  const { games = [] } = await ask({
    type: "journal_review",
    journal,
    everyday,
    history: await pastAnswers(),
  });
  // One that was deleted or corrected meanwhile stays so.
  const sent = journal.map((game) => JSON.stringify(game));
  for (const game of games) if (sent.includes(JSON.stringify(await readGame(game.id)))) await saveGame(game);
}

/** The file that `hintsmith journal import` reads too. @param {Entry[]} games */
export const journalFile = (games) => ({ format: "hintsmith-journal", version: VERSION, games });
