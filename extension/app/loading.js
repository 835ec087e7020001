/** Getting the solver onto the device: the bar while it loads, Retry if that fails, and saving the page. */

import { button, fill, part } from "../common/dom.js";
import { RUNTIME } from "../engine/runtime.js";

const notice = part("#problem", HTMLElement);

/**
 * The function that shows how the engine's start goes.
 * @param {() => unknown} askAgain Repeats whatever the view needed of the engine.
 */
export function watchLoading(askAgain) {
  function retry() {
    // A saved page can always reload, and its files may have gone from the site with a new version.
    if (navigator.serviceWorker?.controller) return location.reload();
    show({ fraction: ready ? 1 : 0 });
    askAgain();
  }

  /** @param {{fraction: number, problem?: string}} progress */
  function show({ fraction, problem }) {
    ready = fraction >= 1;
    part("#loading progress", HTMLProgressElement).value = fraction;
    part("#loading", HTMLElement).hidden = ready || Boolean(problem);
    if (problem) fill(notice, `${problem} `, button("Retry", retry));
    else fill(notice);
    // Any sooner, the engine's files would be downloaded twice.
    if (ready) keepOffline();
  }

  let ready = false;
  addEventListener("online", () => !ready && notice.hasChildNodes() && retry());
  show({ fraction: RUNTIME ? 0 : 1 });
  return show;
}

/** Keep the built site for use offline. Under the helper there is nothing to gain. */
async function keepOffline() {
  if (!RUNTIME || !navigator.serviceWorker) return;
  // By default, the build.js that tells of a new version could come from the HTTP cache.
  await navigator.serviceWorker.register("sw.js", { updateViaCache: "none" }).catch(console.warn);
  await navigator.serviceWorker.ready;
  part("#offline", HTMLElement).hidden = false;
}
