"""Patterns of many guesses against many answers at once.

What one letter adds to a pattern depends only on its places in the guess and in the answer.
A *piece* is a letter with its set of places in a word. A lexicon has a few hundred, and a
guess's patterns are the sum of one row for each of its pieces.
"""

import numpy as np
from numpy.typing import NDArray

from hintsmith.game.arrays import Codes, Words

_BLOCK_CELLS = 2**18  # of the output at a time, to stay in the processor's cache
_TABLE_CELLS = 2**22  # of the piece table at a time, for alphabets of thousands


class PatternKernel:
    """The pieces of one lexicon."""

    def __init__(self, columns: Codes, distinct: Codes, letters: int) -> None:
        length = len(columns)
        self.pattern_count: int = 3**length
        self.win: int = self.pattern_count - 1
        self.dtype = np.min_scalar_type(self.win)
        self._distinct = distinct
        self._letters = letters

        # (place, word): the set of places of the letter that first shows there, as bits.
        bits = np.zeros(columns.shape, np.uint16)
        for place, column in enumerate(columns):
            bits |= (distinct == column).astype(np.uint16) << place
        bits[distinct == 0] = 0
        place_sets, self._sets = _renumber(bits)
        self._adds = _additions(place_sets, length).astype(self.dtype)  # (guess set, answer set)

        keys, self.pieces = _renumber(distinct.astype(np.intp) * len(place_sets) + self._sets)
        self._piece_letter, self._piece_set = np.divmod(keys, len(place_sets))

    def table(self, answers: Words, pieces: Words | slice = slice(None)) -> Codes:
        """What each piece adds against each answer, shaped (piece, answer)."""
        sets = np.zeros((self._letters, len(answers)), self._sets.dtype)  # (letter, answer)
        sets[self._distinct[:, answers], np.arange(len(answers))] = self._sets[:, answers]
        table: Codes = self._adds[self._piece_set[pieces, None], sets[self._piece_letter[pieces]]]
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
        width = max(1, _TABLE_CELLS // max(len(used), self._letters))
        for left in range(0, len(answers), width):
            table = self.table(answers[left : left + width], used)
            height = max(1, _BLOCK_CELLS // table.shape[1])
            for top in range(0, len(guesses), height):
                first, *others = pieces[:, top : top + height]
                block = table.take(first, axis=0)
                for piece in others:
                    block += table.take(piece, axis=0)
                patterns[top : top + height, left : left + width] = block
        return patterns


def _renumber(values: NDArray[np.integer]) -> tuple[Words, Codes]:
    """The distinct values, zero always first, and each value's index among them."""
    used = np.bincount(values.ravel(), minlength=1) > 0
    used[0] = True
    index = np.cumsum(used) - 1
    return np.flatnonzero(used), index.astype(np.min_scalar_type(index[-1]))[values]


def _additions(place_sets: Words, length: int) -> NDArray[np.int32]:
    """What a letter adds to the code, for each pair of its places in guess and answer."""
    guess, answer = place_sets.astype(np.int32)[:, None], place_sets.astype(np.int32)[None, :]
    unmatched = np.bitwise_count(answer & ~guess).astype(np.int32)
    adds = np.zeros(unmatched.shape, np.int32)
    for place in range(length):
        green = (guess & answer) >> place & 1
        yellow = (guess & ~answer) >> place & (unmatched > 0)
        unmatched -= yellow
        adds += (2 * green + yellow) * 3**place
    return adds
