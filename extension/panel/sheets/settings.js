/** The settings that belong beside the game: a few options, and this site's language and words. */

/** @import { Child } from "../../common/dom.js" */
/** @import { Context, Sheet } from "./index.js" */
import { button, element } from "../../common/dom.js";
import { count } from "../../common/numbers.js";
import { capitals } from "../../common/tiles.js";
import { readWordFile } from "../../link/wordfile.js";
import { NO_WORD_FILE } from "../../settings/options.js";

/** @type {Sheet} */
export async function settingsSheet(context) {
  const { session, openOptions } = context;
  const ofSite = session.page.own ? [] : [await languageField(context), ...wordFileField(context)];
  return [
    switchFor(context, "everyday", "Everyday words only"),
    switchFor(context, "check", "Check my guess before Enter"),
    switchFor(context, "guard", "Ask before giving the answer away"),
    ...ofSite,
    refusedWords(context),
    openOptions && button("All options", openOptions, { class: "link" }),
  ];
}

/** @param {Context} context @param {"everyday" | "check" | "guard"} name @param {string} label */
function switchFor({ session }, name, label) {
  const box = element("input", { type: "checkbox", checked: session.options[name], "data-id": name });
  box.addEventListener("change", () => session.kept.options.save({ [name]: box.checked }));
  return element("label", {}, box, label);
}

/** @param {Context} context */
async function languageField({ session }) {
  const { languages } = await session.ask({ type: "hello" });
  const { lang } = session.site;
  const choices = [
    { code: "", name: "Automatic" },
    ...(languages ?? (lang ? [{ code: lang, name: lang }] : [])),
  ].map(({ code, name }) =>
    element("option", { value: String(code), selected: code === lang }, String(name)),
  );
  const select = element("select", { "data-id": "lang" }, ...choices);
  select.addEventListener("change", () => session.kept.site.save({ lang: select.value }));
  return element("label", {}, "This site’s language", select);
}

/** @param {Context} context @returns {Child[]} */
function wordFileField({ session, voice }) {
  const problem = element("p", { role: "alert" });
  const picker = element("input", { type: "file", hidden: true });
  picker.addEventListener("change", async () => {
    const file = picker.files?.[0];
    if (!file) return;
    const lang = session.site.lang || session.turn?.position.lang;
    const read = await readWordFile(session.ask, file, lang);
    picker.value = "";
    if (typeof read === "string") return problem.replaceChildren(read);
    session.kept.file.save({ name: file.name, words: read.words });
    if (read.notes.length) voice.say({ text: `Read ${file.name}.`, notes: read.notes });
  });
  const { name, words } = session.file;
  const field = words
    ? fieldOf(`${name}, ${count(words.accepted.length, "word")}`, "Remove", () =>
        session.kept.file.save(NO_WORD_FILE),
      )
    : fieldOf("Your own word file", "Choose…", () => picker.click());
  return [field, picker, problem];
}

/** @param {Context} context */
function refusedWords({ session }) {
  const { rejected, lang } = session.site;
  const forget = () => session.kept.site.save({ rejected: [] });
  return rejected.length > 0 && fieldOf(`Refused: ${capitals(rejected.join(", "), lang)}`, "Forget", forget);
}

/** @param {string} text @param {string} action @param {() => unknown} act */
const fieldOf = (text, action, act) =>
  element("div", { class: "field" }, element("span", {}, text), button(action, act));
