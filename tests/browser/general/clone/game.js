// A game of our own that can take on the traits in which clones differ. See clones.py.
const {
  answer,
  turns,
  layout,
  tile: kind,
  keys,
  listens,
  marks,
  revealMs,
  grows,
  saved,
  names,
} = window.setup;
const { alphabet, codes, capitals, redraws, shadow, newestFirst, examples, lagMs, unknown, lang } =
  window.setup;
const { hearsEnter, repeats, hard } = window.setup;
const length = [...answer].length;
const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
const shown = (letter) => (capitals ? letter.toLocaleUpperCase(lang) : letter);

const host = document.querySelector("main");
const root = shadow ? host.attachShadow({ mode: "open" }) : host;
const style = document.querySelector("style");
const rows = saved.map((guess) => ({ guess, turned: 0 }));
let typed = "";
let busy = false;
let lagging = false;

function make(tag, className, ...children) {
  const node = Object.assign(document.createElement(tag), { className });
  node.append(...children);
  return node;
}

function evaluate(guess) {
  const [letters, target] = [[...guess], [...answer]];
  const spare = target.filter((letter, place) => letter !== letters[place]);
  return letters.map((letter, place) => {
    const copies = target.filter((each) => each === letter).length;
    if (letter === target[place]) return repeats === "single" && copies > 1 && guess !== answer ? 1 : 2;
    if (repeats !== "usual") return Math.min(copies, 1);
    return spare.includes(letter) && spare.splice(spare.indexOf(letter), 1) ? 1 : 0;
  });
}

function makeTile() {
  if (kind === "input") return Object.assign(make("input", "t"), { maxLength: 1 });
  const inner = { faces: ["front", "back"], child: ["face"] }[kind]?.map((name) => make("div", name)) ?? [];
  const tile = make(
    layout === "table" ? "td" : "div",
    "t",
    ...(kind === "faces" ? [make("div", "card", ...inner)] : inner),
  );
  if (kind === "shadow") tile.attachShadow({ mode: "open" }).append(style.cloneNode(true), make("div", "t"));
  return tile;
}

function paint(slot, letter = "", mark = undefined) {
  const tile = slot.shadowRoot?.lastChild ?? slot;
  const className = `t ${mark === undefined ? (letter ? "typed" : "") : marks[mark]}`;
  if (tile.className !== className) tile.className = className;
  if (names && mark !== undefined) tile.setAttribute("aria-label", `${letter}, ${names[mark]}`);
  if (kind === "input") tile.value = shown(letter);
  else if (kind === "attribute") tile.dataset.l = shown(letter);
  else {
    const faces = tile.querySelectorAll(".front, .back, .face");
    for (const face of faces.length ? faces : [tile])
      if (face.textContent !== shown(letter)) face.textContent = shown(letter);
  }
}

const board = make(layout === "table" ? "table" : "div", `board ${layout}`);
const field = Object.assign(make("input", "field"), { maxLength: length });
const toast = make("p", "toast");
const isOver = () => rows.length === turns || rows.at(-1)?.guess === answer;
let lines = [];

function addLine() {
  const tiles = Array.from({ length }, makeTile);
  for (const [place, tile] of tiles.entries()) {
    if (layout === "absolute") tile.style.translate = `${place * 50}px ${lines.length * 50}px`;
    if (layout === "columns") (board.children[place] ?? board.appendChild(make("div", ""))).append(tile);
  }
  if (layout === "grid") board.append(...tiles);
  else if (layout === "absolute")
    board.prepend(...tiles.toSorted((a, b) => (a === tiles[2] ? -1 : +(b === tiles[2]))));
  else if (layout !== "columns")
    board[newestFirst ? "prepend" : "append"](make(layout === "table" ? "tr" : "div", "line", ...tiles));
  lines.push(tiles);
}

function draw() {
  if (redraws) {
    board.replaceChildren();
    lines = [];
  }
  const open = listens === "field" || busy || isOver() ? 0 : 1;
  while (lines.length < (grows ? rows.length + open : turns)) addLine();
  for (const [index, tiles] of lines.entries()) {
    const { guess = index === rows.length && listens !== "field" ? typed : "", turned = 0 } =
      rows[index] ?? {};
    for (const [place, tile] of tiles.entries())
      paint(tile, [...guess][place], place < turned ? evaluate(guess)[place] : undefined);
  }
}

async function reveal(row) {
  busy = true;
  while (row.turned < length) {
    if (revealMs) await sleep(revealMs);
    row.turned++;
    draw();
  }
  for (const key of keyboard.querySelectorAll("button"))
    if (row.guess.includes(key.letter) && !answer.includes(key.letter)) key.className = marks[0];
  busy = false;
  draw();
}

function submit() {
  if ([...typed].length < length) return;
  const dropsGreen = ({ guess }) =>
    [...guess].some((letter, at) => letter === answer[at] && typed[at] !== letter);
  if (hard && rows.some(dropsGreen)) return toast.replaceChildren("Vihreät pysyvät");
  if (typed === unknown.word) {
    if (unknown.message) toast.replaceChildren(unknown.message);
    if (unknown.clears) typed = "";
    return draw();
  }
  rows.push({ guess: typed, turned: 0 });
  field.value = typed = "";
  reveal(rows.at(-1));
}

async function press(key) {
  if (busy || isOver() || (lagging && key !== "Enter")) return;
  if (key === "Enter") return submit();
  if (key === "Backspace") typed = [...typed].slice(0, -1).join("");
  else if ([...alphabet].includes(key)) typed = [...typed, key].slice(0, length).join("");
  draw();
  if (!lagMs) return;
  lagging = true;
  await sleep(lagMs);
  lagging = false;
}

function makeKey(letter, label = shown(letter)) {
  const key = Object.assign(make("button", "", label), { letter, tabIndex: -1 });
  key.onmousedown = (event) => event.preventDefault();
  key[listens === "pointer" ? "onpointerdown" : "onclick"] = () => press(letter);
  return key;
}

const caps = [...[...alphabet].map((letter) => makeKey(letter))];
if (keys !== "grid") caps.push(makeKey("Enter", "↵"), makeKey("Backspace", "⌫"));
const keyboard = make("div", `keys ${keys}`, ...(keys === "none" ? [] : caps));
const letterOf = ({ key, code }) => (codes && key.length === 1 ? codes[code] : key);
const onKey = (event) => event.altKey || press(letterOf(event));
if (listens === "keydown" || listens === "keyup") addEventListener(listens, onKey);
else if (hearsEnter) addEventListener("keydown", ({ key }) => key === "Enter" && press(key));
if (listens === "keypress") {
  addEventListener("keypress", ({ charCode }) => charCode !== 13 && press(String.fromCharCode(charCode)));
  addEventListener("keydown", ({ keyCode }) => keyCode === 8 && press("Backspace"));
}
if (listens === "board") board.onkeydown = (event) => event.key === "Enter" || onKey(event);
field.oninput = board.oninput = () => {
  typed = (listens === "field" ? [field] : lines[rows.length]).map(({ value }) => value).join("");
};

if (shadow) root.append(style.cloneNode(true));
if (examples) {
  const line = (word, mark) =>
    make(
      "div",
      "line",
      ...[...word].map((letter, place) => make("div", `t ${place ? "typed" : mark}`, letter)),
    );
  root.append(
    make("aside", "help", line("plant", marks[2]), line("brick", marks[1]), line("mound", marks[0])),
  );
}
root.append(board, ...(listens === "field" ? [field] : []), keyboard, toast);
draw();
setTimeout(() => rows.forEach(reveal), window.setup.restoreMs);
