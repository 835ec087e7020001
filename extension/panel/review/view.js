/** A review as a story. It brings its own styles, so it can stand in the panel or on a page of ours. */

/** @import { Ask, Reply } from "../../link/protocol.js" */
import { copyable, dress, element, fill } from "../../common/dom.js";
import { inOneLine } from "../../link/faults.js";
import { answerFacts, boards, story, summary } from "./parts.js";
import { Words } from "./words.js";

const KEY = "Guesses lost and risk of losing are reckoned against Best’s choice in the same place.";

/**
 * @typedef {object} Settings
 * @property {string} [lang]
 * @property {boolean} [contrast]
 * @property {Ask} [ask] To look up meanings with.
 * @property {(pastAnswers: boolean) => Promise<Reply>} [regrade] The same review, with or without past answers.
 */

/** The review, as an element. @param {Reply} review The reply to `review`. @param {Settings} [settings] */
export function reviewView(review, { lang, contrast, ask, regrade } = {}) {
  const host = element("div");
  const root = host.attachShadow({ mode: "open" });
  const body = element("div", {
    class: `hintsmith review${contrast ? " contrast" : ""}`,
    hidden: true,
    lang: "en",
    dir: "ltr",
  });
  const [overview, rows, share] = [
    element("div", { class: "overview" }),
    element("ol"),
    element("div", { class: "extra" }),
  ];

  /** @param {Reply} reply */
  function draw(reply) {
    const words = new Words(lang, ask);
    const lesson = reply.lesson && element("p", { class: "lesson" }, String(reply.lesson));
    fill(overview, summary(reply), lesson, boards(reply, words), answerFacts(reply, words));
    fill(
      rows,
      ...reply.rows.map((/** @type {Reply} */ row, /** @type {number} */ index) =>
        story(row, index, reply, words),
      ),
    );
    const note = element("small", {}, "Copy gives the grid of squares too.");
    fill(share, ...copyable(String(reply.grid), String(reply.share)), note);
  }

  draw(review);
  const hasHistory = regrade && typeof review.used_before === "boolean";
  const key = element(
    "p",
    { class: "notes" },
    typeof review.score === "number" && KEY,
    ask && " Press a word for its meaning.",
  );
  fill(
    body,
    overview,
    element("div", { class: "rows" }, rows, key, hasHistory && gradingSwitch(review, regrade, draw)),
    share,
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
    const reply = await regrade(checked);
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
