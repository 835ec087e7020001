/** The ways in which games take letters. None of them presses Enter. */

/** @import { Way } from "../typing.js" */
/** @import { Keyboard } from "./keyboard.js" */
import { tilesOf } from "../../common/tiles.js";
import { pause } from "../../common/time.js";
import { BUBBLING, click, strike } from "../events.js";
import { eraseKey } from "./keyboard.js";
import { isShown } from "./tree.js";

// A game may miss a key that comes before it has finished with the last one.
const PAUSE_MS = 12;

/**
 * @typedef {object} Controls
 * @property {() => Element} target Where key events start, so that they pass every listener.
 * @property {() => HTMLInputElement[]} inputs The text field, or the current row if its tiles are inputs.
 * @property {() => Keyboard | null} keyboard
 * @property {(text: string) => string} spell
 */

/** Every way to try, the likeliest first. @param {Controls} controls @returns {Way[]} */
export function waysToType({ target, inputs, keyboard, spell }) {
  /** @param {string} key */
  function findKey(key) {
    const board = keyboard();
    if (key === "Backspace") return board && eraseKey(board);
    const keys = [...(board?.keys ?? [])];
    return keys.find(([letter]) => spell(letter) === key)?.[1];
  }

  return [
    paced((key) => (inputs().length ? edit(inputs(), key) : strike(target(), key))),
    paced((key) => (hiddenInput().length ? edit(hiddenInput(), key) : strike(document.body, key))),
    paced((key) => {
      const button = findKey(key);
      if (button) click(button);
      else if (key === "Backspace") strike(target(), key);
      return Boolean(button) || key === "Backspace";
    }),
  ];
}

/** Some games keep the focus in an unseen field, to bring up a phone's keyboard. */
const hiddenInput = () =>
  [document.activeElement]
    .filter((each) => each instanceof HTMLInputElement)
    .filter((input) => input.type === "text" && (!isShown(input) || input.getBoundingClientRect().right < 2));

/** @param {Way} press @returns {Way} */
const paced = (press) => async (key) => {
  await pause(PAUSE_MS);
  return press(key);
};

/** @param {HTMLInputElement[]} inputs @param {string} key */
function edit(inputs, key) {
  const erase = key === "Backspace";
  const values = () => inputs.map(({ value }) => value).join();
  const input =
    (erase ? inputs.findLast(({ value }) => value) : inputs.find(({ value }) => !value)) ?? inputs.at(-1);
  if (!input) return;
  const before = values();
  input.focus();
  strike(input, key, () => {
    if (values() !== before) return;
    input.value = erase ? tilesOf(input.value).slice(0, -1).join("") : input.value + key;
    const inputType = erase ? "deleteContentBackward" : "insertText";
    input.dispatchEvent(new InputEvent("input", { ...BUBBLING, inputType, data: erase ? null : key }));
  });
}
