/** Sharing a review: the game's grid and our line, which hold no word, and if wanted a link, which does. */

/** @import { Theme } from "../../adapters/page.js" */
import { button, element, fill } from "../../common/dom.js";

/** A grid in the squares that the game itself would use. @param {string} grid @param {Theme} theme */
export function inSquaresOf(grid, { dark, contrast }) {
  return grid
    .replace(/[🟩🟧]/gu, contrast ? "🟧" : "🟩")
    .replace(/[🟨🟦]/gu, contrast ? "🟦" : "🟨")
    .replace(/[⬛⬜]/gu, dark ? "⬛" : "⬜");
}

/** The theme that a pasted grid was made in. Some chats spell the squares out. @param {string} grid @returns {Theme} */
export const themeOfGrid = (grid) => ({
  dark: !/⬜|white_large_square/u.test(grid),
  contrast: /[🟧🟦]|(orange|blue)_square/u.test(grid),
});

/**
 * The buttons that share, and a line for the choice of a link and for how it went.
 * @param {() => string} grid @param {string} [link] An address that opens the review.
 */
export function sharing(grid, link) {
  const linked = element("input", { type: "checkbox" });
  const outcome = element("div", { class: "outcome-of-share", "aria-live": "polite" });
  const text = () => (linked.checked ? `${grid()}\n${link}` : grid());
  const hasSheet = "share" in navigator;

  async function copy() {
    try {
      await navigator.clipboard.writeText(text());
      fill(outcome, "Copied. Paste it anywhere.");
    } catch {
      fill(outcome, "Select this and copy it:", element("code", {}, text()));
    }
  }

  async function share() {
    fill(outcome);
    try {
      await navigator.share({ text: text() });
    } catch (error) {
      // A player who closes the sheet wants nothing more. A page may also forbid the sheet.
      if (/** @type {Error} */ (error).name !== "AbortError") await copy();
    }
  }

  linked.addEventListener("change", () => fill(outcome, linked.checked && aboutLink(String(link))));
  return element(
    "div",
    { class: "share" },
    button("Share", hasSheet ? share : copy, { class: "primary" }),
    element(
      "div",
      { class: "share-choices" },
      link && element("label", { class: "notes" }, linked, "Share a link to this review too"),
      hasSheet && button("Copy instead", copy, { class: "link" }),
    ),
    outcome,
  );
}

/** @param {string} link */
const aboutLink = (link) =>
  ["127.0.0.1", "localhost"].includes(new URL(link).hostname)
    ? "This address works only on a computer that serves the page."
    : "The link warns before it shows your words.";
