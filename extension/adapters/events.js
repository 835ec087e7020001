/** The events of a key press and of a click, as a browser would send them. */

// Some games go by the place of a key, so a letter needs the code that it has in its usual layout.
const PLACES = [
  ...[..."QWERTYUIOPASDFGHJKLZXCVBNM"].map((letter) => `Key${letter}`),
  ...["BracketLeft", "BracketRight", "Semicolon", "Quote", "Comma", "Period", "Backquote"],
];
const PUNCTUATION_CODES = [219, 221, 186, 222, 188, 190, 192];
const LAYOUTS = [
  "qwertyuiopasdfghjklzxcvbnm",
  "йцукенгшщзфывапролдячсмитьхъжэбюё",
  "           і               ї є",
  "  קראטוןםפשדגכעיחלךזסבהנמצ  ף תץ",
  " ςερτυθιοπασδφγηξκλζχψωβνμ",
  "                          ü öä",
  "                          å ñ",
];

export const BUBBLING = { bubbles: true, cancelable: true, composed: true };

/** Where a key is on a keyboard: "я" is `{code: "KeyZ", keyCode: 90}`. @param {string} key A letter or "Backspace". */
export function placeOf(key) {
  if (key === "Backspace") return { code: key, keyCode: 8 };
  const place = Math.max(...LAYOUTS.map((layout) => layout.indexOf(key)));
  const code = PLACES[place] ?? "";
  return { code, keyCode: PUNCTUATION_CODES[place - 26] ?? (code.charCodeAt(3) || 0) };
}

/** Press and release a key. `unhandled` does what the browser would, unless the page objects.
 * @param {Element} target @param {string} key @param {() => void} [unhandled] */
export function strike(target, key, unhandled) {
  const { code, keyCode } = placeOf(key);
  /** @param {string} type @param {number} number */
  const send = (type, number, charCode = 0) =>
    target.dispatchEvent(
      new KeyboardEvent(type, { ...BUBBLING, key, code, keyCode: number, which: number, charCode }),
    );
  const character = key.charCodeAt(0);
  if (send("keydown", keyCode) && (key === "Backspace" || send("keypress", character, character)))
    unhandled?.();
  send("keyup", keyCode);
}

/** Press and release the mouse on a button. @param {Element | null | undefined} button */
export function click(button) {
  for (const type of ["pointerdown", "mousedown", "pointerup", "mouseup", "click"])
    button?.dispatchEvent(new PointerEvent(type, { ...BUBBLING, pointerType: "mouse", isPrimary: true }));
}
