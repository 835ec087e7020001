/** What follows from a finished board: its game in the journal, and its day's answer. Both go if it changes. */

/** @import { Ask, Fault } from "../link/protocol.js" */
/** @import { Position } from "../panel/questions.js" */
/** @import { Entry } from "./store.js" */
import { isAnswer } from "../past/nyt.js";
import { answersBeside, setWonAnswer } from "../past/store.js";
import { puzzleStore } from "../settings/store.js";
import { journalSettings, merge, readGame, unmerge } from "./store.js";

/**
 * @typedef {object} Ending
 * @property {Position} position
 * @property {number[]} hints The rows that had help, from 1.
 * @property {Ask} ask It adds the position and the words to a question.
 * @property {boolean} [practice]
 * @property {boolean} [byHand] Its colours were tapped in, and so may yet be taken back.
 */

/** What a puzzle's last ending did, and what it took the place of. */
const NOTHING = {
  /** Its date and rows. */
  ending: "",
  /** Its mode and hints. Empty while the game is being stored, as the page may close before that is done. */
  manner: "",
  /** Its game's, unless the journal was off. */
  id: "",
  byHand: false,
  displaced: /** @type {Entry[]} */ ([]),
  displacedAnswer: "",
};

/** @typedef {{kept?: boolean, error?: Fault}} Outcome Whether the game is in the journal, or why it was refused. */

/** @type {Promise<unknown>} */
let queue = Promise.resolve();

/**
 * Make the journal and the past answers agree with a puzzle's board. It may be called any number of times.
 * @param {string} id The puzzle's.
 * @param {() => Promise<Ending | null>} read Gives the board as it then stands; null if it is not finished.
 * @returns {Promise<Outcome>}
 */
export function settle(id, read) {
  const task = async () => follow(id, await read());
  // Two tabs may show one puzzle. Plain HTTP has no locks.
  const outcome = queue
    .then(() => navigator.locks?.request(`hintsmith puzzle ${id}`, task) ?? task())
    .catch(({ message }) => ({ error: { code: "not_saved", message: `It could not be saved: ${message}` } }));
  queue = outcome;
  return outcome;
}

/** @param {string} id @param {Ending | null} now @returns {Promise<Outcome>} */
async function follow(id, now) {
  const puzzle = puzzleStore(id, { kept: /** @type {Partial<typeof NOTHING>} */ ({}) });
  const [settings, { value }] = await Promise.all([journalSettings.load(), puzzle.load()]);
  const { on } = settings.value;
  const ending = now ? [now.position.date, ...now.position.rows].join() : "";
  const manner = JSON.stringify([now?.position.hard, now?.hints]);
  const before = { ...NOTHING, manner, byHand: id.startsWith("solve:"), ...value.kept };

  if (ending === before.ending && before.manner && (before.id || !on || !now)) {
    // A game that the player deleted stays deleted.
    const kept = Boolean(await readGame(before.id));
    if (!kept || manner === before.manner) return { kept };
  }
  if (before.ending && before.byHand) {
    await takeBack(before);
    await puzzle.save({ kept: {} });
  }
  if (!now) return {};

  const { position, hints, practice, byHand = false } = now;
  // A day's answer that came from an earlier win is only the player's word, which this one corrects.
  const history = position.date ? await answersBeside(position.date) : undefined;
  const request = { type: "journal_add", hints, practice, history };
  let kept = { ...NOTHING, ending, byHand };
  /** @param {Partial<typeof NOTHING>} change */
  function note(change) {
    kept = { ...kept, ...change };
    return puzzle.save({ kept });
  }
  const reply = await (on
    ? merge(now.ask, request, (id, displaced) => note({ id, displaced }))
    : now.ask(request));
  if (reply.error) return { error: reply.error };
  const [word, pattern] = position.rows.at(-1) ?? [];
  const day = position.game === "nyt" && !practice && position.date;
  const displacedAnswer = day && pattern === "GGGGG" && isAnswer(word) ? await setWonAnswer(day, word) : "";
  await note({ manner, displacedAnswer });
  return { kept: on };
}

/** @param {typeof NOTHING} kept */
async function takeBack({ ending, id, displaced, displacedAnswer }) {
  const [day, ...rows] = ending.split(",");
  if (day && rows.at(-1) === "GGGGG") await setWonAnswer(day, displacedAnswer, rows.at(-2));
  await unmerge(id, displaced);
}
