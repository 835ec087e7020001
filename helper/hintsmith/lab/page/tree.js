/**
 * The tree is kept as its games. A position is the games that began with the same patterns.
 * @typedef {{answer: string, won: boolean, rows: [tiles: string, pattern: string][]}} Game
 */

const ANSWERS_SHOWN = 40;
/** @type {Record<string, string>} */
const COLOURS = { G: "green", Y: "yellow", B: "grey" };

const byId = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
/** @type {Game[]} */
const GAMES = JSON.parse(byId("tree").textContent ?? "");

/** @param {string} tag @param {string} className @param {(Node | string)[]} children */
function make(tag, className, ...children) {
  const element = Object.assign(document.createElement(tag), { className });
  element.append(...children);
  return element;
}

/** @param {number} count @param {string} noun */
function counted(count, noun) {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

/** @param {string} guess @param {string} pattern */
function drawnRow(guess, pattern) {
  const tiles = guess.split(" ");
  const row = make("span", "row", ...tiles.map((t, at) => make("span", `tile ${pattern[at] ?? ""}`, t)));
  row.role = "img";
  row.dir = "auto";
  row.ariaLabel = [tiles.join(""), ...[...pattern].map((mark) => COLOURS[mark])].join(" ");
  return row;
}

/** The patterns so far are kept in the address, so that Back and links work. */
function go(/** @type {string[]} */ patterns) {
  location.hash = patterns.join("-");
  draw(); // also where the address stays the same, to clear an old message
}

/** @param {string} pattern @param {string} mark */
const marks = (pattern, mark) => pattern.split(mark).length - 1;

/** As a person looks for a pattern: by its greens, then its yellows. @param {string} a @param {string} b */
function byColours(a, b) {
  const greyLast = (/** @type {string} */ pattern) => pattern.replaceAll("B", "Z");
  return (
    marks(a, "G") - marks(b, "G") || marks(a, "Y") - marks(b, "Y") || (greyLast(a) < greyLast(b) ? -1 : 1)
  );
}

/** @param {Game} game @param {number} depth */
const wordAt = (game, depth) => game.rows[depth]?.[0].replaceAll(" ", "");

/** @param {Game[]} games @param {string[]} path */
function drawnBranches(games, path) {
  const groups = [...Map.groupBy(games, (game) => game.rows[path.length]?.[1] ?? "")].sort(([a], [b]) =>
    byColours(a, b),
  );
  /** @param {[string, Game[]]} branch */
  function drawnBranch([pattern, group]) {
    const first = /** @type {Game} */ (group[0]);
    const then = wordAt(first, path.length + 1) ?? (first.won ? "won" : "lost");
    const row = drawnRow(first.rows[path.length]?.[0] ?? "", pattern);
    const button = make("button", "", row, `${group.length.toLocaleString("en")} → ${then}`);
    button.dataset.pattern = pattern;
    button.onclick = () => go([...path, pattern]);
    return button;
  }
  return [...Map.groupBy(groups, ([pattern]) => marks(pattern, "G"))].flatMap(([greens, branches]) => [
    make("h2", "", greens ? counted(greens, "green") : "No greens"),
    make("div", "group", ...branches.map(drawnBranch)),
  ]);
}

function draw() {
  let games = GAMES;
  /** @type {string[]} */
  const path = [];
  for (const pattern of location.hash.slice(1).split("-")) {
    const left = games.filter((game) => game.rows[path.length]?.[1] === pattern);
    if (!left.length) break;
    games = left;
    path.push(pattern);
  }
  const first = /** @type {Game} */ (games[0]);
  const { rows, won } = first;
  const next = wordAt(first, path.length);
  const ending = won ? `Won in ${path.length}.` : "The tree ends here without a win.";
  const answers = games.map((game) => game.answer).sort();
  const named = answers.length <= ANSWERS_SHOWN ? `: ${answers.join(", ")}` : "";
  const hadFocus = byId("branches").contains(document.activeElement);
  const board = rows.slice(0, path.length + 1).map(([guess], at) => drawnRow(guess, path[at] ?? ""));
  byId("board").replaceChildren(...board);
  byId("status").textContent = next ? `Play ${next}, then choose its colours below.` : ending;
  byId("answers").textContent = won && !next ? "" : `${counted(answers.length, "answer")} left${named}.`;
  byId("branches").replaceChildren(...(next ? drawnBranches(games, path) : []));
  byId("back").onclick = () => go(path.slice(0, -1));
  for (const id of ["back", "restart"]) byId(id).toggleAttribute("disabled", !path.length);
  if (hadFocus) (byId("branches").querySelector("button") ?? byId("back")).focus({ preventScroll: true });
  scrollTo(0, 0);
}

byId("find").onsubmit = (event) => {
  event.preventDefault();
  const typed = /** @type {HTMLInputElement} */ (document.querySelector("input")).value.trim();
  const { compare } = new Intl.Collator(undefined, { sensitivity: "accent" });
  const game = GAMES.find(({ answer }) => compare(answer, typed) === 0);
  if (game) go(game.rows.map(([, pattern]) => pattern));
  else byId("status").textContent = `“${typed}” is not one of this tree's answers.`;
};
byId("restart").onclick = () => go([]);
addEventListener("hashchange", draw);
draw();
