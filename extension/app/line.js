/** What the page says around the board: the welcome, the line below it, and what that offers. */

/** @import { Game } from "./game.js" */
/** @import { Setup } from "./setup.js" */
import { button, element, fill, part } from "../common/dom.js";
import { builtIn, nameOf } from "../common/languages.js";
import { sentence } from "./game.js";
import { rememberLanguage, suggestedLanguage } from "./language.js";
import { place } from "./memory.js";
import { Solve } from "./solve.js";
import { editWords } from "./words.js";

/** @param {string} id */
const byId = (id) => part(`#${id}`, HTMLElement);

const status = byId("status");
/** @type {{game?: Game, looks?: string}} */
let drawnChoices = {};

/** Until the player has entered a first row, the empty ones say what to do. @param {Game} game @param {AbortSignal} signal */
export async function welcome(game, signal) {
  byId("welcome").hidden = true;
  if (game.view !== "solve" || (await place.load()).value.welcomed || signal.aborted) return;
  function draw() {
    byId("welcome").hidden = game.rows.length > 0 || game.boards > 1;
    if (!game.rows.length) return;
    place.save({ welcomed: true });
    game.removeEventListener("change", draw);
  }
  game.addEventListener("change", draw, { signal });
  draw();
}

/**
 * Offer the player's language while an English board is empty.
 * @param {Game} game @param {(setup: Setup) => unknown} begin @param {AbortSignal} signal
 */
export async function suggest(game, begin, signal) {
  const offer = byId("language");
  offer.hidden = true;
  const tag = await suggestedLanguage();
  const { game: name, words, friend } = game.setup;
  if (!tag || signal.aborted || builtIn(name) || words || friend) return;
  offer.textContent = `Play in ${nameOf(tag)}`;
  offer.onclick = () => rememberLanguage(tag).then(() => begin({ game: tag }));
  const show = () => offer.toggleAttribute("hidden", Boolean(game.rows.length || game.state.typed));
  game.addEventListener("change", show, { signal });
  show();
}

/** How things stand, and what can be done about it. @param {Game} game */
export function drawLine(game) {
  const { complaint, prompt, choices, suspects, outcome } = game;
  const doubtful = (choices.length > 0 && !game.state.offered) || suspects.length > 0;
  const refusal = !doubtful && outcome.error && `Not kept in the journal. ${sentence(outcome.error)}`;
  const text = complaint || refusal || prompt;
  status.classList.toggle("complaint", Boolean(complaint || refusal || doubtful));
  if (status.textContent !== text) status.textContent = text;
  const link = outcome.kept && element("a", { href: "#journal" }, "Kept in your journal");
  const editable = game instanceof Solve && game.state.pictured && game.rows.length > 0;
  const edit = editable && button("Edit words", () => editWords(game));
  // Only what changed is replaced, or a tap could land on a button that is gone.
  const looks = JSON.stringify([choices, game.state.offered, outcome.kept, prompt, editable]);
  if (drawnChoices.game !== game || drawnChoices.looks !== looks)
    fill(byId("choices"), ...choices.map(([label, act]) => button(label, act)), edit, link);
  drawnChoices = { game, looks };
}
