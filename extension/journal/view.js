/** The journal's page. It brings its own styles, and follows the games as any tab changes them. */

/** @import { Ask } from "../link/protocol.js" */
/** @import { LinkTo, ListOf } from "./review.js" */
import { today } from "../common/days.js";
import { button, dress, element, fill } from "../common/dom.js";
import { count } from "../common/numbers.js";
import { inOneLine } from "../link/faults.js";
import { charts } from "./charts.js";
import { drills } from "./drills.js";
import { gameList } from "./games.js";
import { keeping } from "./keeping.js";
import { card, note } from "./parts.js";
import { reviewDialog } from "./review.js";
import { loadGames, reviewGames, watchGames } from "./store.js";

// Few enough that a hint for another tab does not wait long behind them.
const REVIEWED_AT_ONCE = 3;
const REDRAW_MS = 4000;
const EMPTY =
  "Finish a game with Hintsmith open, and it will be here. Or import the games that you have played before.";

/** Whether a game was imported, or reviewed before luck was counted in guesses. @param {import("./store.js").Entry} game */
const lacksFigures = ({ reviewed, figures = 1 }) => !reviewed || figures < 2;

/** The journal, as an element that keeps itself up to date. @param {{ask: Ask, listOf?: ListOf, linkTo?: LinkTo}} parts */
export function journalView({ ask, listOf, linkTo }) {
  const status = element("p", { class: "state", role: "status" });
  const figures = element("div", { class: "figures" });
  const review = reviewDialog(ask, listOf, linkTo);
  const list = gameList(review.open);
  const round = drills(ask);
  const page = element(
    "div",
    { class: "hintsmith journal" },
    element("h2", { class: "unseen" }, "Journal"),
    status,
    figures,
    list.node,
    keeping(ask),
    review.node,
    round.node,
  );
  const host = element("div");
  const root = host.attachShadow({ mode: "open" });
  /** @type {Set<string>} Games that a review was asked for, so that none is asked for ever. */
  const tried = new Set();
  let stale = false;
  let busy = false;

  /** Draw, and draw again if anything changed meanwhile. */
  async function refresh() {
    stale = true;
    if (busy) return;
    busy = true;
    try {
      while (stale) {
        stale = false;
        await draw();
      }
    } finally {
      busy = false;
    }
  }

  async function draw() {
    const { games, unreadable } = await loadGames();
    const skipped = unreadable > 0 && `${count(unreadable, "stored game")} could not be read. `;
    list.show(games);
    // A game that comes back, or is corrected, needs its review again.
    const unreviewed = new Set(games.filter(lacksFigures).map(({ id }) => id));
    for (const id of tried) if (!unreviewed.has(id)) tried.delete(id);
    if (!games.length) {
      fill(status, skipped);
      return fill(figures, card("empty", "No games yet", note(EMPTY)));
    }
    if (!figures.querySelector(".headline")) fill(status, "Counting…");
    const stats = await ask({ type: "stats", journal: games, date: today() });
    if (stats.error) return fill(status, `${inOneLine(stats.error)} `, button("Try again", refresh));
    const waiting = games.filter(({ id }) => unreviewed.has(id) && !tried.has(id));
    fill(figures, ...charts(stats, round.start));
    fill(
      status,
      skipped,
      stats.notes.join(" "),
      waiting.length > 0 && ` Reviewing your games: ${count(waiting.length)} to go.`,
    );
    stale ||= waiting.length > 0;
    for (const until = Date.now() + REDRAW_MS; waiting.length && Date.now() < until; ) {
      const some = waiting.splice(0, REVIEWED_AT_ONCE);
      for (const { id } of some) tried.add(id);
      await reviewGames(ask, some);
    }
  }

  dress(root, ["theme", "journal"]).then(() => root.append(page));
  watchGames(refresh);
  refresh();
  return host;
}
