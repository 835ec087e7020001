/** The practice page's header: which game, in which mode. */

/** @import { Game } from "./game.js" */
import { element, fill } from "../panel/dom.js";
import { readWordFile } from "../panel/wordfile.js";
import { sentence } from "./game.js";
import { keepWords, note, restart, setup } from "./setup.js";

const GAMES = [
  ["nyt", "Five letters"],
  ["classic", "Classic list of 2021"],
  ["dictionary", "Any accepted word"],
  ...[3, 4, 6, 7, 8, 9, 10, 11].map((length) => [`english:${length}`, `${length} letters`]),
  ["pokemon", "Pokémon, in katakana"],
  ...(setup.digest ? [["own", "Your word file"]] : []),
  ["file", "Open a word file…"],
];
const PLAIN = { game: null, length: null, words: null, lang: null, turns: null };

/** @param {string} id */
const input = (id) => /** @type {HTMLInputElement} */ (document.getElementById(id));

/** @param {Game} game */
export function wireControls(game) {
  const [select, file, hard, contrast] = [input("game"), input("file"), input("hard"), input("contrast")];
  const otherLength = setup.length && setup.length !== 5;
  const named = otherLength ? `english:${setup.length}` : (setup.game ?? "nyt").replace("english", "nyt");
  const playing = setup.digest ? "own" : named;
  fill(
    select,
    ...GAMES.map(([value, name]) => element("option", { value, selected: value === playing }, name)),
  );
  select.addEventListener("change", () => {
    const [name = "", length = null] = select.value.split(":");
    if (name !== "file") return restart({ ...PLAIN, game: name, length });
    select.value = playing;
    file.click();
  });
  file.addEventListener("change", async () => {
    const chosen = file.files?.[0];
    if (chosen) await playFile(game, chosen);
    file.value = "";
  });

  hard.checked = setup.hard;
  hard.addEventListener("change", () => restart({ hard: hard.checked ? "1" : null }));
  contrast.checked = setup.contrast;
  document.documentElement.classList.toggle("contrast", setup.contrast);
  contrast.addEventListener("change", () => {
    note({ contrast: contrast.checked ? "1" : null });
    document.documentElement.classList.toggle("contrast", contrast.checked);
    game.say(game.status);
  });
  input("again").addEventListener("click", () => restart());
}

/** @param {Game} game @param {File} file */
async function playFile(game, file) {
  const read = await readWordFile(game.ask, file);
  if (typeof read === "string") return game.say(read);
  const { error, digest } = await game.ask({ type: "practice", seed: "", words: read.words });
  if (error) return game.say(sentence(error));
  keepWords(digest, read.words);
  restart({ ...PLAIN, words: digest });
}
