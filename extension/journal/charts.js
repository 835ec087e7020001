/** The charts of a `stats` reply. The core has done all the counting. */

/** @import { Reply } from "../link/protocol.js" */
import { dayName } from "../common/days.js";
import { element, sized, table } from "../common/dom.js";
import { count, decimal, percent, signed } from "../common/numbers.js";
import { capitals } from "../common/tiles.js";
import { drillsCard } from "./drills.js";
import { card, note, smallBoard } from "./parts.js";

const UNAIDED = "Games without hints.";

/** One card for each chart. @param {Reply} stats @param {() => void} startDrills */
export const charts = (stats, startDrills) => [
  headline(stats),
  drillsCard(stats, startDrills),
  distribution(stats),
  overTime(stats),
  againstBest(stats.against_best),
  habits(stats),
  openers(stats.openers),
];

/** @param {[label: string, figure: string][]} figures */
const figuresOf = (figures) =>
  figures.map(([label, figure]) => element("div", {}, element("dt", {}, label), element("dd", {}, figure)));

/** @param {Reply} stats */
function headline({ games, wins, mean_guesses, streak, longest_streak }) {
  const figures = figuresOf([
    ["Games", count(games)],
    ["Won", percent(wins / games)],
    ["Average", decimal(mean_guesses, 2)],
    ["Streak", count(streak)],
    ["Longest streak", count(longest_streak)],
  ]);
  return element("dl", { class: "card headline" }, ...figures);
}

/** @param {string} kind @param {number} share Of the full width. */
const bar = (kind, share) => share > 0 && sized(element("i", { class: kind }), { share });

/** @param {string} label @param {(HTMLElement | false)[]} bars @param {string} figure @param {string} [unseen] */
const barRow = (label, bars, figure, unseen) =>
  element(
    "li",
    {},
    element("span", {}, label),
    element(
      "span",
      { class: "track" },
      ...bars,
      element("b", {}, figure, element("span", { class: "unseen" }, unseen)),
    ),
  );

/** @param {[kind: string, text: string][]} entries */
const legend = (entries) =>
  element(
    "p",
    { class: "notes legend" },
    ...entries.map(([kind, text]) => element("span", {}, element("i", { class: kind }), text)),
  );

/** @param {Reply} stats */
function distribution({ distribution: all, unaided, hinted }) {
  /** @param {Reply} tally @param {string} label */
  const games = (tally, label) =>
    label === "Lost" ? tally.games - tally.wins : (tally.distribution[label] ?? 0);
  const rows = [...Object.keys(all), "Lost"].map((label) => ({
    label,
    own: games(unaided, label),
    helped: games(hinted, label),
  }));
  const most = Math.max(...rows.map(({ own, helped }) => own + helped));
  const bars = rows.map(({ label, own, helped }) =>
    barRow(
      label,
      [bar("own", own / most), bar("helped", helped / most)],
      count(own + helped),
      helped ? `, ${helped} with hints` : "",
    ),
  );
  /** @param {Reply} tally @param {string} how */
  const told = (tally, how) =>
    `${count(tally.games)} ${how}${tally.wins ? `, average ${decimal(tally.mean_guesses, 2)}` : ""}`;
  return card(
    "distribution",
    "Guesses to win",
    element("ul", { class: "bars" }, ...bars),
    legend([
      ["own", told(unaided, "without hints")],
      ["helped", told(hinted, "with hints")],
    ]),
  );
}

/** The sum of an average game, and how its parts and the score have gone. @param {Reply} stats */
function overTime({ trend, sum_text }) {
  const title = "Where your guesses go";
  const average = sum_text && element("p", {}, String(sum_text));
  const runs = trend.filter((/** @type {Reply} */ run) => typeof run.luck_guesses === "number");
  const [first, last] = [runs[0], runs.at(-1)];
  if (runs.length < 2)
    return card("trend", title, average, note("The chart takes two dated games without hints."));
  const games = runs.reduce((/** @type {number} */ sum, /** @type {Reply} */ run) => sum + run.games, 0);
  const each = Math.round(games / runs.length);
  return card(
    "trend",
    title,
    average,
    sumColumns(runs),
    scoreLine(runs),
    element(
      "p",
      { class: "notes ends" },
      element("span", {}, dayName(first.first)),
      element("span", {}, dayName(last.last)),
    ),
    legend([
      ["choice", "Choices"],
      ["unlucky", "Bad luck"],
      ["lucky", "Good luck"],
    ]),
    note(`${UNAIDED} Each column is ${each > 1 ? `about ${each} games` : "one game"}.`),
  );
}

/** @param {string} name @param {string[]} ticks From the top. @param {string} described @param {Element[]} marks */
const plot = (name, ticks, described, marks) =>
  element(
    "div",
    { class: `plot ${name}`, role: "img", "aria-label": described },
    element("div", { class: "ticks notes" }, ...ticks.map((tick) => element("span", {}, tick))),
    element("div", { class: "marks" }, ...marks),
  );

