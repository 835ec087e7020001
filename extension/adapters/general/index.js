/** Any game that looks like Wordle. This adapter reads the picture, and knows no site's markup. */

/** @import { Page, Reading } from "../page.js" */
/** @import { Keyboard } from "./keyboard.js" */
/** @import { Game } from "./survey.js" */
/** @import { Tile } from "./tile.js" */
import { typeWord } from "../typing.js";
import { alphabetOf, isRightToLeft } from "./alphabet.js";
import { listen } from "./changes.js";
import { isDark } from "./colour.js";
import { keyPressed } from "./keyboard.js";
import { waysToType } from "./keys.js";
import { isWin } from "./match.js";
import { styledFamilies } from "./palette.js";
import { Reader } from "./reader.js";
import { Refusals } from "./refusal.js";
import { frameOf, isCovered, keysStandOut, saysContrast } from "./surroundings.js";
import { Tracker } from "./tracker.js";
import { lineage, subtree } from "./tree.js";
import { wordFinder } from "./words.js";

// While a row turns over, nothing need tell us that it has finished.
const POLL_MS = 100;

/**
 * The adapter for a page that is known only by its looks.
 * @param {{grows?: boolean}} [known] `grows` is false if the game never adds rows. @returns {Page}
 */
export function generalPage({ grows = true } = {}) {
  const tracker = new Tracker();
  const findWords = wordFinder();
  const refusals = new Refusals();
  let reader = new Reader(grows);
  let alphabet = alphabetOf([]);
  /** @type {Keyboard | null} */
  let keyboard = null;
  /** @type {Tile[][]} The lines of the board, where there is only one. */
  let lines = [];
  /** @type {Reading} */
  let latest = { state: "absent" };
  /** @type {{covered?: boolean, contrast?: boolean}} What holds until something outside the tiles changes. */
  let around = {};
  /** @type {Set<string> | undefined} */
  let styled;
  /** Whether keys have been seen to type here. Some games take only clicks. */
  let takesKeys = false;
  /** @type {{flush: () => void, wake: (delay: number) => void} | null} */
  let watching = null;

  /** @returns {Reading} */
  function read() {
    if (watching) watching.flush();
    else {
      tracker.distrust();
      around = {};
    }
    const boards = tracker.tiles(latest.state === "revealing");
    if (boards && tracker.game) latest = refusals.judge(readGame(tracker.game, boards));
    else if (latest.state !== "absent") [latest, reader] = [{ state: "absent" }, new Reader(grows)];
    const due = latest.state === "revealing" ? POLL_MS : tracker.due;
    if (due !== undefined) watching?.wake(due);
    return latest;
  }

  /** @param {Game} game @param {Tile[][][]} seen @returns {Reading} */
  function readGame({ grid, field, doubt }, seen) {
    if (doubt) return { state: "unsure", why: doubt };
    if (keyboard !== tracker.keyboard()) {
      keyboard = tracker.keyboard();
      alphabet = alphabetOf([...(keyboard?.keys.keys() ?? [])]);
    }
    const { spell, spelt } = alphabet;
    const backwards =
      grid.mirrored ||
      seen.some((board) => board.some((line) => line.some(({ letter }) => isRightToLeft(letter))));
    const boards = seen.map((board) =>
      board.map((line) => (backwards ? line.toReversed() : line).map(spelt)),
    );
    lines = (boards.length === 1 && boards[0]) || [];
    around.contrast ??= saysContrast(grid.root);
    const reading = reader.read({
      boards,
      places: grid.places,
      field: field ? spell(field.value) : undefined,
      setting: {
        backdrop: tracker.backdrop(grid.root),
        contrast: around.contrast,
        styled: () => (styled ??= styledFamilies(grid.root)),
      },
      keysMarked: (tried, onBoard) =>
        keyboard !== null &&
        keysStandOut(
          keyboard,
          (key) => tried.has(spell(key)),
          (key) => !onBoard.has(spell(key)),
        ),
    });
    if (reading.state !== "ready") return reading;
    tracker.solved = [reading.board.rows.at(-1)?.[1]]
      .flat()
      .every((pattern) => pattern === null || isWin(pattern));
    around.covered ??= isCovered(grid);
    return around.covered ? { ...reading, state: "covered" } : reading;
  }

  /** Note a press that may enter the row: Enter, or any click of the player's. @param {Event} event */
  function pressed(event) {
    const enter = event instanceof KeyboardEvent && event.type === "keydown" && event.key === "Enter";
    const click = event.type === "pointerdown" && event.isTrusted;
    const reading = enter || click ? read() : null;
    if (reading?.state === "ready") {
      const key = click && keyPressed(event, tracker.keyboard());
      if (enter || key) refusals.entered(reading.board, enter ? takesKeys : key === "submit");
      watching?.wake(0); // A game may refuse a word without a trace.
    }
    reader.pressed(enter || click);
  }

  /** @param {() => void} changed */
  function watch(changed) {
    let timer = 0;
    let keyAt = 0;
    let byKey = false;
    let dueAt = Number.POSITIVE_INFINITY;
    /** One call for all that happens in a task. @param {number} delay */
    function wake(delay) {
      if (performance.now() + delay >= dueAt) return;
      dueAt = performance.now() + delay;
      clearTimeout(timer);
      timer = setTimeout(() => {
        dueAt = Number.POSITIVE_INFINITY;
        changed();
      }, Math.ceil(delay));
    }
    const changes = listen({
      touched(node, reshaped) {
        const inTile = tracker.touch(node, reshaped);
        const redrawn = reshaped && node === tracker.game?.grid.root;
        if (!inTile && !redrawn) around = {};
        if (!inTile) refusals.pageReacted();
        else if (byKey && performance.now() - keyAt < POLL_MS) takesKeys = true;
        // The next poll will do for a row that is turning over.
        wake(inTile && latest.state === "revealing" && performance.now() - keyAt > POLL_MS ? POLL_MS : 0);
      },
      pressed(event) {
        pressed(event);
        keyAt = performance.now();
        byKey = !(event instanceof MouseEvent);
        if (lines[0]?.[0]?.input || tracker.game?.field) wake(0); // A value can change without a trace.
      },
    });
    tracker.sawRoot = changes.add;
    if (document.body)
      for (const { shadowRoot } of subtree(document.body)) if (shadowRoot) changes.add(shadowRoot);
    tracker.distrust();
    watching = { flush: changes.flush, wake };
    wake(0);
    return () => {
      changes.stop();
      clearTimeout(timer);
      tracker.sawRoot = () => {};
      watching = null;
    };
  }

  const board = () => (latest.state === "absent" ? undefined : latest.board);
  /** The current row's place, counted from the top. */
  function current() {
    const played = board()?.rows.length ?? 0;
    return reader.upwards ? lines.length - 1 - played : played;
  }

  const ways = waysToType({
    target: () =>
      (lines.length && tracker.game?.grid.lines[current()]?.[0]) ||
      (tracker.game?.grid.root ?? document.body),
    inputs() {
      const inputs = tracker.game?.field
        ? [tracker.game.field]
        : (lines[current()] ?? []).map(({ input }) => input);
      return inputs.filter((input) => input !== undefined).filter((input) => !input.readOnly);
    },
    keyboard: () => tracker.keyboard(),
    spell: (text) => alphabet.spell(text),
  });

  function typed() {
    read();
    return board()?.typed ?? "";
  }

  return {
    read,
    watch,
    type: (word) => typeWord(alphabet.spell(word), { typed, ways }),
    words: (length) => findWords(length, alphabet, board()?.rows.map(([guess]) => guess) ?? []),
    puzzle: ({ rows }) => ({ lang: alphabet.language(rows.map(([guess]) => guess).join("")) }),
    layout() {
      const grid = tracker.game?.grid;
      if (!grid) return null;
      const box = grid.places > 1 ? frameOf(grid.root) : grid.root;
      const keys = tracker.keyboard()?.root ?? null;
      return { board: box, keyboard: keys && lineage(box).includes(keys) ? null : keys };
    },
    theme: () => ({
      dark: isDark(tracker.backdrop(tracker.game?.grid.root ?? document.body)),
      contrast: around.contrast ?? false,
    }),
  };
}
