/** A game inside a frame gets its panel there, and the page around it then needs none. */

/** @import { Page } from "../adapters/page.js" */

const FOUND = "hintsmith:board-in-frame";

export const isFramed = () => window !== top;

/** In a frame: the page, which tells the top one when a board comes in sight. @param {Page} page */
export function announcing(page) {
  let announced = false;
  return {
    ...page,
    read() {
      const reading = page.read();
      if (!announced && reading.state !== "absent") top?.postMessage(FOUND, "*");
      announced = reading.state !== "absent";
      return reading;
    },
    /** The player has asked again, and so the top page has to hear again. */
    repeat() {
      announced = false;
    },
  };
}

/** In the top page. @param {() => void} found */
export function onBoardInFrame(found) {
  addEventListener("message", ({ data }) => data === FOUND && found());
}
