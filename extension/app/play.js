/** The view that Solve and Practice share: toolbar, boards, keys, and the same panel as on any other page. */

/** @import { Page } from "../adapters/page.js" */
/** @import { Practice } from "./practice.js" */
/** @import { Setup } from "./setup.js" */
import { part } from "../common/dom.js";
import { ownTheme } from "../common/theme.js";
import { mountPanel } from "../panel/panel.js";
import { drawBoards } from "./board.js";
import { chooseSetup, mayGiveUp, movesGame } from "./dialogs.js";
import { challenge } from "./friend.js";
import { follow } from "./keep.js";
import { drawKeyboard } from "./keyboard.js";
import { drawLine, suggest, welcome } from "./line.js";
import { reviewLink } from "./review-link.js";
import { describe, queryOf } from "./setup.js";
import { Solve } from "./solve.js";

/** @param {string} id */
const byId = (id) => part(`#${id}`, HTMLElement);

const [view, boards, keyboard] = [byId("play"), byId("boards"), byId("keyboard")];
const drawings = [drawBoards(boards, byId("spoken")), drawKeyboard(keyboard), drawRest, drawLine];
const dark = matchMedia("(prefers-color-scheme: dark)");

/**
 * Show a game until the signal aborts.
 * @param {Solve | Practice} game @param {AbortSignal} signal
 * @param {() => void} moved Called once another game has been made the current one.
 */
export function play(game, signal, moved) {
  /** @param {string} id @param {() => unknown} act */
  function onClick(id, act) {
    const node = byId(id);
    const pressed = () => {
      // The next Enter is for the guess, also when this press came by keyboard.
      if (document.activeElement === node) boards.focus({ preventScroll: true });
      act();
    };
    node.addEventListener("click", pressed, { signal });
  }

  function draw() {
    for (const drawing of drawings) drawing(game);
  }

  /** @param {Setup} setup */
  async function begin(setup) {
    if (!(await mayGiveUp(game))) return;
    const problem = await game.begin(setup);
    if (problem) game.complain(problem);
    else moved();
  }

  /**
   * In Solve, the mode and the date change without a new game. But a finished game keeps its date.
   * @param {Setup | null} setup @param {boolean} [move] Unless the player says that it was wrong.
   */
  function change(setup, move = false) {
    if (!setup) return;
    const { hard, date } = setup;
    const alike = queryOf({ ...game.setup, hard, date }) === queryOf(setup);
    const inPlace = alike && (!game.over || move || date === game.setup.date);
    if (game instanceof Solve && inPlace) game.adjust({ hard, date });
    else begin(setup);
  }

  onClick("setup", async () => change(await chooseSetup(game), movesGame()));
  onClick("hard", () => change({ ...game.setup, hard: !game.setup.hard }));
  onClick("undo", () => game instanceof Solve && game.undo());
  onClick("challenge", () => challenge(game));
  onClick("again", () => begin(game.next));
  addEventListener("keydown", (event) => onKey(event, game), { signal });
  dark.addEventListener("change", () => game.changed(), { signal });
  game.addEventListener("change", draw, { signal });
  welcome(game, signal);
  suggest(game, begin, signal);
  draw();
  game.start();
  follow(game, signal);
  const panel = mountPanel({ page: pageOf(game), ask: game.ask });
  signal.addEventListener("abort", () => panel.remove());
}

/** @param {import("./game.js").Game} game */
function drawRest(game) {
  const { rules, setup } = game;
  const inUse = game.rows.length + (game.over ? 0 : 1);
  view.style.cssText = `--length: ${rules.length}; --turns: ${rules.turns}; --boards: ${game.boards}; --in-use: ${inUse}`;
  view.classList.toggle("several", game.boards > 1);
  view.classList.toggle("many", game.boards > 2);
  view.classList.toggle("long", rules.length > 6);
  view.classList.toggle("over", game.over);
  view.classList.toggle("waiting", game.waiting);
  byId("summary").textContent = describe(setup);
  byId("hard").ariaPressed = String(Boolean(setup.hard));
  byId("hard").hidden = game.boards > 1;
  byId("undo").hidden = game.view !== "solve";
  byId("challenge").hidden = game.view !== "practice";
}

/** The keys on the desk. @param {KeyboardEvent} event @param {Solve | Practice} game */
function onKey(event, game) {
  const { key, target } = event;
  if (event.ctrlKey || event.metaKey || (event.altKey && !event.getModifierState("AltGraph"))) return;
  if (document.querySelector("dialog[open]")) return;
  // An Enter that is held down may have begun on a button.
  if (key === "Enter" && event.repeat) return;
  const control = target instanceof HTMLElement && target.matches("button, a") ? target : null;
  if (key === "Enter" && control?.matches(".tile")) event.preventDefault();
  else if (key === "Enter" && control) return;
  // Otherwise the Enter that follows these letters would press the button.
  if (/^(\p{L}|Backspace)$/u.test(key)) control?.blur();
  if (game instanceof Solve && game.boards === 1 && /^[1-9]$/.test(key))
    game.recolour([0, game.rows.length - (game.state.typed ? 0 : 1), Number(key) - 1]);
  else game.press(key);
}

/** The game as the panel sees any page. @param {Solve | Practice} game @returns {Page} */
const pageOf = (game) => ({
  own: true,
  // A link cannot carry a word file.
  reviewLink: (request) => (game.setup.words ? undefined : reviewLink(request)),
  read() {
    if (!game.rules.alphabet.length || (game.setup.words && !game.words)) return { state: "absent" };
    if (game.state.unsure.length)
      return {
        state: "unsure",
        why: "The picture was unclear. Hints wait until you have checked it.",
        board: game.board,
      };
    return { state: game.waiting ? "revealing" : "ready", board: game.board };
  },
  watch(changed) {
    game.addEventListener("change", changed);
    return () => game.removeEventListener("change", changed);
  },
  async type(word) {
    if (!game.over && !game.waiting) game.offer(word);
    return game.state.typed === word;
  },
  settle: () => game.settle(),
  words: async () => game.words,
  puzzle: () => game.puzzle,
  layout: () => ({ board: boards, keyboard, dock: byId("dock") }),
  theme: ownTheme,
});