/** @param {Reply} run @param {string} figure */
const told = ({ first, last }, figure) =>
  `${dayName(first)}${first === last ? "" : ` to ${dayName(last)}`}: ${figure}`;

/** @param {Reply[]} runs */
function scoreLine(runs) {
  const scores = runs.map(({ score }) => score);
  const floor = Math.min(80, 10 * Math.floor(Math.min(...scores) / 10));
  const heights = scores.map((score) => (score - floor) / (100 - floor));
  const svg = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  svg.setAttribute("viewBox", `0 0 ${runs.length} 1`);
  svg.setAttribute("preserveAspectRatio", "none");
  const points = heights.map((height, index) => `${index + 0.5},${1 - height}`).join(" ");
  svg.appendChild(document.createElementNS(svg.namespaceURI, "polyline")).setAttribute("points", points);
  const dots = runs.map((run, index) =>
    sized(element("i", { title: told(run, `score ${count(run.score)}`) }), { height: heights[index] ?? 0 }),
  );
  return plot(
    "score",
    ["100", "Score", String(floor)],
    `Score, oldest first: ${scores.map((score) => count(score)).join(", ")}`,
    [svg, ...dots],
  );
}

/** For each run, the guesses that choices and luck added to par, or took off it. @param {Reply[]} runs */
function sumColumns(runs) {
  const furthest = runs.flatMap(({ guesses_lost, luck_guesses }) => [guesses_lost, Math.abs(luck_guesses)]);
  const reach = Math.ceil(2 * Math.max(0.5, ...furthest)) / 2;
  const figures = runs.map(
    (run) =>
      `par ${decimal(run.par, 1)}, choices ${signed(run.guesses_lost, 1)}, luck ${signed(-run.luck_guesses, 1)}`,
  );
  const columns = runs.map((run, index) =>
    element(
      "span",
      { title: told(run, String(figures[index])) },
      sized(element("b", { class: "choice" }), { height: Math.max(0, run.guesses_lost) / reach }),
      sized(element("b", { class: run.luck_guesses < 0 ? "unlucky" : "lucky" }), {
        height: Math.abs(run.luck_guesses) / reach,
      }),
    ),
  );
  const ticks = [signed(reach, 1), "Par", signed(-reach, 1)];
  return plot("sums", ticks, `Guesses against par, oldest first: ${figures.join("; ")}`, columns);
}

/** @param {Reply | null} record */
function againstBest(record) {
  if (!record) return card("versus", "You against Best", note("This takes a game without hints."));
  const { games, mean_guesses, best_mean_guesses, better, same, worse } = record;
  const means = figuresOf([
    ["Your guesses", decimal(mean_guesses, 2)],
    ["Best’s guesses", decimal(best_mean_guesses, 2)],
  ]);
  const most = Math.max(better, same, worse);
  const bars = [
    barRow("You beat it", [bar("ahead", better / most)], count(better)),
    barRow("A draw", [bar("level", same / most)], count(same)),
    barRow("It beat you", [bar("own", worse / most)], count(worse)),
  ];
  return card(
    "versus",
    "You against Best",
    element("dl", {}, ...means),
    element("ul", { class: "bars" }, ...bars),
    note(
      `Best played the same ${count(games, "puzzle")} that you played without hints. A loss counts as one guess more than the limit.`,
    ),
  );
}

/** @param {Reply} stats */
function habits({ habits, habits_note, drills_due }) {
  const items = habits.map((/** @type {Reply} */ habit) => {
    const { date, rows, row, best } = habit.example;
    // The example is the first drill, which Best's word would spoil.
    const better = drills_due
      ? "What would you play instead? The drills will tell."
      : best && `Best would have played ${capitals(best)}.`;
    const [name, ...rest] = habit.text.split(/(?<=:)/);
    return element(
      "li",
      {},
      element(
        "div",
        { class: "habit" },
        element("p", {}, element("b", {}, name), ...rest),
        note(habit.advice),
        habit.trend_text &&
          element("p", { class: "habit-trend", "data-trend": habit.trend }, habit.trend_text),
      ),
      smallBoard(rows, row),
      note(element("b", {}, dayName(date)), better),
    );
  });
  return card(
    "habits",
    "Your costliest habits",
    items.length ? element("ol", {}, ...items) : note(habits_note),
  );
}

/** @param {Reply[]} played */
function openers(played) {
  const rows = played.map(({ word, games, wins, mean_guesses }) => [
    element("b", {}, capitals(word)),
    count(games),
    percent(wins / games),
    decimal(mean_guesses, 2),
  ]);
  const listed = rows.length > 0 && table("Openers", ["Word", "Games", "Won", "Guesses"], rows);
  return card("openers", "Your openers", listed, note(listed ? UNAIDED : "This takes a game without hints."));
}
