/** @import { SheetContext } from "./index.js" */
import { element } from "../../common/dom.js";

/**
 * The board that a sheet is to show and, in a match, a menu for choosing another.
 * @param {SheetContext} context @param {number[]} boards Those on offer, from 0.
 */
export function chooseBoard({ session, view, chosen }, boards) {
  const shown = boards.includes(chosen.board) ? chosen.board : (boards[0] ?? 0);
  if (!session.board?.boards) return { shown, chooser: null };
  const choices = boards.map((board) =>
    element("option", { value: `${board}`, selected: board === shown }, `Board ${board + 1}`),
  );
  const select = element("select", { "aria-label": "Board", "data-id": "board" }, ...choices);
  select.addEventListener("change", () => {
    chosen.board = Number(select.value);
    view.actions.open(view.sheet);
  });
  return { shown, chooser: element("div", { class: "field" }, select) };
}
