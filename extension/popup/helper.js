/** The helper's state, as the popup and the options page show it. */

import { askBackground } from "../link/relay.js";
import { versionFault } from "../link/versions.js";
import { copyable, element, fill } from "../panel/dom.js";
import { explain } from "../panel/sentences.js";
import { optionsStore } from "../settings/store.js";

let latest = 0;

/** Greet the helper, say how that went, and give its reply. @param {Element} box */
export async function showHelper(box) {
  const mine = ++latest;
  const [hello, { value }] = await Promise.all([askBackground({ type: "hello" }), optionsStore.load()]);
  if (mine !== latest) return hello;
  const stranger = hello.name !== "hintsmith" && { code: "bad_reply" };
  const fault = hello.error || stranger || versionFault(hello.version, chrome.runtime.getManifest().version);
  const { text, command } = fault ? explain(fault) : { text: "The helper is running.", command: "" };
  const details = [hello.version && `Version ${hello.version}`, `Port ${value.port}`].filter(Boolean);
  box.setAttribute("data-state", fault ? "fault" : "running");
  fill(
    box,
    element("p", {}, text),
    command && element("div", { class: "extra" }, ...copyable(command)),
    element("p", { class: "notes" }, details.join(" · ")),
  );
  return hello;
}
