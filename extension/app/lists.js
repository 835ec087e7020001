/** The word files that the page's games are played with. The helper forgets them when it stops. */

/** @import { WordList } from "../adapters/page.js" */
/** @import { Entry } from "../journal/store.js" */
import { area } from "../common/area.js";
import { store } from "../common/store.js";
import { setupOf } from "./setup.js";

const KEPT = 10;
const NONE = { digest: "", words: /** @type {WordList | null} */ (null) };

/** Their digests, with the one last played first. */
const order = store("app lists", { digests: /** @type {string[]} */ ([]) });

/** @param {string} digest */
const listStore = (digest) => store(`app words ${digest}`, NONE);

/** Gives the problem, if any. @param {string} digest @param {WordList} words */
export const saveList = async (digest, words) =>
  (await listStore(digest).save({ digest, words })) ??
  order.save(({ digests }) => ({ digests: [...new Set([...digests, digest])] }));

/** A game's list, or null if it is gone. Those not played for longest make way. @param {string} digest */
export async function loadList(digest) {
  await migrateLists();
  const { words } = (await listStore(digest).load()).value;
  const digests = [...new Set([digest, ...(await order.load()).value.digests])];
  await Promise.all(digests.splice(KEPT).map((old) => listStore(old).remove()));
  await order.save({ digests });
  return words;
}

/** Version 0.2 kept one list for each view, under the view's name. */
async function migrateLists() {
  for (const old of [listStore("solve"), listStore("practice")]) {
    const { digest, words } = (await old.load()).value;
    if (words && !(await saveList(digest, words))) await old.remove();
  }
}

/** The word file and language of a kept game, for as long as its board is here. @param {Entry} entry */
export async function listOf({ id, game }) {
  const boards = game === "custom" ? (await area.keys()).filter((key) => key.startsWith("puzzle ")) : [];
  for (const key of boards) {
    const { kept, setup } = Object(await area.get(key));
    const { words: digest, lang } = setupOf(setup ?? "");
    if (kept?.id === id && digest) return { words: (await loadList(digest)) ?? undefined, lang };
  }
  return {};
}
