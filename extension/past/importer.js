/** Importing and exporting files with dates in them: past answers, or a journal. */

/** @import { Child } from "../common/dom.js" */
/** @import { Ask, Reply } from "../link/protocol.js" */
import { button, element, fill } from "../common/dom.js";
import { inOneLine } from "../link/faults.js";
import { askWithFile } from "../link/upload.js";

/** @type {Record<string, string>} */
const FIRST = { dmy: "The day", mdy: "The month", ymd: "The year" };

/**
 * The controls that have the core read a file, and a place to say how that went.
 * @param {Ask} ask @param {string} type The request that reads the file.
 * @param {(reply: Reply) => Promise<unknown>} keep Stores what was read, and says how that went.
 */
export function importer(ask, type, keep) {
  const status = element("div", { role: "status", class: "outcome" });

  /** @param {string} text @param {Child[]} choices */
  const say = (text, ...choices) =>
    fill(
      status,
      element("p", {}, text),
      choices.length > 0 && element("div", { class: "choices" }, ...choices),
    );

  /** @param {File} file @param {object} [told] What the player has answered about it. */
  async function read(file, told) {
    say("Reading…");
    const reply = await askWithFile(ask, { type, ...told }, file);
    const { needs, orders = [], words = [] } = reply.error ?? {};
    const choice = (/** @type {string} */ label, /** @type {object} */ answer) =>
      button(label, () => read(file, { ...told, ...answer }));
    if (needs === "dates") {
      const question = "These dates can be read in more than one way. Which comes first?";
      say(question, ...orders.map((dates) => choice(FIRST[dates] ?? dates, { dates })));
    } else if (reply.error && words.length) {
      const them = words.length > 1 ? "them" : "it";
      say(inOneLine(reply.error), choice(`My game took ${them}`, { accepted: words }));
    } else if (reply.error) say(inOneLine(reply.error));
    else await keep(reply);
  }

  /** Hand the player a file. On an iPhone's home screen a download goes nowhere. @param {File} file @param {string} done */
  async function give(file, done) {
    const shared = { files: [file] };
    if (!Object(navigator).standalone || !navigator.canShare?.(shared)) {
      element("a", { href: URL.createObjectURL(file), download: file.name }).click();
      return say(done);
    }
    try {
      await navigator.share(shared);
      say(done);
    } catch {
      // The player closed the sheet, or the tap was too long ago for Safari to open it.
      say(
        "The file is not saved yet.",
        button("Save or send it", () => give(file, done)),
      );
    }
  }

  const input = element("input", { type: "file", hidden: true });
  input.addEventListener("change", async () => {
    if (input.files?.[0]) await read(input.files[0]);
    input.value = ""; // or the same file could not be chosen again
  });
  return { controls: [button("Import a file", () => input.click()), input], status, say, read, give };
}
