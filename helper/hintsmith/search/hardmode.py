"""Hard mode over a fixed pool of guesses, with sets of guesses as the bits of an integer."""

import numpy as np

from hintsmith.game.arrays import Mask, Words
from hintsmith.game.lexicon import Lexicon


class HardMode:
    """Greens stay in place, and every revealed copy of a letter is played again."""

    def __init__(self, lexicon: Lexicon, pool: Words) -> None:
        self._columns = lexicon.columns
        self._pool = lexicon.columns.take(pool, axis=1)  # (place, guess)
        self._all = 2 ** len(pool) - 1
        self._greens: dict[tuple[int, int], int] = {}
        self._copies: dict[tuple[int, int], int] = {}
        self._letters: dict[int, list[int]] = {}

    def allowed(self, word: int, pattern: int) -> int:
        """The guesses that respect one row."""
        letters = self._letters.get(word)
        if letters is None:
            letters = self._letters[word] = self._columns[:, word].tolist()
        allowed: int = self._all
        revealed = []
        for place, letter in enumerate(letters):
            pattern, mark = divmod(pattern, 3)
            if not mark:
                continue
            revealed.append(letter)
            if mark == 2:
                if (letter, place) not in self._greens:
                    self._greens[letter, place] = _as_bits(self._pool[place] == letter)
                allowed &= self._greens[letter, place]
            copies = revealed.count(letter)
            if (letter, copies) not in self._copies:
                self._copies[letter, copies] = _as_bits(
                    (self._pool == letter).sum(axis=0) >= copies
                )
            allowed &= self._copies[letter, copies]
        return allowed


def _as_bits(mask: Mask) -> int:
    return int.from_bytes(np.packbits(mask, bitorder="little").tobytes(), "little")
