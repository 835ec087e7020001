/** A round of drills, in a dialog over the journal. The core picks each one, judges it and says when it returns. */

/** @import { Child } from "../common/dom.js" */
/** @import { Ask, Reply } from "../link/protocol.js" */
import { today } from "../common/days.js";
import { button, dress, element, fill, icon } from "../common/dom.js";
import { count } from "../common/numbers.js";
import { ownTheme } from "../common/theme.js";
import { inOneLine } from "../link/faults.js";
import { optionsStore } from "../settings/store.js";
import { drillView } from "./drill.js";
import { card, note } from "./parts.js";
import { loadGames, saveGame } from "./store.js";

/** The journal's card that invites to the drills. @param {Reply} stats @param {() => void} start */
export function drillsCard({ drills_due }, start) {
  const text = drills_due
    ? `Play your costliest guesses again. ${count(drills_due, "position is", "positions are")} waiting.`
    : "Here you can play your costliest guesses again. None is waiting today.";
  const invitation = drills_due > 0 && button("Start drills", start, { class: "primary" });
  return card("drills", "Drills", element("div", {}, note(text), invitation));
}

/** The dialog's element, and a function that begins a round in it. @param {Ask} ask */
export function drills(ask) {
  const host = element("div");
  const root = host.attachShadow({ mode: "open" });
  const body = element("div", { class: "hintsmith review drill" });
  const left = element("small");
  const closer = button(icon("close"), () => dialog.close(), { "aria-label": "Close" });
  const heading = element("div", { class: "heading" }, element("h3", {}, "Drill"), left, closer);
  const dialog = element("dialog", { class: "narrow", "aria-label": "Drill" }, heading, host);
  const dressed = dress(root, ["theme", "review", "drill"]).then(() => root.append(body));
  /** @type {string[]} The drills of this round, which are not offered again in it. */
  let seen = [];
  let total = 0;
  let latest = 0;

  /** @param {object} fields */
  const question = async (fields) =>
    ask({ type: "drill", date: today(), everyday: (await optionsStore.load()).value.everyday, ...fields });

  async function start() {
    await dressed;
    seen = [];
    body.classList.toggle("contrast", ownTheme().contrast);
    dialog.showModal();
    next();
  }

  async function next() {
    const mine = ++latest;
    show("", element("p", { class: "notes", role: "status" }, "Finding a position…"));
    const reply = await question({ journal: (await loadGames()).games, skip: seen });
    if (mine !== latest) return;
    if (reply.error)
      return show("", element("p", { role: "alert" }, inOneLine(reply.error)), button("Try again", next));
    if (!reply.drill) {
      const done = button("Back to the journal", () => dialog.close(), { class: "primary" });
      show("", element("p", { role: "status" }, String(reply.text)), done);
      return done.focus();
    }
    if (!seen.length) total = reply.due;
    seen.push(reply.drill);
    const { content, field } = drillView(reply, { judge: (word) => judge(reply.drill, word), next });
    show(`${seen.length} of ${count(Math.max(total, seen.length))}`, ...content);
    field.focus();
  }

  /** The verdict on a guess. The game keeps it, so that the drill returns when it should. @param {string} drill @param {string} word */
  async function judge(drill, word) {
    const journal = (await loadGames()).games.filter(({ id }) => drill.startsWith(`${id}#`));
    const reply = await question({ journal, drill, word });
    try {
      for (const game of reply.games ?? []) await saveGame(game);
      return reply;
    } catch (error) {
      return {
        ...reply,
        verdict: `${reply.verdict} This try could not be saved: ${/** @type {Error} */ (error).message}`,
      };
    }
  }

  /** @param {string} progress @param {Child[]} content */
  function show(progress, ...content) {
    fill(left, progress);
    fill(body, ...content);
  }

  return { node: dialog, start };
}
