/** The review of a game that was played elsewhere, from its words or its share text. */

/** @import { Ask, Fault, Reply } from "../link/protocol.js" */
import { today } from "../common/days.js";
import { button, element, fill, part } from "../common/dom.js";
import { store } from "../common/store.js";
import { capitals } from "../common/tiles.js";
import { merge } from "../journal/store.js";
import { themeOfGrid } from "../panel/review/share.js";
import { reviewView } from "../panel/review/view.js";
import { optionsStore } from "../settings/store.js";
import { sentence } from "./game.js";
import { chosenLanguage, showLanguage } from "./language.js";
import { reviewLink } from "./review-link.js";

const SQUARES = /[🟩🟨🟧🟦⬛⬜]|_square:/u;
const LINES_OF_WORDS = /^([\p{L}\p{M} ,;]*\n)*/u;
const EMPTY = {
  words: "",
  share: "",
  answer: "",
  date: "",
  hard: false,
  /** The tag of a built-in language. */
  game: "",
  /** Unknown words that the player's game took. */
  accepted: /** @type {string[]} */ ([]),
  /** Further fields of the request, for a game that did not come through the form. */
  extra: /** @type {object} */ ({}),
  /** Whether these are of the review that is shown, rather than of the form. */
  asked: false,
};
/** @typedef {typeof EMPTY} Fields */

const draft = store("app review", EMPTY);
const form = part("#review-view > form", HTMLFormElement);
const [fault, story] = [part("#review-view [role=alert]", HTMLElement), part("#story", HTMLElement)];
let latest = 0;
/** An empty form is in the language that the player last chose. */
let blank = EMPTY;
/** What the form carries unseen, until it is cleared. */
let unseen = { accepted: EMPTY.accepted, extra: EMPTY.extra };

/** @param {string} name */
const field = (name) => /** @type {HTMLInputElement} */ (form.elements.namedItem(name));

const TEXTS = /** @type {const} */ (["words", "share", "answer", "date"]);

/** @returns {Fields} */
const entered = () => ({
  ...EMPTY,
  ...unseen,
  ...Object.fromEntries(TEXTS.map((name) => [name, field(name).value])),
  hard: field("hard").checked,
  game: field("game").value,
});

/** @param {Fields} fields */
function enter(fields) {
  for (const name of TEXTS) field(name).value = fields[name];
  field("hard").checked = fields.hard;
  showLanguage(part("#review-view [name=game]", HTMLSelectElement), fields.game);
  unseen = { accepted: fields.accepted, extra: fields.extra };
}

/** Have a game reviewed when the view is next shown. @param {Partial<Fields>} fields */
export function proposeReview(fields) {
  fill(story);
  return draft.save({ ...EMPTY, ...fields, asked: true });
}

/** Show the form or the review, as it was left. @param {Ask} ask */
export async function showReview(ask) {
  const { value } = await draft.load();
  blank = { ...EMPTY, game: await chosenLanguage() };
  form.oninput = () => {
    // A share text is welcome in either box. The words above it stay where they are.
    const text = field("words").value;
    const [words = ""] = text.match(LINES_OF_WORDS) ?? [];
    if (SQUARES.test(text)) enter({ ...entered(), words: words.trim(), share: text.slice(words.length) });
    if (!field("words").value) unseen = { accepted: [], extra: {} };
    draft.save(entered());
  };
  field("words").onpaste = (event) => {
    const share = event.clipboardData?.getData("text") ?? "";
    if (!SQUARES.test(share)) return;
    event.preventDefault();
    enter({ ...entered(), share });
    draft.save(entered());
  };
  form.onreset = (event) => {
    event.preventDefault();
    latest++;
    enter(blank);
    draft.save(EMPTY);
    for (const node of [fault, story]) fill(node);
  };
  form.onsubmit = (event) => {
    event.preventDefault();
    review(ask, entered());
  };
  if (!value.asked) enter(value.words || value.share ? value : blank);
  else if (!story.firstChild) review(ask, value);
}

/**
 * A game that is reviewed leaves the form, so that nothing of it spoils the next.
 * @param {Ask} ask @param {Fields} fields @returns {Promise<void>}
 */
