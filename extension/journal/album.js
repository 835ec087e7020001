/** An album of screenshots, imported into the journal picture by picture. */

/** @import { Ask, Fault } from "../link/protocol.js" */
import { button, element, fill } from "../common/dom.js";
import { count } from "../common/numbers.js";
import { inOneLine } from "../link/faults.js";
import { askWithPicture } from "../link/picture.js";
import { PASSING } from "../link/protocol.js";
import { pastAnswers } from "../past/store.js";
import { merge } from "./store.js";

/**
 * Keep the finished game of each picture, and list those that need a look.
 * @param {Ask} ask @param {File[]} files
 * @param {HTMLElement} status Where the progress and the outcome are shown.
 * @param {(file: File) => unknown} [open] Shows a picture's board.
 */
export async function importAlbum(ask, files, status, open) {
  const [line, looks] = [element("p"), element("ul", { class: "looks" })];
  const bar = element("progress", { max: String(files.length), value: "0", "aria-label": "Pictures read" });
  let stopped = false;
  const stop = button("Stop", () => {
    stopped = true;
  });
  fill(status, line, bar, stop, looks);
  const request = { type: "journal_import", history: await pastAnswers() };
  const total = { added: 0, updated: 0, known: 0, undated: 0 };
  let outage = "";
  for (const file of files) {
    if (stopped) break;
    fill(line, `Reading picture ${count(bar.value + 1)} of ${count(files.length)}…`);
    const reply = await askWithPicture((sent) => merge(ask, sent), request, file);
    const { error } = reply;
    if (error && [...PASSING, "no_download"].includes(error.code)) {
      outage = inOneLine(error);
      break;
    }
    bar.value++;
    if (error) looks.append(look(file, error, open));
    else {
      for (const name of /** @type {const} */ (["added", "updated", "known"])) total[name] += reply[name];
      if (reply.added && !reply.games[0]?.date) total.undated++;
    }
  }
  const said = [
    `Added ${count(total.added, "game")}.`,
    total.updated && `${count(total.updated)} corrected.`,
    total.known && `${count(total.known)} known already.`,
    total.undated && `The past answers give no date for ${count(total.undated, "game")}.`,
    bar.value < files.length && `Stopped after ${count(bar.value)} of ${count(files.length, "picture")}.`,
    outage,
    looks.firstChild && `Please look at ${count(looks.childElementCount, "picture")}:`,
  ];
  fill(status, element("p", {}, said.filter(Boolean).join(" ")), looks.firstChild && looks);
}

/** @param {File} file @param {Fault & {note?: string}} error @param {(file: File) => unknown} [open] */
function look(file, error, open) {
  const readable = !["no_board", "bad_picture", "too_large"].includes(error.code);
  return element(
    "li",
    {},
    element("span", {}, element("b", {}, file.name), " ", error.note ?? inOneLine(error)),
    open && readable && button("Open", () => open(file), { "aria-label": `Open ${file.name}` }),
  );
}
