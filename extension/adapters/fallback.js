/** Two adapters as one, so that a redesign does not leave players without hints. */

/** @import { Page } from "./page.js" */

/**
 * A page that is read by `main` where it can be, and otherwise by `spare`.
 * `spare` is consulted, and watches the page, only while `main` cannot read the board. What `main`
 * knows from elsewhere, such as the date and the word list, still holds then.
 * @param {Page} main @param {Page} spare
 * @returns {Page}
 */
export function withFallback(main, spare) {
  let current = main;
  let lost = true;

  function read() {
    const reading = main.read();
    lost = reading.state === "absent" || reading.state === "unsure";
    const other = lost ? spare.read() : null;
    current = other && other.state !== "absent" ? spare : main;
    return other && current === spare ? other : reading;
  }

  /** @param {() => void} changed */
  function watch(changed) {
    /** @type {(() => void) | undefined} */
    let stopSpare = spare.watch(notify);
    const stopMain = main.watch(notify);

    function notify() {
      changed();
      if (lost) stopSpare ??= spare.watch(notify);
      else {
        stopSpare?.();
        stopSpare = undefined;
      }
    }
    return () => {
      stopMain();
      stopSpare?.();
    };
  }

  return {
    read,
    watch,
    type: (word) => current.type(word),
    words: async (length) => (await main.words(length)) ?? (current === spare ? spare.words(length) : null),
    puzzle: (board) => ({ ...(current === spare && spare.puzzle(board)), ...main.puzzle(board) }),
    layout: () => current.layout(),
    theme: () => current.theme(),
  };
}
