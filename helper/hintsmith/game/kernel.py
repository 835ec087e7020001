"""Patterns of many guesses against many answers at once.

What one letter adds to a pattern depends only on its places in the guess and in the answer.
A *piece* is a letter with its set of places in a word. A lexicon has a few hundred, and a
guess's patterns are the sum of one row for each of its pieces.
"""

import numpy as np
from numpy.typing import NDArray

from hintsmith.game.arrays import Codes, Words
from hintsmith.rules.repeats import USUAL, Repeats

_BLOCK_CELLS = 2**18  # of the output at a time, to stay in the processor's cache
_TABLE_CELLS = 2**20  # of the piece table at a time, for alphabets of thousands
_SMALL_ALPHABET = 100


class PatternKernel:
    """The pieces of one lexicon."""

    def __init__(
        self, columns: Codes, distinct: Codes, letters: int, repeats: Repeats = USUAL
    ) -> None:
        length = len(columns)
        self.pattern_count: int = 3**length
        self.win: int = self.pattern_count - 1
        self.dtype = np.min_scalar_type(self.win)
        self._distinct = distinct
        self._letters = letters
        self._hides_greens = repeats.hides_greens

        # (place, word): the set of places of the letter that first shows there, as bits.
        bits = np.zeros(columns.shape, np.uint16)
        for place, column in enumerate(columns):
            bits |= (distinct == column).astype(np.uint16) << place
        bits[distinct == 0] = 0
        place_sets, self._sets = _renumber(bits)
        # (guess set, answer set)
        self._adds = _additions(place_sets, length, repeats).astype(self.dtype)

        keys, self.pieces = _renumber(distinct.astype(np.intp) * len(place_sets) + self._sets)
        self._piece_letter, self._piece_set = np.divmod(keys, len(place_sets))

    def table(self, answers: Words, pieces: Words | slice = slice(None)) -> Codes:
        """What each piece adds against each answer, shaped (piece, answer)."""
        sets, rows = self._sets_by_letter(answers, self._piece_letter[pieces])
        starts = self._piece_set[pieces, None] * len(self._adds)
        table: Codes = self._adds.take(starts + sets.take(rows, axis=0))
        return table

    def patterns(self, guesses: Words, answers: Words) -> Codes:
        """Pattern codes, shaped (guess, answer)."""
        pieces: NDArray[np.integer] = self.pieces[:, guesses]  # (place, guess)
        used = np.arange(len(self._piece_set))
        if pieces.size < len(used):
            used, pieces = (
                pieces.ravel().astype(np.intp),
                np.arange(pieces.size).reshape(pieces.shape),
            )
        patterns = np.empty((len(guesses), len(answers)), self.dtype)
        width = max(1, _TABLE_CELLS // max(1, len(used)))
        for left in range(0, len(answers), width):
            table = self.table(answers[left : left + width], used)
            _sum_rows(table, pieces, patterns[:, left : left + width])
        return self._with_wins(patterns, guesses, answers)

    def by_answer(self, answers: Words, guesses: Words) -> Codes:
        """Pattern codes, shaped (answer, guess): the same sum, over each answer's pieces."""
        used, pieces = np.unique(self.pieces[:, answers], return_inverse=True)
        if len(guesses) < len(used):
            return np.ascontiguousarray(self.patterns(guesses, answers).T)
        adds = np.ascontiguousarray(self._adds.T[self._piece_set[used]])  # (piece, guess set)
        letters = self._piece_letter[used]
        patterns = np.empty((len(answers), len(guesses)), self.dtype)
        width = max(1, _TABLE_CELLS // max(1, len(used)))
        for left in range(0, len(guesses), width):
            sets, rows = self._sets_by_letter(guesses[left : left + width], letters)
            table = np.empty((len(used), sets.shape[1]), self.dtype)  # (piece, guess)
            for out, add, row in zip(table, adds, rows, strict=True):
                out[:] = _looked_up(add, sets[row])
            _sum_rows(table, pieces, patterns[:, left : left + width])
        return self._with_wins(patterns, answers, guesses)

    def _with_wins(self, patterns: Codes, rows: Words, columns: Words) -> Codes:
        """The patterns with each word's own win, which its pieces miss if a rule hides greens."""
        if self._hides_greens:
            patterns[np.equal.outer(rows, columns)] = self.win
        return patterns

    def _sets_by_letter(self, words: Words, letters: Words) -> tuple[Codes, Words]:
        """The set of places of a letter in each word, shaped (row, word), and each letter's row."""
        height, owners = self._letters, self._distinct.take(words, axis=1)
        if height > max(_SMALL_ALPHABET, len(letters)):
            rows = np.full(height, len(letters))  # the other letters share a spare row
            rows[letters] = np.arange(len(letters))
            height, owners, letters = len(letters) + 1, rows.take(owners), rows[letters]
        sets = np.zeros((height, len(words)), self._sets.dtype)
        cells = owners * np.intp(len(words)) + np.arange(len(words))
        sets.ravel()[cells] = self._sets.take(words, axis=1)
        return sets, letters


def _looked_up(table: Codes, indices: Codes) -> Codes:
    """`table[indices]`. Between bytes, `translate` is ten times as fast in a browser."""
    if table.dtype != np.uint8 or indices.dtype != np.uint8:
        return table.take(indices, mode="clip")
    return np.frombuffer(indices.tobytes().translate(table.tobytes().ljust(256)), np.uint8)


def _sum_rows(table: Codes, pieces: NDArray[np.integer], out: Codes) -> None:
    """Give each word the sum of its pieces' rows. `pieces` is shaped (place, word)."""
    height = max(1, _BLOCK_CELLS // table.shape[1])
    for top in range(0, len(out), height):
        first, *others = pieces[:, top : top + height]
        block = table.take(first, axis=0)
        for piece in others:
            block += table.take(piece, axis=0)
        out[top : top + height] = block


def _renumber(values: NDArray[np.integer]) -> tuple[Words, Codes]:
    """The distinct values, zero always first, and each value's index among them."""
    used = np.bincount(values.ravel(), minlength=1) > 0
    used[0] = True
    index = np.cumsum(used) - 1
    return np.flatnonzero(used), index.astype(np.min_scalar_type(index[-1]))[values]


def _additions(place_sets: Words, length: int, repeats: Repeats) -> NDArray[np.int32]:
    """What a letter adds to the code, for each pair of its places in guess and answer."""
    guess, answer = place_sets.astype(np.int32)[:, None], place_sets.astype(np.int32)[None, :]
    greens = guess & np.array([repeats.greens(places) for places in place_sets.tolist()], np.int32)
    # How many of the guess's other copies turn yellow, from the left.
    unmatched = np.bitwise_count(answer & ~guess).astype(np.int32)
    if repeats is not USUAL:
        unmatched[:] = length * (answer > 0)
    adds = np.zeros(unmatched.shape, np.int32)
    for place in range(length):
        green = greens >> place & 1
        yellow = (guess & ~greens) >> place & (unmatched > 0)
        unmatched -= yellow
        adds += (2 * green + yellow) * 3**place
    return adds
