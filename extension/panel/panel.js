/** The hint panel. It runs wherever it is given a page to read and a way to ask the helper. */

/** @import { Page } from "../adapters/page.js" */
/** @import { Ask, Reply } from "../link/protocol.js" */
/** @import { Kind } from "../settings/options.js" */
import { nameOf } from "../common/languages.js";
import { steadyClicks } from "../common/steady.js";
import { settle } from "../journal/ended.js";
import { inOneLine } from "../link/faults.js";
import { checker } from "./check.js";
import { keepFresh } from "./fresh.js";
import { Hints } from "./hints.js";
import { shareKeyboard } from "./keys.js";
import { keepPlaced } from "./place/index.js";
import { hasBuiltInList } from "./questions.js";
import { gameOver, SAY } from "./sentences.js";
import { Session } from "./session.js";
import { Sheets } from "./sheets/index.js";
import { standingsOf } from "./standings.js";
import { View } from "./view.js";
import { Voice } from "./voice.js";

const RETRY_MS = 3000;
const MAY_HOLD_WORDS = /\.(m?js|json|txt|csv|dic)([?#]|$)/i;

/**
 * Show the panel whenever the page has a board.
 * @param {{page: Page, ask: Ask, openOptions?: () => void}} parts
 */
export function mountPanel({ page, ask, openOptions }) {
  const removal = new AbortController();
  const { signal } = removal;
  const session = new Session(page, ask, refresh, tell, signal);
  const view = new View({ press, collapse, open: (name) => sheets.open(name) });
  const voice = new Voice(session, draw);
  const hints = new Hints(session, view, voice, refresh);
  const sheets = new Sheets({ session, view, voice, hints, refresh, openOptions });
  const check = checker(session, view);
  const place = keepPlaced(view, situation, signal);
  let ready = false;
  /** Whether to show even while there is no board. */
  let expected = false;
  /** Whether the player has opened it themselves. */
  let opened = false;
  /** Whether the page was found to have no word list. */
  let listless = false;
  /** @type {Reply[] | undefined} The words left on each board of a match. */
  let counts;
  let retrying = 0;
  /** @type {{id: string, edits: number} | undefined} An ending that rests on the player's corrections. */
  let byHand;
  /** @type {string | undefined} Why the journal refused the finished game. */
  let unkept;

  /** Catch up with the page, the settings and the helper. */
  function refresh() {
    if (!ready || signal.aborted) return;
    if (session.read()) beginTurn();
    if (session.turn) session.quirks.lookInto(session.turn);
    followOutage();
    hints.follow();
    check();
    draw();
  }

  function draw() {
    const { options, reading, turn, kept, file, corrections } = session;
    const hidden = !ready || (reading.state === "absent" && !expected);
    if (view.host.hidden !== hidden) view.host.hidden = hidden;
    if (hidden) return;
    const { message, obstacle } = voice;
    view.show({
      message,
      standings: turn ? standingsOf(turn.position, counts) : [],
      theme: page.theme(),
      buttons: options.buttons,
      shortcuts: options.shortcuts,
      spent: hints.spent,
      confirm: hints.guard.armed,
      stage: isOver() ? "over" : obstacle ? "stuck" : "playing",
      idle: message === SAY.ready || isOver(),
      correctable: !page.own,
      footnotes: [
        kept.options.problem ?? kept.site.problem ?? kept.file.problem,
        listless &&
          turn &&
          hasBuiltInList(turn.position) &&
          `No word list was found on this page; the built-in ${nameOf(turn.position.lang)?.concat(" list") ?? "one"} is in use.`,
        file.words && `Words come from ${file.name}.`,
        unkept,
        corrections.active() && "Going by your corrections.",
      ],
    });
    place();
  }

  function isOver() {
    return Boolean(session.turn && gameOver(session.turn.position));
  }

  function situation() {
    const { reading, board } = session;
    // An end screen hides the game, and the review must still be within reach.
    const layout = reading.state === "covered" && isOver() ? null : page.layout();
    return { layout, rows: board?.boards ? undefined : board?.turns, opened };
  }

  async function beginTurn() {
    const { turn } = session;
    hints.begin();
    sheets.begin();
    countBoards();
    reportEnd();
    // What was opened for the game need not stay open over its end screen.
    if (isOver() && page.layout()) opened = false;
    const words = await turn?.words;
    if (turn !== session.turn) return;
    listless = Boolean(turn && !words && !page.own);
    draw();
  }

  async function countBoards() {
    const { turn } = session;
    counts = undefined;
    if (!turn?.position.boards || isOver()) return;
    const { boards } = await turn.ask({ type: "candidates", limit: 1 });
    if (turn !== session.turn) return;
    counts = boards;
    draw();
  }

  /** Keep a finished game, whenever it comes on screen. Our own page keeps its games itself. */
  async function reportEnd() {
    const { turn, corrections } = session;
    if (byHand && byHand.edits !== corrections.edits()) settle(byHand.id, async () => null);
    [byHand, unkept] = [undefined, undefined];
    if (!turn || !isOver() || page.own) return;
    const { id } = turn.record;
    const corrected = corrections.active();
    if (corrected) byHand = { id, edits: corrections.edits() };
    const { error } = await settle(id, async () => {
      const { hard, hints } = await session.ending(turn);
      /** @type {Ask} */
      const ask = (question) => turn.ask({ hard, ...question });
      return { position: { ...turn.position, hard }, hints, ask, byHand: corrected };
    });
    if (!error || turn !== session.turn || session.outage) return;
    unkept = `Not kept in the journal. ${inOneLine(error)}`;
    draw();
  }

  /** @param {string} text */
  function tell(text) {
    refresh();
    voice.say({ text });
  }

  /** Keep trying a helper that is away, and make up for what was missed when it is back. */
  function followOutage() {
    if (Boolean(session.outage) === Boolean(retrying)) return;
    clearInterval(retrying);
    retrying = session.outage ? setInterval(retry, RETRY_MS) : 0;
    if (session.outage) return;
    session.forgetReplies();
    hints.askAhead();
    sheets.retry();
    countBoards();
    reportEnd();
  }

  function retry() {
    if (session.outage && !document.hidden) session.ask({ type: "hello" });
  }

  /** A file that arrives late may bring the word list. */
  async function lookAgain() {
    if (!listless || !session.board || !(await session.findWords(session.board.length))) return;
    listless = false;
    session.invalidate();
    refresh();
  }

  /** @param {Kind} kind */
  function press(kind) {
    page.settle?.();
    refresh();
    sheets.dismiss();
    hints.press(kind);
  }

  /** @param {boolean} collapsed */
  function collapse(collapsed) {
    opened = !collapsed;
    view.collapse(collapsed);
    if (collapsed !== session.site.collapsed) session.kept.site.save({ collapsed });
    place();
  }

  /** @param {Kind | undefined} kind */
  function shortcut(kind) {
    const { shortcuts, buttons } = session.options;
    if (!shortcuts || view.host.hidden || (kind && !buttons.includes(kind))) return false;
    collapse(false);
    if (kind) press(kind);
    else view.takeFocus();
    return true;
  }

  // Looking for words fetches files too, which must not start another look.
  const fetched = new Set();
  const loads = new PerformanceObserver((list) => {
    if (list.getEntries().some(({ name }) => MAY_HOLD_WORDS.test(name) && !fetched.has(name))) lookAgain();
    for (const { name } of list.getEntries()) fetched.add(name);
  });
  loads.observe({ type: "resource" });
  const unwatch = page.watch(refresh);
  shareKeyboard(view, shortcut, signal);
  if (!page.own) steadyClicks(view.host, signal); // Ours does so for all its controls.
  keepFresh(session, { refresh, askAhead: () => hints.askAhead() }, signal);
  addEventListener("focus", retry, { signal });
  const started = Promise.all([view.dress(), session.loaded]).then(() => {
    ready = true;
    view.collapse(session.site.collapsed && !page.own);
    refresh();
  });

  return {
    /** Show the panel even while there is no board. @param {{expand: boolean, onlyWithBoard?: boolean}} how */
    async show({ expand, onlyWithBoard }) {
      expected = !onlyWithBoard;
      await started;
      if (expand) collapse(false);
      refresh();
    },
    /** Keep out of sight again until there is a board. */
    withdraw() {
      expected = false;
      draw();
    },
    /** Put a question to the player, for as long as nothing more pressing is said. */
    offer: view.offer.bind(view),
    remove() {
      removal.abort();
      clearInterval(retrying);
      loads.disconnect();
      unwatch();
    },
  };
}
