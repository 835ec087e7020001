/** The practice page: a small game of our own, with the same panel as on any other page. */

/** @import { Page } from "../pages/page.js" */
import { connect } from "../link/socket.js";
import { namingWords } from "../link/words.js";
import { mountPanel } from "../panel/panel.js";
import { drawBoard } from "./board.js";
import { wireControls } from "./controls.js";
import { Game } from "./game.js";
import { drawKeyboard } from "./keyboard.js";
import { setup } from "./setup.js";

/** @param {string} id */
const part = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

const [board, keyboard, status] = [part("board"), part("keyboard"), part("status")];
const dark = matchMedia("(prefers-color-scheme: dark)");
const ask = namingWords(connect(() => Number(location.port)));
const game = new Game(ask);

/** @type {Page} */
const page = {
  read() {
    if (!game.verdict) return { state: "absent" };
    const { rows, length, turns } = game.verdict;
    return { state: game.waiting ? "revealing" : "ready", board: { rows, length, turns, typed: game.typed } };
  },
  watch(changed) {
    game.addEventListener("change", changed);
    return () => game.removeEventListener("change", changed);
  },
  async type(word) {
    if (game.open) game.type(word);
    return game.typed === word;
  },
  words: async () => game.words,
  puzzle: () => ({
    game: game.verdict?.short_guesses ? "pokemon" : (setup.game ?? (setup.digest ? undefined : "nyt")),
    hard: setup.hard,
    lang: game.verdict?.lang,
  }),
  layout: () => (game.verdict ? { board, keyboard } : null),
  theme: () => ({ dark: dark.matches, contrast: document.documentElement.classList.contains("contrast") }),
};

game.addEventListener("change", drawBoard(board, game));
game.addEventListener("change", drawKeyboard(keyboard, game));
game.addEventListener("change", () => {
  if (status.textContent !== game.status) status.textContent = game.status;
  document.body.classList.toggle("over", Boolean(game.verdict?.answer));
});
dark.addEventListener("change", () => game.say(game.status));
wireControls(game);
mountPanel({ page, ask });
game.start();
