/**
 * What the panel knows of a game page. Each adapter in this folder returns a `Page`.
 * No adapter reads the answer or submits a guess.
 */

/**
 * A guess as the page shows it, and its pattern: one of G, Y, B for each letter. Where a game takes
 * short guesses, both are shorter than the row. In a match there is a pattern for each board, in reading
 * order: null for one that was solved earlier, and "?" for one that has not opened yet.
 * @typedef {[guess: string, pattern: string | (string | null)[]]} Row
 */

/**
 * @typedef {object} Board
 * @property {Row[]} rows The fully revealed rows, from the top.
 * @property {string} typed The letters in the first row that is not revealed.
 * @property {number} length Tiles in a row, 3 to 11.
 * @property {number} turns Rows in all.
 * @property {number} [boards] 2 to 32 in a match, whose boards share all the above.
 */

/**
 * What a page shows now. The panel gives hints only from a board that is `ready`.
 *
 * - `absent`: no board in sight, as on a landing screen.
 * - `unsure`: something like a board that cannot be read with confidence. `why` is a sentence for
 *   the player, and `board` a best attempt for them to correct.
 * - `revealing`: a row is turning over. The page will change again by itself.
 * - `covered`: the board is behind a dialog and takes no keys.
 * - `ready`: `refused` is the word last entered, if the game did not play it.
 *
 * @typedef {{state: "absent"}
 *   | {state: "unsure", why: string, board?: Board}
 *   | {state: "revealing" | "covered" | "ready", board: Board, refused?: string}} Reading
 */

/**
 * A page's own words, in lower case. Both lists are sorted, because their order can spoil a puzzle.
 * @typedef {object} WordList
 * @property {string[]} accepted Every word that may be entered.
 * @property {string[]} listed The game's list of answers; empty when unknown.
 * @property {number[]} [weights] Whole numbers parallel to `accepted`, from a word file.
 */

/**
 * What a page knows of the puzzle beyond its board. Leave out whatever is unknown.
 * @typedef {object} Puzzle
 * @property {string} [id] Names it across reloads and tabs.
 * @property {string} [game] A game that the helper knows by name, such as "nyt".
 * @property {boolean} [hard]
 * @property {string} [date] The puzzle's own day, as YYYY-MM-DD.
 * @property {string} [lang]
 * @property {object} [extra] Further fields for every request.
 */

/**
 * Where the game is. The panel keeps clear of both elements. With no room beside them it becomes a
 * strip, inserted before `stripBefore`, else before the keyboard, else after the board.
 * @typedef {object} Layout
 * @property {Element} board
 * @property {Element | null} keyboard
 * @property {Element} [stripBefore]
 * @property {Element} [dock] Room that the page keeps for the panel, which then goes nowhere else.
 */

/** @typedef {{dark: boolean, contrast: boolean}} Theme */

/**
 * @typedef {object} Page
 * @property {() => Reading} read Cheap, and changes nothing.
 * @property {(changed: () => void) => () => void} watch Calls back whenever the reading, layout or
 *   theme may have changed, and returns a function that stops it. Idle pages cost nothing.
 * @property {(word: string) => Promise<boolean>} type Replaces the current row's letters with the
 *   word, and tells whether the row then showed it. If not, the row is left as it was.
 * @property {(length: number) => Promise<WordList | null>} words The page's list for rows of that
 *   length, or null. The panel keeps a list, and after null asks again when the board next changes.
 * @property {(board: Board) => Puzzle} puzzle
 * @property {() => Layout | null} layout Null while there is no board.
 * @property {() => Theme} theme
 * @property {() => void} [settle] Called before a hint is asked for, to enter a row that is all but entered.
 * @property {(request: Record<string, unknown>) => string | undefined} [reviewLink] On our own page, an
 *   address that opens the review that a request asks for.
 * @property {boolean} [own] Our own page, which needs no corrections and chooses its own words.
 */

export {};