async function review(ask, fields) {
  const game = await gameOf(fields);
  const mine = ++latest;
  enter(fields);
  fill(fault, !game.rows.length && !game.share && "Type your guesses, or paste a share text.");
  if (fault.firstChild) return;
  draft.save({ ...fields, asked: true });
  fill(story, element("p", { class: "aside", role: "status" }, "Going through your game…"));
  // A player is not marked down for what only the history knew, unless they ask.
  const regrade = (fields = {}) => ask({ type: "review", ...game, ...fields });
  const reply = await regrade();
  if (mine !== latest) return;
  if (reply.error) {
    fill(story);
    refuse(reply.error, fields, (mended) => review(ask, mended));
    return fault.scrollIntoView({ block: "nearest" });
  }
  if (JSON.stringify(entered()) === JSON.stringify({ ...fields, asked: false })) enter(blank);

  function edit() {
    enter(fields);
    field("words").focus();
  }

  // A pasted grid is shared in the squares that it came in.
  const squares = game.share ? themeOfGrid(game.share) : undefined;
  /** @type {Ask} */
  const about = (question) => ask({ date: null, game: game.game, ...question });
  const bar = element("div", { class: "keeping" }, keeper(ask, game, reply), button("Edit", edit));
  fill(
    story,
    bar,
    reviewView(reply, { lang: game.game, ask: about, regrade, squares, link: linkTo(game, reply) }),
  );
  story.scrollIntoView({ block: matchMedia("(min-width: 860px)").matches ? "nearest" : "start" });
}

/** A link to the review, unless its words are unknown. It is made of the rows, so no pasted text travels.
 * @param {object} game @param {Reply} review */
function linkTo(game, { rows, answer, date, hard }) {
  if (!rows.every((/** @type {Reply} */ row) => row.guess)) return undefined;
  const played = rows.map((/** @type {Reply} */ { guess, pattern }) => [guess, pattern]);
  return reviewLink({ ...game, rows: played, answer, date, hard });
}

/** The fields of a request. @param {Fields} fields */
async function gameOf({ words, share, answer, date, hard, game, accepted, extra }) {
  return {
    game: game || undefined,
    rows: words.split(/[\s,;]+/).filter(Boolean),
    everyday: (await optionsStore.load()).value.everyday,
    // An empty box says nothing, so it does not correct a kept game.
    hard: hard || undefined,
    accepted,
    share: share.trim() || undefined,
    answer: answer.trim() || undefined,
    // A share text names its own day.
    date: date || (share.trim() ? undefined : null),
    ...extra,
  };
}

/** Say why not, with the ways on from a word that is not known. @param {Fault} error @param {Fields} fields @param {(mended: Fields) => unknown} again */
function refuse(error, fields, again) {
  const { word, near = [] } = error;
  if (!word || error.code !== "not_accepted") return fill(fault, sentence(error));
  const withWord = (/** @type {string} */ other) => {
    const swap = (/** @type {string} */ text) =>
      text.replace(/[\p{L}\p{M}]+/gu, (each) => (each.toLowerCase() === word ? other : each));
    return { ...fields, words: swap(fields.words), share: swap(fields.share), answer: swap(fields.answer) };
  };
  const choices = [
    ...near.slice(0, 2).map((other) => button(`Use ${capitals(other)}`, () => again(withWord(other)))),
    button("My game took it", () => again({ ...fields, accepted: [...fields.accepted, word] })),
  ];
  fill(
    fault,
    `${capitals(word)} is not in the word list.`,
    element("span", { class: "actions" }, ...choices),
  );
}

/**
 * What puts a reviewed game into the journal. It waits to be asked, as the game may be a friend's.
 * @param {Ask} ask @param {Awaited<ReturnType<typeof gameOf>>} game @param {Reply} review
 */
function keeper(ask, game, review) {
  if (!review.rows.every((/** @type {Reply} */ row) => row.guess)) return null;
  const day = element("input", { type: "date", value: today(), max: today() });
  const problem = element("p", { role: "alert" });
  const label = element(
    "label",
    {},
    game.game ? "The puzzle of" : "The NYT’s puzzle of",
    day,
    element("small", {}, "Empty for another game"),
  );
  const node = element("div", {}, button("Keep in the journal", game.date === null ? askDay : keep), problem);

  function askDay() {
    fill(node, label, button("Keep it", keep, { class: "primary" }), problem);
  }

  async function keep() {
    const date = game.date === null ? day.value || null : game.date;
    const { error, added, updated } = await merge(ask, { type: "journal_add", ...game, date });
    if (error) return fill(problem, sentence(error));
    const done = added ? "Kept in" : updated ? "Corrected in" : "Already in";
    fill(
      node,
      element("p", { role: "status" }, `${done} `, element("a", { href: "#journal" }, "your journal"), "."),
    );
  }

  return node;
}
