/** Who is answering, as the popup and the options page show it. */

/** @import { Reply } from "../link/protocol.js" */
import { copyable, element, fill } from "../common/dom.js";
import { RUNTIME } from "../engine/runtime.js";
import { explain } from "../link/faults.js";
import { askBackground } from "../link/relay.js";
import { versionFault } from "../link/versions.js";
import { optionsStore } from "../settings/store.js";

let latest = 0;

/** @param {Reply} hello @returns {{text: string, command?: string, fault?: boolean}} */
function stateOf(hello) {
  const error = hello.error ?? (hello.name !== "hintsmith" && { code: "bad_reply" });
  if (error) return { ...explain(error), fault: true };
  if (hello.engine)
    return { text: "The built-in engine is answering. There is nothing to install or start." };
  const mismatch = versionFault(hello.version, chrome.runtime.getManifest().version);
  if (!mismatch) return { text: "The helper is running." };
  const { text, command } = explain(mismatch);
  const standIn = RUNTIME ? " Meanwhile the built-in engine answers whatever the helper cannot." : "";
  return { text: text + standIn, command, fault: true };
}

/** Greet the helper or the engine, say how that went, and give its reply. @param {Element} box */
export async function showHelper(box) {
  const mine = ++latest;
  const [hello, { value }] = await Promise.all([askBackground({ type: "hello" }), optionsStore.load()]);
  if (mine !== latest) return hello;
  const { text, command, fault } = stateOf(hello);
  const details = [hello.version && `Version ${hello.version}`, `Helper’s port ${value.port}`].filter(
    Boolean,
  );
  box.setAttribute("data-state", fault ? "fault" : "running");
  fill(
    box,
    element("p", {}, text),
    command && element("div", { class: "extra" }, ...copyable(command)),
    element("p", { class: "notes" }, details.join(" · ")),
  );
  return hello;
}
