/** Setting a word for a friend. The link holds it, so nothing is sent anywhere. */

/** @import { Game } from "./game.js" */
import { button, copyable, element, fill, part } from "../common/dom.js";
import { tilesOf } from "../common/tiles.js";
import { sentence } from "./game.js";
import { queryOf, seal } from "./setup.js";

/** Open the dialog that makes the link. @param {Game} game */
export function challenge({ ask, setup }) {
  const form = part("#friend form", HTMLFormElement);
  const [fault, result] = [part("#friend [role=alert]", HTMLElement), part("#link", HTMLElement)];
  const clear = () => [fault, result].map((node) => fill(node));
  form.reset();
  clear();
  form.oninput = clear;
  form.onsubmit = async (event) => {
    event.preventDefault();
    const answer = part("#friend input", HTMLInputElement).value.trim().toLowerCase();
    const { length } = tilesOf(answer);
    const english = length === 5 ? {} : { game: "english", length };
    const kind = setup.game === "pokemon" ? { game: setup.game } : english;
    const { error } = await ask({ type: "practice", ...kind, answer });
    if (error) return fill(fault, sentence(error));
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
