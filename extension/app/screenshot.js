/** Screenshots on our page: chosen, pasted, dropped or shared, and then shown as a board or a review. */

/** @import { Ask } from "../link/protocol.js" */
import { fill, part } from "../common/dom.js";
import { builtIn } from "../common/languages.js";
import { importAlbum } from "../journal/album.js";
import { askWithPicture, isPicture } from "../link/picture.js";
import { pastAnswers } from "../past/store.js";
import { go, showReading } from "./entry.js";
import { sentence } from "./game.js";
import { Solve } from "./solve.js";

const input = part("#pictures", HTMLInputElement);
const [dialog, outcome] = [part("#picture", HTMLDialogElement), part("#picture [role=status]", HTMLElement)];
let latest = 0;

/** Take pictures by every way that the browser offers. @param {Ask} ask */
export function takePictures(ask) {
  /** @param {File[]} files */
  function take(files) {
    if (files.length > 1) showAlbum(ask, files);
    else if (files[0]) showPicture(ask, files[0]);
  }

  for (const chooser of document.querySelectorAll("[data-screenshot]"))
    chooser.addEventListener("click", () => input.click());
  input.addEventListener("change", () => {
    take([...(input.files ?? [])]);
    input.value = ""; // or the same picture could not be chosen again
  });
  addEventListener("paste", (event) => {
    const { files = [], types = [] } = event.clipboardData ?? {};
    // A spreadsheet's cells come as a picture too, but in a text box they are meant as text.
    const typing = event.composedPath()[0] instanceof HTMLTextAreaElement && types.includes("text/plain");
    const pictures = [...files].filter(isPicture);
    if (typing || !pictures.length) return;
    event.preventDefault();
    take(pictures);
  });
  addEventListener("dragover", (event) => carriesFiles(event) && event.preventDefault());
  addEventListener("drop", (event) => {
    if (!carriesFiles(event)) return;
    event.preventDefault();
    take([...(event.dataTransfer?.files ?? [])]);
  });
  sharedPictures().then(take);
}

/** Whether files are dragged, and not onto a field that takes them itself. @param {DragEvent} event */
const carriesFiles = ({ dataTransfer, target }) =>
  dataTransfer?.types.includes("Files") && !(target instanceof HTMLInputElement && target.type === "file");

/** The pictures that sw.js has kept from the system's Share. Each is taken once. */
async function sharedPictures() {
  const name = `hintsmith shared ${new URL(".", location.href)}`;
  if (!(await globalThis.caches?.has(name).catch(() => false))) return [];
  const [kept] = await (await caches.open(name)).matchAll();
  const files = (await kept?.formData())?.getAll("pictures") ?? [];
  await caches.delete(name);
  return files.filter((file) => file instanceof File);
}

/** @param {string} text */
function say(text) {
  fill(outcome, text);
  if (!dialog.open) dialog.showModal();
}

/** The fields that say how to read the letters: Review's language, or Solve's language or word file. @param {Ask} ask */
async function chosenLists(ask) {
  const inReview = document.body.dataset.view === "review";
  const { setup, words } = await Solve.current(ask, AbortSignal.abort());
  const game = inReview ? part("#review-view [name=game]", HTMLSelectElement).value : setup.game;
  if (builtIn(game)) return { game };
  return words && !inReview ? { words, lang: setup.lang } : {};
}

/** @param {Ask} ask @param {File} file */
async function showPicture(ask, file) {
  const mine = ++latest;
  say("Reading the board…");
  const lists = await chosenLists(ask);
  const seen = await askWithPicture(ask, { type: "read", ...lists, history: await pastAnswers() }, file);
  // Closing the dialog gives the picture up.
  if (mine !== latest || !dialog.open) return;
  if (seen.error) return say(sentence(seen.error));
  if (!seen.rows.length && !seen.typed) return say("The board in this picture is still empty.");
  dialog.close();
  const problem = await showReading(ask, /** @type {import("./entry.js").Seen} */ (seen), lists);
  if (problem) say(problem);
}

/** An album's outcome stays under Journal, so that its pictures can be opened one by one. @param {Ask} ask @param {File[]} files */
function showAlbum(ask, files) {
  const album = part("#album", HTMLElement);
  album.hidden = false;
  go("journal");
  importAlbum(ask, files, album, (file) => showPicture(ask, file));
}
