/**
 * @typedef {{tiles: string[], branches: Branch[]}} Guess
 * @typedef {{pattern: string, next?: Guess, answers?: string[], won?: boolean}} Branch
 */

const ANSWERS_SHOWN = 40;
/** @type {Record<string, string>} */
const COLOURS = { G: "green", Y: "yellow", B: "grey" };

const byId = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
/** @type {Guess} */
const root = JSON.parse(byId("tree").textContent ?? "");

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

/** @param {Branch} branch @returns {string[]} */
function answersOf(branch) {
  return branch.next?.branches.flatMap(answersOf) ?? branch.answers ?? [];
}

/** @param {Guess} guess @param {string} pattern */
function drawnRow({ tiles }, pattern) {
  const row = make("span", "row", ...tiles.map((t, at) => make("span", `tile ${pattern[at] ?? ""}`, t)));
  row.role = "img";
  row.dir = "auto";
  row.ariaLabel = [tiles.join(""), ...[...pattern].map((mark) => COLOURS[mark])].join(" ");
  return row;
}

/** The patterns so far are kept in the address, so that Back and links work. */
function go(/** @type {string[]} */ patterns) {
  location.hash = patterns.join("-");
}

/** @param {Guess} guess @param {string[]} path */
function drawnBranches(guess, path) {
  /** @type {Map<number, HTMLElement[]>} */
  const byGreens = new Map();
  for (const branch of guess.branches) {
    const then = branch.next?.tiles.join("") ?? (branch.won ? "won" : "lost");
    const label = `${answersOf(branch).length.toLocaleString("en")} → ${then}`;
    const button = make("button", "", drawnRow(guess, branch.pattern), label);
    button.dataset.pattern = branch.pattern;
    button.onclick = () => go([...path, branch.pattern]);
    const greens = branch.pattern.split("G").length - 1;
    byGreens.set(greens, [...(byGreens.get(greens) ?? []), button]);
  }
  return [...byGreens].flatMap(([greens, buttons]) => [
    make("h2", "", greens ? counted(greens, "green") : "No greens"),
    make("div", "group", ...buttons),
  ]);
}

/** @param {Branch} branch @param {number} rows */
function statusOf(branch, rows) {
  if (branch.next) return `Play ${branch.next.tiles.join("")}, then choose its colours below.`;
  return branch.won ? `Won in ${rows}.` : "The tree ends here without a win.";
}

function draw() {
  /** @type {Branch} */
  let branch = { pattern: "", next: root };
  /** @type {string[]} */
  const path = [];
  const rows = [];
  for (const pattern of location.hash.slice(1).split("-")) {
    const chosen = branch.next?.branches.find((each) => each.pattern === pattern);
    if (!branch.next || !chosen) break;
    rows.push(drawnRow(branch.next, pattern));
    path.push(pattern);
    branch = chosen;
  }
  const answers = answersOf(branch).sort();
  const named = answers.length <= ANSWERS_SHOWN ? `: ${answers.join(", ")}` : "";
  const hadFocus = byId("branches").contains(document.activeElement);
  byId("board").replaceChildren(...rows, ...(branch.next ? [drawnRow(branch.next, "")] : []));
  byId("status").textContent = statusOf(branch, rows.length);
  byId("answers").textContent = branch.won ? "" : `${counted(answers.length, "answer")} left${named}.`;
  byId("branches").replaceChildren(...(branch.next ? drawnBranches(branch.next, path) : []));
  byId("back").onclick = () => go(path.slice(0, -1));
  for (const id of ["back", "restart"]) byId(id).toggleAttribute("disabled", !path.length);
  if (hadFocus) (byId("branches").querySelector("button") ?? byId("back")).focus({ preventScroll: true });
  scrollTo(0, 0);
}

/** @param {Guess} guess @param {(word: string) => boolean} wanted @returns {string[] | undefined} */
function pathTo(guess, wanted) {
  const branch = guess.branches.find((each) => answersOf(each).some(wanted));
  return branch && [branch.pattern, ...((branch.next && pathTo(branch.next, wanted)) ?? [])];
}

byId("find").onsubmit = (event) => {
  event.preventDefault();
  const typed = /** @type {HTMLInputElement} */ (document.querySelector("input")).value.trim();
  const { compare } = new Intl.Collator(undefined, { sensitivity: "accent" });
  const path = pathTo(root, (word) => compare(word, typed) === 0);
  if (path) go(path);
  else byId("status").textContent = `“${typed}” is not one of this tree's answers.`;
};
byId("restart").onclick = () => go([]);
addEventListener("hashchange", draw);
draw();
