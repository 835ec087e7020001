/** The settings that belong beside the game: the check, and this site's language and words. */

/** @import { Child } from "../dom.js" */
/** @import { WordFile } from "../../settings/options.js" */
/** @import { Context, Sheet } from "./index.js" */
import { NO_WORD_FILE } from "../../settings/options.js";
import { button, element } from "../dom.js";
import { capitals, explain } from "../sentences.js";

// A message holds 4 MiB, and a file grows by a third on its way.
const FILE_BYTES = 2.9 * 2 ** 20;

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

  /** @param {File} file */
  async function read(file) {
    if (file.size > FILE_BYTES) return `${file.name} is past the limit of 2.9 MiB for a site’s word file.`;
    const lang = session.turn?.position.lang ?? (session.site.lang || undefined);
    const { error, accepted, weights, notes } = await session.ask({
      type: "wordfile",
      base64: await base64(file),
      lang,
    });
    if (error) return explain(error).text;
    await use({ name: file.name, words: { accepted, listed: [], weights: weights ?? undefined } }, notes);
    return "";
  }

  const picker = element("input", { type: "file", hidden: true });
  picker.addEventListener("change", async () => {
    const file = picker.files?.[0];
    if (file) problem.textContent = await read(file).catch(() => `${file.name} could not be read.`);
    picker.value = "";
  });
  const { name, words } = session.file;
  const field = words
    ? fieldOf(`${name}, ${words.accepted.length.toLocaleString("en")} words`, "Remove", () =>
        use(NO_WORD_FILE),
      )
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

/** @param {File} file @returns {Promise<string>} */
const base64 = (file) =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.onerror = reject;
    reader.readAsDataURL(file);
  });
