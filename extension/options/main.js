/** The options page. Each field is named after its option, and is saved when it changes. */

/** @import { Read } from "./fields.js" */
import { rememberedSites } from "../background/sites.js";
import { button, element, fill, part } from "../common/dom.js";
import { steadyClicks } from "../common/steady.js";
import { store } from "../common/store.js";
import { askBackground } from "../link/relay.js";
import { pastAnswersView } from "../past/view.js";
import { showHelper } from "../popup/helper.js";
import { BUTTONS, DEFAULT_OPTIONS, KINDS } from "../settings/options.js";
import { optionsStore } from "../settings/store.js";
import { readOpening, readPort } from "./fields.js";
import { showOpening } from "./opening.js";

/** @typedef {HTMLInputElement | HTMLSelectElement} Field */

const TYPING_PAUSE_MS = 500;
// What the helper last offered, for when it is away.
const knownStrategies = store("strategies", { names: /** @type {string[]} */ ([]) });

/** @type {Set<string>} The fields whose text differs from what is stored. */
const unsaved = new Set();
let typingPause = 0;
const form = part("form", HTMLFormElement);
const strategies = part("[name=strategy]", HTMLSelectElement);
const fields = () => /** @type {Field[]} */ ([...form.querySelectorAll("[name]")]);

/** @param {Field} field @returns {field is HTMLInputElement & {type: "checkbox"}} */
const isBox = (field) => field.type === "checkbox";

/** @param {Field} field @returns {Read} */
function read(field) {
  if (field.name === "port") return readPort(field.value);
  if (field.name === "opening") return readOpening(field.value);
  if (field.name === "buttons") return { value: new FormData(form).getAll("buttons") };
  return { value: isBox(field) ? field.checked : field.value };
}

/** @param {Field} field */
async function save(field) {
  const [result, text] = [read(field), field.value];
  const wrong = "problem" in result;
  const alert = document.getElementById(`${field.name}-problem`);
  if (alert) fill(alert, wrong && result.problem);
  field.ariaInvalid = String(wrong);
  const problem = wrong ? undefined : await optionsStore.save({ [field.name]: result.value });
  fill(part("#problem", HTMLElement), problem);
  if (wrong || problem) unsaved.add(field.name);
  else if (text === field.value) unsaved.delete(field.name);
  showSaved();
  if (field.name === "port" && !wrong) greet();
}

function showSaved() {
  const names = new Intl.ListFormat("en").format([...unsaved].map((name) => `the ${name}`));
  fill(part("#saved", HTMLElement), unsaved.size ? `Not saved: ${names}.` : "Saved.");
}

/** An opening is saved at a pause in typing. Half a port would have the extension call on a stranger. @param {Field} field */
function typed(field) {
  if (field.type !== "text") return;
  unsaved.add(field.name);
  showSaved();
  if (field.name !== "opening") return;
  clearTimeout(typingPause);
  typingPause = setTimeout(() => "value" in read(field) && save(field), TYPING_PAUSE_MS);
}

async function showOptions() {
  const { value: options, problem } = await optionsStore.load();
  fill(part("#problem", HTMLElement), problem);
  offerStrategies([options.strategy]);
  for (const field of fields()) {
    const value = options[/** @type {keyof typeof options} */ (field.name)];
    const editing = field.type === "text" && (field === document.activeElement || unsaved.has(field.name));
    if (isBox(field))
      field.checked = value === true || (Array.isArray(value) && value.some((kind) => kind === field.value));
    else if (!editing) field.value = [value].flat().join(" ");
  }
  form.hidden = false;
  showOpening(part("#opening-notes", HTMLElement), options);
}

/** @param {unknown[]} names */
function offerStrategies(names) {
  const offered = Array.from(strategies.options, ({ value }) => value);
  for (const name of new Set([DEFAULT_OPTIONS.strategy, ...names.map(String)])) {
    if (!offered.includes(name)) strategies.add(new Option(name));
  }
}

async function greet() {
  const hello = await showHelper(part("#helper", HTMLElement));
  if (Array.isArray(hello.strategies)) await knownStrategies.save({ names: hello.strategies });
  const { names } = (await knownStrategies.load()).value;
  offerStrategies(names);
  const note = names.length ? "The others are there to compare" : "Start the helper to see the others";
  fill(part("#strategy-note", HTMLElement), note);
}

async function showSites() {
  const items = (await rememberedSites()).map((pattern) => {
    const site = pattern.slice(0, -"/*".length);
    const forget = () => chrome.permissions.remove({ origins: [pattern] });
    return element(
      "li",
      {},
      element("span", {}, site),
      button("Forget", forget, { "aria-label": `Forget ${site}` }),
    );
  });
  fill(part("#sites", HTMLElement), ...items);
}

for (const kind of KINDS) {
  const { name, purpose } = BUTTONS[kind];
  const box = element("input", { type: "checkbox", name: "buttons", value: kind });
  const text = element("span", {}, `${name} `, element("small", {}, purpose));
  part("#buttons", HTMLElement).append(element("label", {}, box, text));
}
part("#past", HTMLElement).append(pastAnswersView({ ask: askBackground, canFetch: true }));
form.addEventListener("change", ({ target }) => save(/** @type {Field} */ (target)));
form.addEventListener("input", ({ target }) => typed(/** @type {Field} */ (target)));
// Text that is typed and then put back causes no `change`.
form.addEventListener("focusout", ({ target }) => {
  const field = /** @type {Field} */ (target);
  if (unsaved.has(field.name)) save(field);
});
form.addEventListener("submit", (event) => event.preventDefault());
addEventListener("focus", () => Promise.all([greet(), showOptions()]));
optionsStore.watch(showOptions);
chrome.permissions.onAdded.addListener(showSites);
chrome.permissions.onRemoved.addListener(showSites);
await Promise.all([showOptions(), showSites(), greet()]);
steadyClicks(document.body);
