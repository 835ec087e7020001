// A game of our own with the habits of the NYT's page that an adapter must cope with.
const { flipMs, restoreMs, storage, onscreenOnly, hard, theme, help, scrambled, endScreen } = window.setup;
const pad = (number) => String(number).padStart(2, "0");
const now = new Date();
const today = `${now.getFullYear()}-${pad(now.getMonth() + 1)}-${pad(now.getDate())}`;
const date = location.pathname.match(/\d{4}-\d\d-\d\d/)?.[0] ?? today;
const KEY = storage === 2024 ? "nyt-wordle-moogle/ANON" : "games-state-wordleV2/ANON";
const COLOURS = { correct: "c1", present: "c2", absent: "c3" };
const SPOKEN = {
  correct: "correct",
  present: "present in another position",
  absent: "absent",
  empty: "empty",
};
const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

let answer = "";
let guesses = [];
let typed = "";
let busy = true;
let rows = [];
let toasts;

function make(tag, look, telltales = {}, ...children) {
  const node = document.createElement(tag);
  node.className = look;
  mark(node, telltales);
  node.append(...children);
  return node;
}

/** Set the class names and attributes that a redesign could take away. */
function mark(node, { class: name, ...attributes }) {
  if (scrambled) return;
  if (name) node.classList.add(name);
  for (const [key, value] of Object.entries(attributes)) node.setAttribute(key, value);
}

function makeTile(place, letter = "", state = "empty") {
  const telltales = { "data-testid": "tile", "aria-roledescription": "tile", "data-animation": "idle" };
  const tile = make("div", "", telltales);
  const wrapper = make("div", "", {}, tile, make("span", "visually-hidden"));
  paint(tile, letter, state, place);
  return wrapper;
}

/** A tile has a label for screen readers, which a hidden sibling repeats. */
function paint(tile, letter, state, place) {
  const nth = ["1st", "2nd", "3rd"][place] ?? `${place + 1}th`;
  const label = [`${nth} letter`, letter.toUpperCase(), SPOKEN[state]].filter(Boolean).join(", ");
  tile.nextSibling.textContent = label;
  tile.textContent = letter;
  tile.className = `cell ${COLOURS[state] ?? ""}`;
  mark(tile, { class: "Tile-module_tile__a1B2c", "data-state": state, "aria-label": label });
}

const tilesOf = (index) => [...rows[index].querySelectorAll(".cell")];

function evaluate(guess) {
  const spare = [...answer].filter((letter, place) => letter !== guess[place]);
  return [...guess].map((letter, place) => {
    if (letter === answer[place]) return "correct";
    return spare.includes(letter) && spare.splice(spare.indexOf(letter), 1) ? "present" : "absent";
  });
}

function show(index, word) {
  for (const [place, tile] of tilesOf(index).entries())
    paint(tile, word[place] ?? "", word[place] ? "tbd" : "empty", place);
}

async function reveal(index) {
  const guess = guesses[index];
  for (const [place, tile] of tilesOf(index).entries()) {
    mark(tile, { "data-animation": "flip-in" });
    await sleep(flipMs / 2);
    paint(tile, guess[place], evaluate(guess)[place], place);
    mark(tile, { "data-animation": "flip-out" });
    await sleep(flipMs / 2);
    mark(tile, { "data-animation": "idle" });
  }
}

function save() {
  const boardState = [...guesses, ...Array(6 - guesses.length).fill("")];
  const game = { boardState, currentRowIndex: guesses.length, status: "IN_PROGRESS" };
  const timestamp = Math.floor(Date.now() / 1000);
  const state = { puzzleId: "1", printDate: date, timestamp, data: { ...game, hardMode: hard } };
  const others =
    JSON.parse(localStorage.getItem(KEY))?.states?.filter((each) => each.printDate !== date) ?? [];
  const value =
    storage === 2024 ? { game, settings: { hardMode: hard }, timestamp } : { states: [state, ...others] };
  localStorage.setItem(KEY, JSON.stringify(value));
}

function load() {
  const value = JSON.parse(localStorage.getItem(KEY));
  const game = value?.game ?? value?.states.find((state) => state.printDate === date)?.data;
  return game?.boardState.filter(Boolean) ?? [];
}

function objection() {
  if (typed.length < answer.length) return "Not enough letters";
  if (typed !== answer && !window.knows(typed)) return "Not in word list";
  const last = hard ? (guesses.at(-1) ?? "") : "";
  for (const [place, state] of evaluate(last).entries()) {
    const letter = last[place].toUpperCase();
    if (state === "correct" && typed[place] !== last[place]) return `Letter ${place + 1} must be ${letter}`;
    if (state === "present" && !typed.includes(last[place])) return `Guess must contain ${letter}`;
  }
}

