/** The review of a game that was played elsewhere, from its words or its share text. */

/** @import { Ask } from "../link/protocol.js" */
import { element, fill, part } from "../common/dom.js";
import { store } from "../common/store.js";
import { reviewView } from "../panel/review/view.js";
import { optionsStore } from "../settings/store.js";
import { sentence } from "./game.js";

const SQUARES = /[🟩🟨🟧🟦⬛⬜]|_square:/u;
const EMPTY = { words: "", share: "", answer: "", date: "", hard: false, asked: false };

const draft = store("app review", EMPTY);
const form = part("#review-view > form", HTMLFormElement);
const [fault, story] = [part("#review-view [role=alert]", HTMLElement), part("#story", HTMLElement)];
let latest = 0;

/** @param {string} name */
const field = (name) => /** @type {HTMLInputElement} */ (form.elements.namedItem(name));

const TEXTS = /** @type {const} */ (["words", "share", "answer", "date"]);

/** @returns {typeof EMPTY} */
const entered = () => ({
  ...EMPTY,
  ...Object.fromEntries(TEXTS.map((name) => [name, field(name).value])),
  hard: field("hard").checked,
});

/** Show the form as it was left, with its review. @param {Ask} ask */
export async function showReview(ask) {
  const { value } = await draft.load();
  for (const name of TEXTS) field(name).value = value[name];
  field("hard").checked = value.hard;
  form.oninput = () => {
    // A share text is welcome in either box.
    if (SQUARES.test(field("words").value))
      [field("share").value, field("words").value] = [field("words").value, ""];
    draft.save(entered());
  };
  form.onreset = () => {
    latest++;
    draft.save(EMPTY);
    for (const node of [fault, story]) fill(node);
  };
  form.onsubmit = async (event) => {
    event.preventDefault();
    draft.save({ ...entered(), asked: true });
    if (await review(ask))
      story.scrollIntoView({ block: matchMedia("(min-width: 860px)").matches ? "nearest" : "start" });
  };
  if (value.asked && !story.firstChild) review(ask);
}

/** Tell whether a review was shown. @param {Ask} ask */
async function review(ask) {
  const { words, share, answer, date, hard } = entered();
  const rows = words.split(/[\s,;]+/).filter(Boolean);
  const mine = ++latest;
  fill(fault, !rows.length && !share.trim() && "Type your guesses, or paste a share text.");
  if (fault.firstChild) return false;
  fill(story, element("p", { class: "aside", role: "status" }, "Going through your game…"));
  const request = {
    type: "review",
    rows,
    everyday: (await optionsStore.load()).value.everyday,
    hard,
    share: share.trim() || undefined,
    answer: answer.trim() || undefined,
    // A share text names its own day.
    date: date || (share.trim() ? undefined : null),
  };
  // A player is not marked down for what only the history knew, unless they ask.
  const regrade = (/** @type {boolean} */ past_answers) => ask({ ...request, past_answers });
  const reply = await regrade(false);
  if (mine !== latest) return false;
  const contrast = document.documentElement.classList.contains("contrast");
  /** @type {Ask} */
  const about = (question) => ask({ date: null, ...question });
  fill(fault, reply.error && sentence(reply.error));
  fill(story, !reply.error && reviewView(reply, { ask: about, regrade, contrast }));
  return !reply.error;
}
