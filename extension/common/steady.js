/**
 * A double click does what one click does. The first click may open, close or move something, so the second
 * is dropped wherever it lands, even on the game's own keys.
 */

const CONTROL = "button, a[href], summary, label";
// In these a double click selects a word.
const TEXT = "textarea, select, code, input:not([type=checkbox])";
// Two presses on a key are two letters, and on a tile two changes of colour.
const COUNTS_EACH_PRESS = ".key, .tile";
const QUICK_MS = 350;
const MOUSE_SLIP_PX = 4;
const FINGER_SLIP_PX = 20;

/** @typedef {{name: unknown, box: DOMRect, x: number, y: number, at: number}} Click */

/**
 * Drop the second click on any control inside an element.
 * @param {Element} within @param {AbortSignal} [signal]
 */
export function steadyClicks(within, signal) {
  /** @type {Click | null} The last click, if it was on one of those controls. */
  let first = null;
  let byFinger = false;
  let dropping = false;

  /** @param {MouseEvent} event */
  function follow(event) {
    if (!event.isTrusted) return;
    if (event.type === "pointerdown") {
      byFinger = /** @type {PointerEvent} */ (event).pointerType !== "mouse";
      dropping = false;
    }
    // Only mousedown has the system's count of clicks.
    if (first && event.type.endsWith("down")) dropping ||= isSecond(event, first, byFinger);
    if (dropping) {
      event.preventDefault();
      event.stopImmediatePropagation();
    }
    if (event.type !== "click") return;
    if (!dropping) first = event.composedPath().includes(within) ? clickOf(event) : null;
    dropping = false;
  }

  function reset() {
    first = null;
    dropping = false;
  }

  const early = { capture: true, signal };
  for (const type of /** @type {const} */ (["pointerdown", "mousedown", "pointerup", "mouseup", "click"]))
    addEventListener(type, follow, early);
  // Whoever has typed in between is not double-clicking.
  addEventListener("keydown", (event) => event.isTrusted && reset(), early);
  addEventListener("beforeinput", (event) => event.isTrusted && reset(), early);
}

/** Whether a press is the second half of a double click. @param {MouseEvent} event @param {Click} first @param {boolean} byFinger */
function isSecond(event, { name, box, x, y, at }, byFinger) {
  const { clientX, clientY } = event;
  const inBox = clientX >= box.left && clientX <= box.right && clientY >= box.top && clientY <= box.bottom;
  const slip = Math.hypot(clientX - x, clientY - y);
  if (!inBox || slip > (byFinger ? FINGER_SLIP_PX : MOUSE_SLIP_PX)) return false;
  const control = controlOf(event);
  const same = control !== null && nameOf(control) === name;
  if (same && control.matches(COUNTS_EACH_PRESS)) return false;
  // Not every browser counts taps, and nobody aims that fast at what has only just come under the pointer.
  const quick = event.timeStamp - at < QUICK_MS;
  return event.detail > 1 || (quick && (byFinger || !same));
}

/** What to remember of a click; null unless it was on a control. @param {MouseEvent} event @returns {Click | null} */
function clickOf(event) {
  const control = controlOf(event);
  const { clientX: x, clientY: y, timeStamp: at } = event;
  if (!control) return null;
  // A click on a dialog itself is on its backdrop, which fills the window.
  const box = (control.matches("dialog") ? document.documentElement : control).getBoundingClientRect();
  return { name: nameOf(control), box, x, y, at };
}

/** The control that an event is on, if any. @param {Event} event */
function controlOf(event) {
  const [target] = event.composedPath();
  if (!(target instanceof Element) || target.closest(TEXT)) return null;
  return target.matches("dialog") ? target : target.closest(CONTROL);
}

/** What stays the same when a control is drawn again. @param {Element} control */
const nameOf = (control) => control.getAttribute("data-at") ?? control.getAttribute("data-id") ?? control;
