/** Setting a word for a friend. The link holds it, so nothing is sent anywhere. */

/** @import { Game } from "./game.js" */
import { button, copyable, element, fill, part } from "../common/dom.js";
import { sentence } from "./game.js";
import { showLanguage } from "./language.js";
import { queryOf, seal } from "./setup.js";

/** Open the dialog that makes the link. @param {Game} game */
export function challenge({ ask, setup }) {
  const form = part("#friend form", HTMLFormElement);
  const [fault, result] = [part("#friend [role=alert]", HTMLElement), part("#link", HTMLElement)];
  const clear = () => [fault, result].map((node) => fill(node));
  const language = part("#friend select", HTMLSelectElement);
  form.reset();
  showLanguage(language, setup.lang ?? setup.game ?? "");
  language.closest("label")?.toggleAttribute("hidden", setup.game === "pokemon");
  clear();
  form.oninput = clear;
  form.onsubmit = async (event) => {
    event.preventDefault();
    const answer = part("#friend input", HTMLInputElement).value.trim().toLowerCase();
    const game = setup.game === "pokemon" ? setup.game : language.value || undefined;
    // The referee counts the letters, as Ä may be typed as AE.
    const { error, length } = await ask({ type: "practice", game, answer });
    if (error) return fill(fault, sentence(error));
    const kind = length === 5 ? { game } : { game: game ?? "english", length };
    const url = new URL(`?${queryOf({ ...kind, hard: setup.hard, friend: seal(answer) })}`, location.href)
      .href;
    const share = () => navigator.share({ text: "Can you find my word?", url }).catch(() => {});
    const local = ["127.0.0.1", "localhost"].includes(location.hostname);
    fill(
      result,
      element("div", { class: "copyable" }, ...copyable(url), "share" in navigator && button("Share", share)),
      local &&
        element("p", { class: "aside" }, "This address works only on a computer that serves the page."),
    );
  };
  part("#friend", HTMLDialogElement).showModal();
}
