/** The questions that come before a new game: which one, and whether to give up this one. */

/** @import { Game } from "./game.js" */
/** @import { Setup } from "./setup.js" */
import { addDays, today } from "../common/days.js";
import { element, fill, part } from "../common/dom.js";
import { builtIn } from "../common/languages.js";
import { readWordFile } from "../link/wordfile.js";
import { showArchive } from "./archive.js";
import { sentence } from "./game.js";
import { languageOptions, rememberLanguage, WAYS } from "./language.js";
import { saveList } from "./lists.js";
import { isDaily } from "./setup.js";

const dialog = part("#choose", HTMLDialogElement);
const form = part("#choose form", HTMLFormElement);
const fault = part("#choose [role=alert]", HTMLElement);

/** @param {string} name */
const field = (name) => /** @type {HTMLInputElement} */ (form.elements.namedItem(name));

part("#choose [value=nyt]", HTMLOptionElement).after(...languageOptions());

/** Show a dialog, and tell with which value it was closed. @param {HTMLDialogElement} node @returns {Promise<string>} */
function closing(node) {
  node.returnValue = "";
  node.showModal();
  return new Promise((resolve) => {
    node.onclose = () => resolve(node.returnValue);
  });
}

/** Whether a new game may replace this one. The player is asked if it is unfinished. @param {Game} game */
export const mayGiveUp = async (game) =>
  !game.underWay || (await closing(part("#give-up", HTMLDialogElement))) === "yes";

/** Whether the player has just said that the finished game belongs to the date that they chose. */
export const movesGame = () => field("move").checked && !field("move").disabled;

/** The player's choice, or null if they think better of it. @param {Game} game @returns {Promise<Setup | null>} */
export async function chooseSetup(game) {
  /** @type {Setup | null} */
  let choice = null;
  showSetup(game);
  form.onsubmit = async (event) => {
    event.preventDefault();
    const made = await checked(game, chosen(game.setup));
    if (typeof made === "string") return fill(fault, made);
    choice = made;
    rememberLanguage(made.game);
    dialog.close("yes");
  };
  return (await closing(dialog)) === "yes" ? choice : null;
}

/** @param {Game} game */
function showSetup({ setup, view, ask, over }) {
  const { game = "nyt", words, length, boards = 1, date = "", hard = false, lang = "" } = setup;
  form.reset();
  fill(fault);
  field("list").value = words ? "file" : (builtIn(game) ?? game.replace("english", "nyt"));
  showWays(game);
  field("letters").value = String(length ?? (words ? "" : 5));
  field("boards").value = String(boards);
  field("date").value = date;
  field("date").max = addDays(today(), 1);
  field("hard").checked = hard;
  form.oninput = () => showWhatApplies(setup, over && view === "solve");
  showWhatApplies(setup, false);
  if (view === "practice") showArchive(ask, field("date"));
  ask({ type: "hello" }).then(({ languages }) => {
    /** @type {{code: string, name: string}[]} */
    const all = [{ code: "", name: "Tell from the words" }, ...(languages ?? [])];
    fill(
      field("lang"),
      ...all.map(({ code, name }) => element("option", { value: code, selected: code === lang }, name)),
    );
  });
}

/** Offer the ways in which a language's games differ. @param {string} tag */
function showWays(tag) {
  const ways = Object.entries(WAYS[builtIn(tag) ?? ""] ?? {});
  fill(
    field("keys"),
    ...ways.map(([value, text]) => element("option", { value, selected: value === tag }, text)),
  );
}

/** @param {Setup} before @param {boolean} finished Whether Solve holds a finished game. */
function showWhatApplies(before, finished) {
  const list = field("list").value;
  part("#any-length", HTMLOptionElement).disabled = list !== "file";
  if (list === "file" && form.dataset.list !== list && !before.words) field("letters").value = "";
  if (list !== "file") field("letters").value ||= "5";
  form.dataset.list = list;
  const language = builtIn(list);
  if (language !== builtIn(field("keys").value)) showWays(list);
  for (const option of part("#choose [name=letters]", HTMLSelectElement).options)
    if (option.value) option.disabled = Boolean(language) && !/^[4-8]$/.test(option.value);
  if (language && !/^[4-8]$/.test(field("letters").value)) field("letters").value = "5";
  field("file").required = list === "file" && !before.words;
  const daily = isDaily(chosen(before)) && list === "nyt";
  const applies = {
    letters: list === "nyt" || list === "file" || language,
    keys: language,
    file: list === "file",
    lang: list === "file",
    date: daily,
    move: finished && daily && isDaily(before) && field("date").value !== (before.date ?? ""),
    hard: field("boards").value === "1",
  };
  for (const [name, shown] of Object.entries(applies)) {
    field(name).disabled = !shown;
    field(name).closest("label")?.toggleAttribute("hidden", !shown);
  }
  part("#archive", HTMLElement).hidden = !daily || document.body.dataset.view !== "practice";
}

/** @param {Setup} before @returns {Setup} */
function chosen(before) {
  const list = field("list").value;
  const [length, boards] = [Number(field("letters").value), Number(field("boards").value)];
  const rest = { boards: boards > 1 ? boards : undefined, hard: boards === 1 && field("hard").checked };
  if (list === "file")
    return {
      ...rest,
      words: before.words,
      lang: field("lang").value || undefined,
      length: length || undefined,
    };
  if (builtIn(list)) return { ...rest, game: field("keys").value, length: length === 5 ? undefined : length };
  if (list !== "nyt") return { ...rest, game: list };
  if (length !== 5) return { ...rest, game: "english", length };
  return { ...rest, game: list, date: (boards === 1 && field("date").value) || undefined };
}

/** The setup with its word file read, or a sentence on why it cannot be played.
 * @param {Game} game @param {Setup} setup @returns {Promise<Setup | string>} */
async function checked({ ask, words: kept }, setup) {
  const { length, boards } = setup;
  if (field("list").value !== "file") return setup;
  const file = field("file").files?.[0];
  const read = file ? await readWordFile(ask, file, setup.lang) : { words: kept, lang: undefined };
  if (typeof read === "string") return read;
  if (!read.words) return "Choose the word file again.";
  const lang = setup.lang ?? read.lang;
  const { error, digest } = await ask({
    type: "practice",
    seed: "",
    words: read.words,
    lang,
    length,
    boards,
  });
  if (error) return sentence(error);
  return (await saveList(digest, read.words)) ?? { ...setup, lang, words: digest };
}
