/** Whether a full row has been played, is only typed, or is half turned over. */

/** @import { Colour } from "./colour.js" */
/** @import { Tile } from "./tile.js" */
import { alike, familyOf, isNeutral } from "./colour.js";
import { distinct } from "./palette.js";

/**
 * @typedef {object} Evidence
 * @property {Tile[]} earlier The tiles of the rows before it.
 * @property {boolean} followed Whether the player has gone on from it.
 * @property {boolean} unsent Whether it was seen being typed, and Enter has not been pressed since.
 * @property {() => boolean} keysMarked Whether the keyboard shows its letters as tried.
 * @property {Colour[]} typed The fill of typed tiles, if that is known.
 * @property {Colour[]} blanks The fills of empty tiles.
 * @property {"fill" | "edge" | "ink"} channel The part of a tile that takes the colour.
 * @property {number} still For how many milliseconds no tile has changed.
 */

/** @typedef {"played" | "typed" | "turning" | "doubtful"} Progress */

// How long a board must be still: between two tiles of a reveal, and before we give up waiting.
const BETWEEN_TILES_MS = 800;
export const PATIENCE_MS = 1600;

/** How far a line has got towards being played. @param {Tile[]} line @param {Evidence} evidence @returns {Progress} */
export function progressOf(line, evidence) {
  const { channel, unsent, followed } = evidence;
  const alikeInName = new Set(line.map(({ named }) => named)).size === 1;
  if (unsent && !followed && alikeInName && line.every((tile) => isPlain(tile, evidence))) return "typed";
  if (line.every(({ named }) => named)) return "played";
  if (!unsent && new Set(line.map(({ picture }) => picture)).size > 1) return "doubtful";
  const isMarked = (/** @type {Tile} */ tile) =>
    isMarkColour(tile[channel]) && !(channel === "fill" ? isPlain(tile, evidence) : unsent);
  const marked = line.some((tile) => tile.named || isMarked(tile));
  // The tile with the cursor may stand out in a row that is only typed.
  const mayHaveCursor = !followed && (unsent || line.some(({ input }) => input?.matches(":focus")));
  const mixed = distinct(line.map((tile) => tile[channel])).length > 1 && !mayHaveCursor;
  return marked || mixed ? ofColouredRow(line, evidence) : ofGreyRow(line, evidence);
}

/** A tile that looks unplayed may be yet to turn, or be how this game shows an absent letter.
 * @param {Tile[]} line @param {Evidence} evidence @returns {Progress} */
function ofColouredRow(line, evidence) {
  const { channel, typed, blanks, still, followed } = evidence;
  const unnamed = line.filter(({ named }) => !named);
  const isBare = (/** @type {Tile} */ { fill }) => [...typed, ...blanks].some((each) => alike(each, fill));
  const isNew = (/** @type {Tile} */ tile) => isNeutral(tile[channel]) && !isFamiliar(tile, evidence);
  let wait = 0;
  if (channel === "fill" && unnamed.some(isBare)) wait = PATIENCE_MS;
  else if ((channel !== "fill" || !typed.length) && unnamed.some(isNew)) wait = BETWEEN_TILES_MS;
  return still < wait && !(followed && typed.length) ? "turning" : "played";
}

/** A row of absent letters is all of one colour, and so is a typed one.
 * @param {Tile[]} line @param {Evidence} evidence @returns {Progress} */
function ofGreyRow(line, evidence) {
  const { earlier, followed, unsent, keysMarked, typed, channel, still } = evidence;
  const plain = channel !== "fill" || line.some((tile) => isPlain(tile, evidence));
  const familiar = line.every((tile) => isFamiliar(tile, evidence));
  const grey = line.every(({ fill }) => isNeutral(fill));
  // Only a game that plays a row as soon as it is full can have played an unsent one.
  if (unsent && !followed && (plain || !typed.length)) return "typed";
  if ((familiar && !plain) || keysMarked()) return "played";
  if (followed) return plain && !familiar ? "doubtful" : "played";
  if (plain) return familiar ? "doubtful" : "typed";
  if (earlier.some(({ fill }) => familyOf(fill) === "grey")) return "typed";
  // A game may also turn a word red to refuse it, or pale while it checks.
  if (unsent) return grey ? "doubtful" : "typed";
  if (!typed.length || !grey) return "doubtful";
  return still < BETWEEN_TILES_MS ? "turning" : "played";
}

/** Whether a tile has the fill of one that is not played. @param {Tile} tile @param {Pick<Evidence, "typed" | "blanks">} looks */
export const isPlain = ({ fill }, { typed, blanks }) =>
  (typed.length ? typed : blanks).some((each) => alike(each, fill));

/** @param {Tile} tile @param {Evidence} evidence */
const isFamiliar = ({ fill, edge, ink }, { earlier }) =>
  earlier.some((other) => alike(fill, other.fill) && alike(edge, other.edge) && alike(ink, other.ink));

/** @param {Colour} colour */
export const isMarkColour = (colour) => ["green", "yellow", "orange"].includes(familyOf(colour));
