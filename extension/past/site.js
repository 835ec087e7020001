/** The past answers that whoever hosts our page puts beside it, with `tools.package --history`. */

import { store } from "../common/store.js";

const FILE = new URL("../answers.json", import.meta.url);

/** The file as it was last seen, for use offline. */
export const hosted = store("site answers", { answers: /** @type {Record<string, string>} */ ({}) });

/** Bring the kept copy up to date. It stays as it is if the site cannot be reached. */
export async function refreshHosted() {
  try {
    const file = await fetch(FILE, { cache: "no-cache" });
    const { version, answers } = file.status === 404 ? { version: 1, answers: {} } : await file.json();
    const kept = (await hosted.load()).value.answers;
    if (version === 1 && JSON.stringify(answers) !== JSON.stringify(kept)) await hosted.save({ answers });
  } catch (error) {
    console.warn("The site's past answers could not be read.", error);
  }
}
