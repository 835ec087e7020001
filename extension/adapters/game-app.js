/** The original page of 2021, which lives on in mirrors and re-skins. */

/** @import { Page, Reading } from "./page.js" */
import { generalPage } from "./general/index.js";

const STORAGE_KEYS = ["gameState", "nyt-wordle-state"];

const app = () => document.querySelector("game-app")?.shadowRoot;

/**
 * The adapter for the 2021 page.
 * Its tiles name their states, so the general adapter reads them in any skin and alphabet. This adds
 * what no picture shows: hard mode, and that a row which is evaluated at once has yet to turn.
 * @returns {Page}
 */
export function gameAppPage() {
  const page = generalPage();

  /** @returns {Reading} */
  function read() {
    if (!app()) return { state: "absent" };
    const reading = page.read();
    return reading.state === "ready" && isTurning() ? { state: "revealing", board: reading.board } : reading;
  }

  return {
    ...page,
    read,
    puzzle: (board) => ({ ...page.puzzle(board), hard: hardMode() }),
    theme: () => ({ ...page.theme(), contrast: document.body.classList.contains("colorblind") }),
  };
}

function isTurning() {
  const rows = [...(app()?.querySelectorAll("game-row") ?? [])];
  const tiles = rows.flatMap((row) => [...(row.shadowRoot?.querySelectorAll("game-tile[evaluation]") ?? [])]);
  return tiles.some((tile) => tile.shadowRoot?.querySelector('[data-state="tbd"]'));
}

/** The entry also holds the solution, so it is not parsed: only this one field is matched. */
function hardMode() {
  const saved = STORAGE_KEYS.map(
    (key) => /"hardMode":(true|false)/.exec(localStorage.getItem(key) ?? "")?.[1],
  );
  const value = saved.find(Boolean);
  return value ? value === "true" : undefined;
}
