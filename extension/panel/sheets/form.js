import { element } from "../../common/dom.js";
import { lowerCase } from "../../common/tiles.js";

/**
 * A field for one word.
 * @param {{label: string, placeholder: string, action: string, lang?: string}} wording
 * @param {(word: string) => string | Promise<string>} use Gives what is wrong with the word, if anything.
 */
export function wordForm({ label, placeholder, action, lang }, use) {
  const input = element("input", {
    type: "text",
    "aria-label": label,
    placeholder,
    autocomplete: "off",
    spellcheck: "false",
    "data-id": "word",
  });
  const problem = element("p", { role: "alert" });
  const submit = async (/** @type {Event} */ event) => {
    event.preventDefault();
    problem.textContent = await use(lowerCase(input.value.trim(), lang));
  };
  return element("form", { submit }, input, element("button", {}, action), problem);
}
