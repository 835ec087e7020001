/** The past answers' part of the options, and of our own page. It never names an answer. */

/** @import { Ask, Reply } from "../link/protocol.js" */
import { daysBefore, today } from "../common/days.js";
import { button, element, fill } from "../common/dom.js";
import { count } from "../common/numbers.js";
import { importer } from "./importer.js";
import {
  addPastAnswers,
  fetching,
  forgetPastAnswers,
  ownAnswers,
  pastAnswers,
  watchPastAnswers,
} from "./store.js";

const WHY =
  "The NYT seldom repeats a word, so knowing the earlier ones sharpens the hints. Those up to September 2025 are built in, without their dates. Games that you win add their own days.";

/**
 * The card that shows and gathers past answers.
 * Only the extension can fetch, since the NYT lets no other site read its answers.
 * @param {{ask: Ask, canFetch?: boolean}} parts
 */
export function pastAnswersView({ ask, canFetch = false }) {
  const summary = element("p");
  const bar = element("progress", { "aria-label": "Days known" });
  const fault = element("p", { role: "alert" });
  const file = importer(ask, "historyfile", keep);
  const daily = element("input", { type: "checkbox" });
  daily.addEventListener("change", () => fetching.save({ daily: daily.checked }));
  const fetcher = button("", () => fetching.save(({ wanted }) => ({ wanted: !wanted, fault: "" })));
  const exporter = button("Export", async () => {
    const text = JSON.stringify({ format: "hintsmith-history", version: 1, answers: await pastAnswers() });
    file.give(new File([text], "hintsmith-history.json", { type: "application/json" }), "Exported.");
  });
  const forgetter = button("Forget them", () =>
    file.say(
      "Forget every past answer that you have gathered in this browser?",
      button("Yes, forget them", () => forgetPastAnswers().then(() => file.say("Forgotten."))),
      button("No", () => file.say("")),
    ),
  );

  async function draw() {
    const [known, own, { value, problem }] = await Promise.all([
      pastAnswers(),
      ownAnswers(),
      fetching.load(),
    ]);
    const days = daysBefore(today());
    const missing = days.filter((day) => !known[day]).length;
    const fromSite = days.filter((day) => known[day] && !own[day]).length;
    const left =
      value.wanted && ` About ${count(Math.ceil(missing / 50), "minute")} to go; you may close this page.`;
    fill(
      summary,
      `Known here: ${count(days.length - missing)} of ${count(days.length, "earlier day")}.`,
      fromSite > 0 && ` This site gives ${count(fromSite)} of them.`,
      left,
    );
    fill(fault, problem ?? value.fault);
    Object.assign(bar, { max: days.length, value: days.length - missing, hidden: !value.wanted });
    Object.assign(fetcher, { textContent: value.wanted ? "Stop" : "Fetch from the NYT", disabled: !missing });
    daily.checked = value.daily;
    exporter.hidden = !Object.keys(known).length;
    forgetter.hidden = !Object.keys(own).length;
  }

  /**
   * Dates that are off by one could give an answer away, so a file that disagrees waits.
   * @param {Reply} reply @returns {Promise<void>}
   */
  async function keep({ answers, notes = [] }, replace = false) {
    const known = await pastAnswers();
    const days = Object.keys(answers).sort();
    const differing = days.filter((day) => known[day] && known[day] !== answers[day]);
    if (differing.length && !replace) {
      return file.say(
        `The file has another answer for ${count(differing.length, "known day")}, from ${differing[0]}. Check its dates; nothing was changed.`,
        button("Take the file’s words", () => keep({ answers, notes }, true)),
      );
    }
    const added = `Added ${count(days.filter((day) => !known[day]).length, "day")}.`;
    const replaced = differing.length ? `Replaced ${count(differing.length)}.` : "";
    file.say((await addPastAnswers(answers)) ?? [added, replaced, ...notes].join(" "));
  }

  watchPastAnswers(draw);
  draw();
  const keepUp = element("small", {}, "Fetch any missing days, once a day, when you play");
  return element(
    "div",
    { class: "past" },
    element(
      "p",
      { class: "notes aside" },
      WHY,
      canFetch &&
        " Fetching asks nytimes.com for one earlier day a second, newest first, and never for today.",
    ),
    summary,
    bar,
    fault,
    element("div", { class: "choices" }, canFetch && fetcher, ...file.controls, exporter, forgetter),
    file.status,
    canFetch && element("label", {}, daily, element("span", {}, "Keep them up to date ", keepUp)),
  );
}
