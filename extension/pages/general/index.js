/** Any game that looks like Wordle. This adapter reads the picture, and knows no site's markup. */

/** @import { Page, Reading } from "../page.js" */
/** @import { Keyboard } from "./keyboard.js" */
/** @import { Game } from "./survey.js" */
/** @import { Tile } from "./tile.js" */
import { typeWord } from "../typing.js";
import { alphabetOf, isRightToLeft } from "./alphabet.js";
import { listen } from "./changes.js";
import { isDark } from "./colour.js";
import { waysToType } from "./keys.js";
import { styledFamilies } from "./palette.js";
import { Reader } from "./reader.js";
import { isCovered, keysStandOut, saysContrast, saysUnknownWord } from "./surroundings.js";
import { Tracker } from "./tracker.js";
import { lineage, subtree } from "./tree.js";
import { wordFinder } from "./words.js";

// While a row turns over, nothing need tell us that it has finished.
const POLL_MS = 100;
const VERDICT_MS = 2000;

/** @returns {Page} */
export function generalPage() {
  const tracker = new Tracker();
  const findWords = wordFinder();
  let reader = new Reader();
  let alphabet = alphabetOf([]);
  /** @type {Keyboard | null} */
  let keyboard = null;
  /** @type {Tile[][]} */
  let lines = [];
  /** @type {Reading} */
  let latest = { state: "absent" };
  /** @type {{covered?: boolean, contrast?: boolean}} What holds until something outside the tiles changes. */
  let around = {};
  /** @type {Set<string> | undefined} */
  let styled;
  /** The word last entered, and whether the game then said that it does not know it. */
  let entry = { word: "", at: 0, refused: false };
  /** @type {{flush: () => void, wake: (delay: number) => void} | null} */
  let watching = null;

  /** @returns {Reading} */
  function read() {
    if (watching) watching.flush();
    else {
      tracker.distrust();
      around = {};
    }
    const tiles = tracker.tiles(latest.state === "revealing");
    if (tiles && tracker.game) latest = readGame(tracker.game, tiles);
    else if (latest.state !== "absent") [latest, reader] = [{ state: "absent" }, new Reader()];
    const due = latest.state === "revealing" ? POLL_MS : tracker.due;
    if (due !== undefined) watching?.wake(due);
    return latest;
  }

  /** @param {Game} game @param {Tile[][]} tiles @returns {Reading} */
  function readGame({ grid, field, doubt }, tiles) {
    if (doubt) return { state: "unsure", why: doubt };
    if (keyboard !== tracker.keyboard()) {
      keyboard = tracker.keyboard();
      alphabet = alphabetOf([...(keyboard?.keys.keys() ?? [])]);
    }
    const { spell } = alphabet;
    const backwards = grid.mirrored || tiles.some((line) => line.some(({ letter }) => isRightToLeft(letter)));
    lines = tiles.map((line) =>
      (backwards ? line.toReversed() : line).map((tile) =>
        tile.letter ? { ...tile, letter: spell(tile.letter) } : tile,
      ),
    );
    around.contrast ??= saysContrast(grid.root);
    const reading = reader.read({
      lines,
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
    around.covered ??= isCovered(grid);
    if (around.covered) return { ...reading, state: "covered" };
    return { ...reading, refused: entry.refused && entry.word === reading.board.typed };
  }

  /** @param {() => void} changed */
  function watch(changed) {
    let timer = 0;
    let keyAt = 0;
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
        if (!inTile && entry.word && performance.now() - entry.at < VERDICT_MS)
          entry.refused ||= saysUnknownWord(node);
        // The next poll will do for a row that is turning over.
        wake(inTile && latest.state === "revealing" && performance.now() - keyAt > POLL_MS ? POLL_MS : 0);
      },
      pressed(maySubmit) {
        keyAt = performance.now();
        if (maySubmit) entry = { word: typed(), at: performance.now(), refused: false };
        reader.pressed(maySubmit);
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
    target: () => tracker.game?.grid.lines[current()]?.[0] ?? tracker.game?.grid.root ?? document.body,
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
      const root = tracker.game?.grid.root;
      const keys = tracker.keyboard()?.root ?? null;
      return root ? { board: root, keyboard: keys && lineage(root).includes(keys) ? null : keys } : null;
    },
    theme: () => ({
      dark: isDark(tracker.backdrop(tracker.game?.grid.root ?? document.body)),
      contrast: around.contrast ?? false,
    }),
  };
}
