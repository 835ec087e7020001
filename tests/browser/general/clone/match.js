// A game of several boards, with the traits in which such games differ. See matches.py.
const { answers, turns, layout, solved, grows, ghosts, sequence, saved, echoes } = window.setup;
const guesses = [...saved];
let typed = "";

function make(tag, className, ...children) {
  const node = Object.assign(document.createElement(tag), { className });
  node.append(...children);
  return node;
}

function evaluate(guess, answer) {
  const spare = [...answer].filter((letter, place) => letter !== guess[place]);
  return [...guess].map((letter, place) => {
    if (letter === answer[place]) return "k2";
    return spare.includes(letter) && spare.splice(spare.indexOf(letter), 1) ? "k1" : "k0";
  });
}

const isSolved = (answer) => guesses.includes(answer);
const isOver = () => answers.every(isSolved) || guesses.length === turns;

/** Each row of a board, as a class and a letter for each tile. */
function rowsOf(answer, index) {
  const closed = sequence && !answers.slice(0, index).every(isSolved);
  const played = isSolved(answer) ? guesses.slice(0, guesses.indexOf(answer) + 1) : guesses;
  const rows = played.map((guess) =>
    evaluate(guess, answer).map((mark, place) =>
      closed ? ["", sequence === "plain" ? guess[place] : "?"] : [mark, guess[place]],
    ),
  );
  if (!isSolved(answer) && !isOver() && !closed) {
    const ghost = (place) => ghosts && played.some((guess) => guess[place] === answer[place]);
    const own = echoes || !index ? typed : [...typed].reverse().join("");
    rows.push(
      [...answer].map((letter, place) =>
        own[place] ? ["now typed", own[place]] : ghost(place) ? ["now ghost", letter] : ["now", ""],
      ),
    );
  }
  while (!grows && rows.length < turns) rows.push([...answer].map(() => ["", ""]));
  return rows;
}

const main = document.querySelector("main");
const all = make(layout === "shared" ? "table" : "div", `boards ${layout}`);
const boards = answers.map(() => ({
  root: make(layout === "table" ? "table" : "div", `board ${layout}`),
  lines: [],
}));
if (layout !== "shared") all.append(...boards.map(({ root }) => root));

function addLine({ root, lines }, length) {
  const cells = layout === "table" || layout === "shared";
  const tiles = Array.from({ length }, () => make(cells ? "td" : "div", "t"));
  if (layout === "grid") root.append(...tiles);
  else if (layout !== "shared") root.append(make(cells ? "tr" : "div", "line", ...tiles));
  else (all.children[lines.length] ?? all.appendChild(make("tr", ""))).append(...tiles, make("td", "gap"));
  lines.push(tiles);
}

function draw() {
  for (const [index, answer] of answers.entries()) {
    const board = boards[index];
    const rows = rowsOf(answer, index);
    while (board.lines.length < rows.length) addLine(board, answer.length);
    for (const [line, row] of rows.entries()) {
      for (const [place, [name, letter]] of row.entries()) {
        const tile = board.lines[line][place];
        if (tile.className !== `t ${name}`) tile.className = `t ${name}`;
        if (tile.textContent !== letter) tile.textContent = letter;
      }
    }
    if (isSolved(answer) && solved === "removed" && !isOver()) board.root.remove();
    board.root.classList.toggle(solved, isSolved(answer) && !isOver());
  }
  if (isOver()) showAnswers();
}

/** As tiles like the boards' own, and in labels. */
function showAnswers() {
  const line = (answer) => make("div", "line", ...[...answer].map((letter) => make("div", "t k2", letter)));
  const screen = make("footer", "end", ...answers.map(line));
  screen.setAttribute("aria-label", `The answers were ${answers}`);
  main.append(screen);
}

addEventListener("keydown", ({ key, altKey }) => {
  if (isOver() || altKey) return;
  if (key === "Enter" && typed.length === answers[0].length) {
    guesses.push(typed);
    typed = "";
  } else if (key === "Backspace") typed = typed.slice(0, -1);
  else if (/^[a-z]$/.test(key)) typed = (typed + key).slice(0, answers[0].length);
  draw();
});

const keys = [..."qwertyuiopasdfghjklzxcvbnm"].map((letter) => make("button", "", letter));
main.append(all, make("div", "keys", ...keys));
draw();
