/** A review as a story. It brings its own styles, so it can stand in the panel or on a page of ours. */

/** @import { Theme } from "../../adapters/page.js" */
/** @import { Ask, Reply } from "../../link/protocol.js" */
import { dress, element, fill } from "../../common/dom.js";
import { builtIn } from "../../common/languages.js";
import { ownTheme } from "../../common/theme.js";
import { inOneLine } from "../../link/faults.js";
import { answerFacts, boards, story, summary } from "./parts.js";
import { inSquaresOf, sharing } from "./share.js";
import { sum } from "./sum.js";
import { Words } from "./words.js";

const KEY =
  "Par is the guesses that Best expects to need. A choice is held against Best’s in the same place, and luck is what a row left against what it was expected to leave.";

/**
 * @typedef {object} Settings
 * @property {Theme} [theme] The page's, unless that is one of ours.
 * @property {Theme} [squares] The look of the grid to share, if that is not the theme's.
 * @property {string} [lang]
 * @property {string} [link] An address that opens this review, which the player may share.
 * @property {Ask} [ask] To look up meanings with.
 * @property {(fields: object) => Promise<Reply>} [regrade] The same review, asked for with further fields.
 */

/** The review, as an element. @param {Reply} review The reply to `review`. @param {Settings} settings */
export function reviewView(review, { theme = ownTheme(), squares = theme, lang, link, ask, regrade }) {
  const host = element("div");
  const root = host.attachShadow({ mode: "open" });
  const body = element("div", {
    class: `hintsmith review${theme.contrast ? " contrast" : ""}`,
    hidden: true,
    lang: "en",
    dir: "ltr",
  });
  const overview = element("div", { class: "overview" });
  const rows = element("ol");
  const lookUp = builtIn(lang) ? undefined : ask; // Only English words have meanings.
  let grid = "";
  const share = sharing(() => grid, link);

  /** @param {Reply} reply */
  function draw(reply) {
    const words = new Words(lang, lookUp);
    grid = inSquaresOf(String(reply.grid), squares);
    fill(
      overview,
      element("div", { class: "top" }, summary(reply), share),
      reply.note && element("p", { class: "notes" }, String(reply.note)),
      sum(reply, words),
      reply.lesson && element("p", { class: "lesson" }, String(reply.lesson)),
      boards(reply, words),
      answerFacts(reply, words),
    );
    fill(
      rows,
      ...reply.rows.map((/** @type {Reply} */ row, /** @type {number} */ index) =>
        story(row, index, reply, words),
      ),
    );
  }

  draw(review);
  const hasHistory = regrade && typeof review.used_before === "boolean";
  const key = element(
    "p",
    { class: "notes" },
    typeof review.score === "number" && KEY,
    lookUp && " Press a word for its meaning.",
  );
  fill(
    body,
    overview,
    element("div", { class: "rows" }, rows, key, hasHistory && gradingSwitch(review, regrade, draw)),
  );
  root.append(body);
  dress(root, ["theme", "review"]).then(() => body.removeAttribute("hidden"));
  return host;
}

/** @param {Reply} review @param {NonNullable<Settings["regrade"]>} regrade @param {(reply: Reply) => void} draw */
function gradingSwitch(review, regrade, draw) {
  const box = element("input", { type: "checkbox", checked: Boolean(review.past_answers) });
  const problem = element("p", { role: "alert" });
  box.addEventListener("change", async () => {
    const { checked } = box;
    // Not `false`, with which a word that Best chose by the past answers could be marked down.
    const reply = await regrade(checked ? { past_answers: true } : {});
    if (checked !== box.checked) return;
    fill(problem, reply.error && inOneLine(reply.error));
    if (reply.error) box.checked = !checked;
    else draw(reply);
  });
  return element(
    "div",
    {},
    element("label", { class: "notes" }, box, "Grade as if I knew the past answers"),
    problem,
  );
}
