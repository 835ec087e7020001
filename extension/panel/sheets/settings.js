/** The settings that belong beside the game: the check, and this site's language and words. */

/** @import { Child } from "../dom.js" */
/** @import { WordFile } from "../../settings/options.js" */
/** @import { Context, Sheet } from "./index.js" */
import { NO_WORD_FILE } from "../../settings/options.js";
import { button, element } from "../dom.js";
import { count } from "../numbers.js";
import { capitals } from "../sentences.js";
import { readWordFile } from "../wordfile.js";

/** @type {Sheet} */
export async function settingsSheet(context) {
  const { session, refresh } = context;
  const { keeper } = session;
  const check = element("input", { type: "checkbox", checked: session.options.check, "data-id": "check" });
  check.addEventListener("change", () => {
    session.options = { ...session.options, check: check.checked };
    keeper?.saveOptions({ check: check.checked });
    refresh();
  });
  return [
    element("label", {}, check, "Check my guess before Enter"),
    ...(keeper ? [await languageField(context), ...wordFileField(context)] : []),
    refusedWords(context),
    keeper && button("All options", keeper.openOptions, { class: "link" }),
  ];
}

/** @param {Context} context */
async function languageField({ session, refresh }) {
  const { lang } = session.site;
  const { languages = lang ? [{ code: lang, name: lang }] : [] } = await session.ask({ type: "hello" });
  const choices = [{ code: "", name: "Automatic" }, ...languages].map(({ code, name }) =>
    element("option", { value: String(code), selected: code === lang }, String(name)),
  );
  const select = element("select", { "data-id": "lang" }, ...choices);
  select.addEventListener("change", () => {
    session.remember({ lang: select.value });
    refresh();
  });
  return element("label", {}, "This site’s language", select);
}

/** @param {Context} context @returns {Child[]} */
function wordFileField({ session, view, refresh }) {
  const problem = element("p", { role: "alert" });

  /** @param {WordFile} file @param {string[]} [notes] */
  async function use(file, notes = []) {
    const unsaved = await session.keeper?.saveFile(file);
    session.file = file;
    session.invalidate();
    refresh();
    if (unsaved || notes.length) view.say({ text: unsaved ?? `Read ${file.name}.`, notes });
  }

  const picker = element("input", { type: "file", hidden: true });
  picker.addEventListener("change", async () => {
    const file = picker.files?.[0];
    if (!file) return;
    const lang = session.site.lang || session.turn?.position.lang;
    const read = await readWordFile(session.ask, file, lang);
    picker.value = "";
    if (typeof read === "string") problem.textContent = read;
    else await use({ name: file.name, words: read.words }, read.notes);
  });
  const { name, words } = session.file;
  const field = words
    ? fieldOf(`${name}, ${count(words.accepted.length, "word")}`, "Remove", () => use(NO_WORD_FILE))
    : fieldOf("Your own word file", "Choose…", () => picker.click());
  return [field, picker, problem];
}

/** @param {Context} context */
function refusedWords({ session, refresh }) {
  const { rejected } = session.site;
  const forget = () => {
    session.remember({ rejected: [] });
    refresh();
  };
  return (
    rejected.length > 0 &&
    fieldOf(`Refused: ${capitals(rejected.join(", "), session.site.lang)}`, "Forget", forget)
  );
}

/** @param {string} text @param {string} action @param {() => unknown} act */
const fieldOf = (text, action, act) =>
  element("div", { class: "field" }, element("span", {}, text), button(action, act));
