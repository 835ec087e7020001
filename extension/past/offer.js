/** The panel offers the past answers once, on a daily puzzle. */

import { fetching } from "./store.js";

/**
 * Put the question, unless the player has seen it before.
 * @param {Pick<ReturnType<typeof import("../panel/panel.js").mountPanel>, "offer">} panel
 * @param {() => unknown} showProgress
 */
export async function offerPastAnswers(panel, showProgress) {
  const { offered, wanted, tried } = (await fetching.load()).value;
  if (offered || wanted || tried) return;
  panel.offer({
    text: "Hints are sharper when they know the words already used. Fetch the earlier days from the NYT, and keep them up to date?",
    accept: ["Fetch them", () => fetching.save({ wanted: true, daily: true }).then(showProgress)],
    seen: () => fetching.save({ offered: true }),
  });
}
