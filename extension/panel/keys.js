/** Sharing the keyboard with a game that listens to every key. */

/** @import { Kind } from "../settings/options.js" */
/** @import { View } from "./view.js" */
import { KINDS } from "../settings/options.js";

/**
 * Keep the panel's keys from the game, and the game's from the panel.
 * @param {View} view
 * @param {(kind: Kind | undefined) => boolean} shortcut Gets no kind for Alt+Shift+0; false lets the key pass.
 * @param {AbortSignal} signal
 */
export function shareKeyboard(view, shortcut, signal) {
  // The Enter that pressed our button may still be down when the focus is back in the game.
  let ourEnter = false;

  /** @param {KeyboardEvent} event */
  function down(event) {
    const focused = view.root.activeElement;
    const digit = event.altKey && event.shiftKey && !event.ctrlKey && /^Digit[0-5]$/.test(event.code);
    if (digit && (event.repeat || shortcut(KINDS[Number(event.code.at(-1)) - 1]))) return swallow(event);
    if (event.key === "Enter") {
      if (event.repeat && ourEnter) return swallow(event);
      // A box or a menu has no use for Enter, which is meant for the guess.
      if (!view.modal && focused?.matches("[type=checkbox], select")) view.releaseFocus();
      ourEnter = view.root.activeElement !== null;
      if (!ourEnter) return;
    }
    if (event.key === "Escape" && view.sheet) {
      view.actions.open(null);
      return swallow(event);
    }
    if (view.modal) return event.stopImmediatePropagation();
    if (!focused) return;
    const playing = /^(\p{L}|Backspace)$/u.test(event.key) && !event.ctrlKey && !event.metaKey;
    // A menu would take the letters of a guess for the start of a choice.
    if (playing && !focused.matches("input[type=text]")) return view.releaseFocus();
    if (event.key === "Escape") view.releaseFocus();
    event.stopImmediatePropagation();
  }

  /** @param {KeyboardEvent} event */
  function other(event) {
    if (event.key === "Enter" ? ourEnter : view.root.activeElement) event.stopImmediatePropagation();
  }

  const first = { capture: true, signal };
  addEventListener("keydown", (event) => event.isTrusted && down(event), first);
  addEventListener("keypress", (event) => event.isTrusted && other(event), first);
  addEventListener("keyup", (event) => event.isTrusted && other(event), first);
}

/** @param {Event} event */
function swallow(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}
