/** The hint panel. It runs wherever it is given a page to read and a way to ask the helper. */

/** @import { Ask } from "../link/protocol.js" */
/** @import { Page } from "../pages/page.js" */
/** @import { Kind, Options } from "../settings/options.js" */
/** @import { Keeper } from "./session.js" */
import { DEFAULT_OPTIONS } from "../settings/options.js";
import { checker } from "./check.js";
import { Hints } from "./hints.js";
import { shareKeyboard } from "./keys.js";
import { keepPlaced } from "./place.js";
import { capitals } from "./sentences.js";
import { Session } from "./session.js";
import { Sheets } from "./sheets/index.js";
import { View } from "./view.js";

/**
 * Show the panel whenever the page has a board.
 * @param {{page: Page, ask: Ask, options?: Partial<Options>, keeper?: Keeper}} parts
 */
export function mountPanel({ page, ask, options, keeper }) {
  const removal = new AbortController();
  const { signal } = removal;
  const session = new Session(page, ask, { ...DEFAULT_OPTIONS, ...options }, keeper);
  const view = new View({ press, collapse, open: (name) => sheets.open(name) });
  const hints = new Hints(session, view);
  const sheets = new Sheets({ session, view, hints, refresh });
  const check = checker(session, view);
  const place = keepPlaced(view.host, page, signal);
  let dressed = false;
  let insistent = false;
  let builtIn = false;

  /** Catch up with the page. */
  function refresh() {
    if (session.read()) beginTurn();
    noticeRefusal();
    hints.resume();
    check();
    const hidden = !dressed || (session.reading.state === "absent" && !insistent);
    if (view.host.hidden !== hidden) view.host.hidden = hidden;
    if (hidden) return;
    view.paint(page.theme());
    place();
  }

  async function beginTurn() {
    const { turn } = session;
    hints.begin();
    sheets.begin();
    const words = await turn?.words;
    if (turn !== session.turn) return;
    builtIn = Boolean(keeper && turn && !words);
    const notes = [
      keeper?.problem,
      builtIn && "No word list was found on this page; the built-in one is in use.",
      session.file.words && `Words come from ${session.file.name}.`,
      session.corrections.active() && "Going by your corrections.",
    ];
    view.footnote(notes.filter(Boolean).join(" "));
  }

  async function noticeRefusal() {
    const { reading, turn } = session;
    if (reading.state !== "ready" || !reading.refused) return;
    const word = reading.board.typed;
    // A mere typing slip is in no list, so no hint would offer it anyway.
    const listed = (await turn?.words)?.accepted.includes(word) ?? true;
    if (!listed || session.site.rejected.includes(word)) return;
    session.reject(word);
    if (session.read()) beginTurn();
    view.say({ text: `The game refused ${capitals(word, turn?.position.lang)}, so no hint will offer it.` });
  }

  /** A script that arrives late may bring the word list. */
  async function lookAgain() {
    if (!builtIn || !session.board || !(await session.findWords(session.board.length))) return;
    builtIn = false;
    session.invalidate();
    refresh();
  }

  /** @param {Kind} kind @param {boolean} [doubleClick] */
  function press(kind, doubleClick) {
    refresh();
    sheets.dismiss();
    hints.press(kind, doubleClick);
  }

  /** @param {boolean} collapsed */
  function collapse(collapsed) {
    view.collapse(collapsed);
    if (collapsed !== session.site.collapsed) session.remember({ collapsed });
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

  /** @param {Options} changed */
  function configure(changed) {
    session.options = changed;
    session.invalidate();
    view.showButtons(changed.buttons, changed.shortcuts);
    refresh();
  }

  const loads = new PerformanceObserver((list) => {
    if (list.getEntries().some((entry) => "initiatorType" in entry && entry.initiatorType === "script"))
      lookAgain();
  });
  loads.observe({ type: "resource" });
  const unwatch = page.watch(refresh);
  shareKeyboard(view, shortcut, signal);
  addEventListener("focus", () => hints.retry(), { signal });
  view.collapse(session.site.collapsed);
  configure(session.options);
  view.dress().then(() => {
    dressed = true;
    if (!signal.aborted) refresh();
  });

  return {
    configure,
    /** Show the panel even while there is no board. @param {{expand: boolean}} how */
    show({ expand }) {
      insistent = true;
      if (expand) collapse(false);
      refresh();
    },
    remove() {
      removal.abort();
      loads.disconnect();
      unwatch();
    },
  };
}
