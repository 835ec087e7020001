/** Our own page. The address names the view, and for Practice the puzzle too. */

import { part } from "../common/dom.js";
import { steadyClicks } from "../common/steady.js";
import { RUNTIME } from "../engine/runtime.js";
import { journalView } from "../journal/view.js";
import { reach } from "../link/reach.js";
import { pastAnswersView } from "../past/view.js";
import { adviseOnInstalling } from "./install.js";
import { keepUnsettled } from "./keep.js";
import { listOf } from "./lists.js";
import { watchLoading } from "./loading.js";
import { place } from "./memory.js";
import { showOpeners } from "./openers.js";
import { play } from "./play.js";
import { Practice } from "./practice.js";
import { showReview } from "./review.js";
import { isSharedReview, reviewLink } from "./review-link.js";
import { takePictures } from "./screenshot.js";
import { queryOf, setupOf } from "./setup.js";
import { showShared } from "./shared.js";
import { Solve } from "./solve.js";

const ask = reach({ progress: watchLoading(askAgain) });

/** Each view: the section that holds it, and what fills that. @type {Record<string, [string, (signal: AbortSignal) => unknown]>} */
const VIEWS = {
  solve: ["play", showSolve],
  practice: ["play", async (signal) => show(await Practice.current(ask, signal), signal)],
  review: [
    "review-view",
    async (signal) => Promise.all([showReview(ask), showOpeners(await Solve.current(ask, signal))]),
  ],
  shared: ["shared-view", (signal) => showShared(ask, signal)],
  journal: [
    "journal-view",
    () => once("#journal-view", () => journalView({ ask, listOf, linkTo: reviewLink })),
  ],
  more: ["more-view", () => once("#past", pastAnswersView)],
};
let leaving = new AbortController();

async function route() {
  leaving.abort();
  leaving = new AbortController();
  const { signal } = leaving;
  const name = await wantedView();
  const [section, open] = VIEWS[name] ?? [];
  if (signal.aborted || !open) return;
  // A friend's link stays in the address, and is no place to come back to.
  if (name !== "shared") {
    history.replaceState(null, "", `#${name}`);
    place.save({ view: name });
  }
  document.body.dataset.view = name;
  for (const node of document.querySelectorAll("main > section"))
    node.toggleAttribute("hidden", node.id !== section);
  for (const link of document.querySelectorAll("nav a")) {
    link.ariaCurrent = link.getAttribute("href") === `#${name}` ? "page" : null;
    if (link.ariaCurrent) document.title = `${link.ariaLabel ?? link.textContent} · Hintsmith`;
  }
  scrollTo(0, 0);
  await open(signal);
}

/** `hintsmith play` and a link to a puzzle open Practice; the site opens where it was left. */
async function wantedView() {
  if (isSharedReview(location.hash)) return "shared";
  const practising = !RUNTIME || queryOf(setupOf(location.search));
  const names = [location.hash.slice(1), practising ? "practice" : (await place.load()).value.view];
  return names.find((name) => Object.hasOwn(VIEWS, name)) ?? "solve";
}

/** Add a view that keeps itself up to date. @param {string} selector @param {(parts: {ask: typeof ask}) => Element} view */
function once(selector, view) {
  const parent = part(selector, HTMLElement);
  if (!parent.hasAttribute("data-filled")) parent.append(view({ ask }));
  parent.toggleAttribute("data-filled", true);
}

/** @param {Solve | Practice} game @param {AbortSignal} signal */
const show = (game, signal) => signal.aborted || play(game, signal, route);

/** All tabs solve the same game, and one that was left open overnight moves on. @param {AbortSignal} signal */
async function showSolve(signal) {
  const game = await Solve.current(ask, signal);
  const replaced = async () => (await place.load()).value.solve !== game.id && !signal.aborted;
  place.watch(async () => (await replaced()) && route(), signal);
  document.addEventListener("visibilitychange", () => game.stale && route(), { signal });
  show(game, signal);
}

function askAgain() {
  ask({ type: "hello" }); // some views ask nothing, and yet the engine must start
  route();
}

async function followContrast() {
  const box = part("#contrast", HTMLInputElement);
  const apply = () => document.documentElement.classList.toggle("contrast", box.checked);
  if (new URLSearchParams(location.search).has("contrast")) await place.save({ contrast: true });
  box.checked = (await place.load()).value.contrast || matchMedia("(prefers-contrast: more)").matches;
  box.onchange = () => place.save({ contrast: apply() });
  apply();
}

for (const closer of document.querySelectorAll("dialog [data-close]"))
  closer.addEventListener("click", () => closer.closest("dialog")?.close());
// The Enter that ends the next guess must not press a button that was tapped before it.
for (const bar of document.querySelectorAll("nav, .toolbar, #choices"))
  bar.addEventListener("mousedown", (event) => event.preventDefault());
steadyClicks(document.body);
addEventListener("popstate", route);
adviseOnInstalling();
takePictures(ask);
await followContrast();
await keepUnsettled(ask);
route();