async function refuse(text) {
  const row = rows[guesses.length];
  const toast = make("div", "", { class: "Toast-module_toast__d4E5f" }, text);
  mark(row, { class: "Row-module_invalid__g6H7i" });
  toasts.prepend(toast);
  await sleep(600);
  row.classList.remove("Row-module_invalid__g6H7i");
  toast.remove();
}

async function submit() {
  if (objection()) return refuse(objection());
  guesses.push(typed);
  typed = "";
  busy = true;
  save();
  await reveal(guesses.length - 1);
  busy = false;
  if (endScreen && guesses.includes(answer)) showEndScreen();
}

function press(key) {
  if (busy || document.querySelector("dialog") || guesses.includes(answer) || guesses.length === 6) return;
  if (key === "Enter" || key === "↵") return submit();
  if (key === "Backspace" || key === "←") typed = typed.slice(0, -1);
  else if (/^[a-z]$/i.test(key)) typed = (typed + key.toLowerCase()).slice(0, answer.length);
  show(guesses.length, typed);
}

function makeKeyboard() {
  const lines = ["qwertyuiop", "asdfghjkl", "↵zxcvbnm←"].map((letters) => {
    const keys = [...letters].map((key) =>
      make("button", "", { "data-key": key, "data-state": "absent" }, key),
    );
    return make("div", "line", {}, ...keys);
  });
  const keyboard = make("div", "keys", { role: "group", "aria-label": "Keyboard" }, ...lines);
  keyboard.onmousedown = (event) => event.preventDefault();
  keyboard.onclick = ({ target }) => target.matches("button") && press(target.textContent);
  return keyboard;
}

function makeHelp(main) {
  const examples = ["plant", "brick", "mound"].map((word) =>
    make(
      "div",
      "line",
      {},
      ...[...word].map((letter, place) => makeTile(place, letter, place ? "tbd" : "correct")),
    ),
  );
  const close = make("button", "", { "aria-label": "Close" }, "Close");
  const dialog = make(
    "dialog",
    "",
    { "data-testid": "modal-overlay", "aria-label": "Help" },
    close,
    ...examples,
  );
  dialog.open = main.inert = true;
  close.onclick = () => {
    dialog.remove();
    main.inert = false;
  };
  return dialog;
}

function showEndScreen() {
  const parts = [
    make("button", "", { "aria-label": "Close" }, "Close"),
    make("p", "", {}, "Statistics"),
    make("button", "", {}, "Share"),
  ];
  const dialog = make(
    "dialog",
    "screen",
    { "data-testid": "modal-overlay", "aria-label": "The end" },
    ...parts,
  );
  dialog.open = document.querySelector("main").inert = true;
  document.body.append(dialog);
}

async function play() {
  rows = Array.from({ length: 6 }, (_, index) => {
    const telltales = { class: "Row-module_row__j8K9l", role: "group", "aria-label": `Row ${index + 1}` };
    return make("div", "line", telltales, ...Array.from(answer, (_, place) => makeTile(place)));
  });
  const board = make("div", "", { class: "Board-module_board__m0N1o" }, ...rows);
  const main = make("main", "", { id: "wordle-app-game" }, make("div", "frame", {}, board), makeKeyboard());
  toasts = make("div", "toasts", { "data-state": "closed" });
  for (const [index, guess] of guesses.entries()) show(index, guess);
  document.body.replaceChildren(...(help && !guesses.length ? [makeHelp(main)] : []), toasts, main);
  save();
  if (guesses.length) await sleep(restoreMs);
  await Promise.all(guesses.map((_, index) => reveal(index)));
  busy = false;
}

async function land() {
  answer = (await (await fetch(`/svc/wordle/v2/${date}.json`)).json()).solution;
  guesses = load();
  const label = guesses.length ? "Continue" : "Play";
  const start = make("button", "", {}, label);
  start.dataset.testid = label;
  start.onclick = play;
  document.body.className = theme;
  const others = ["How to play", "Log in"].map((text) => make("button", "", {}, text));
  document.body.replaceChildren(
    make("div", "screen", {}, make("h1", "", {}, "A game"), make("div", "line", {}, ...others, start)),
  );
}

if (!onscreenOnly) addEventListener("keydown", (event) => event.ctrlKey || event.metaKey || press(event.key));
land();
