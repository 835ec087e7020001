/** Fetching past answers, when the player has asked. The wish is stored, so a run goes on after a restart. */

import { daysBefore, today } from "../common/days.js";
import { pause } from "../common/time.js";
import { fetchDays } from "../past/nyt.js";
import { addPastAnswers, fetching, pastAnswers } from "../past/store.js";

const isWanted = async () => (await fetching.load()).value.wanted;

/** Reading the wish each second also keeps the browser from stopping this script. @param {number} seconds */
async function wait(seconds) {
  for (let left = seconds; left > 0; left--) {
    await pause(1000);
    if (!(await isWanted())) return false;
  }
  return true;
}

async function run() {
  const { daily, tried } = (await fetching.load()).value;
  if (daily && tried !== today()) await fetching.save({ wanted: true, tried: today(), fault: "" });
  if (!(await isWanted())) return;
  const known = await pastAnswers();
  const missing = daysBefore(today()).filter((day) => !known[day]);
  const fault = await fetchDays(missing, (day, word) => addPastAnswers({ [day]: word }), wait);
  await fetching.save({ wanted: false, tried: today(), fault });
}

/** Do what is due, one run at a time. */
export const fetchPastAnswers = () => navigator.locks.request("fetching", run);
