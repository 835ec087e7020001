"""A lexicon: the accepted words, as text and as arrays."""

from bisect import bisect_left
from collections.abc import Iterable, Sequence
from copy import copy
from functools import cached_property

import numpy as np

from hintsmith.game.arrays import Codes, Mask, Words
from hintsmith.game.bits import as_bits, as_mask
from hintsmith.game.kernel import PatternKernel
from hintsmith.rules.board import Row
from hintsmith.rules.clues import Clues, Demand
from hintsmith.rules.patterns import pattern_text
from hintsmith.rules.repeats import USUAL, Repeats
from hintsmith.rules.tiles import one_character_a_tile, split_tiles

BLANK = 0  # the letter code of the empty cells after a short guess
_DEMANDS_KEPT = 500  # an alphabet may have thousands of letters


class Lexicon:
    """Normalised words of at most `length` tiles, in alphabetical (code point) order."""

    def __init__(self, words: Iterable[str], length: int) -> None:
        self.given = tuple(dict.fromkeys(words))  # some published searches break ties by this
        self.words = tuple(sorted(self.given))
        self.length = length
        # alphabet[code] is a letter; columns is (place, word) of letter codes.
        self.alphabet, self.columns = _encode(self.words, length)
        self.letter_codes = {letter: code for code, letter in enumerate(self.alphabet)}
        self.full: Mask = self.columns[-1] != BLANK  # only these can be an answer
        self._bits: dict[tuple[str, int | None, int], int] = {}
        self.repeats = USUAL
        self._by_rule: dict[Repeats, Lexicon] = {}

    def under(self, repeats: Repeats) -> "Lexicon":
        """The same words, coloured by another rule."""
        if repeats not in self._by_rule:
            other = self._by_rule[repeats] = copy(self)
            other.repeats, other._by_rule = repeats, {}
            vars(other).pop("kernel", None)
        return self._by_rule[repeats]

    def __len__(self) -> int:
        return len(self.words)

    def __contains__(self, word: str) -> bool:
        return self.find(word) is not None

    def find(self, word: str) -> int | None:
        """The index of a word, if it is accepted."""
        index = bisect_left(self.words, word)
        return index if self.words[index : index + 1] == (word,) else None

    def mask(self, words: Iterable[str]) -> Mask:
        """Which of our words are among these."""
        mask = np.zeros(len(self), bool)
        if found := [index for index in map(self.find, words) if index is not None]:
            mask[found] = True
        return mask

    def copies(self, letter: str) -> Codes:
        """How often each word holds the letter."""
        if letter not in self.letter_codes:
            return np.zeros(len(self), np.uint8)
        holds = self.columns == self.letter_codes[letter]
        copies: Codes = holds.view(np.uint8).sum(axis=0, dtype=np.uint8)
        return copies

    def meeting(self, demand: Demand) -> Mask:
        letter, place, copies = demand
        if place is None:
            return self.copies(letter) >= copies
        if letter not in self.letter_codes:
            return np.zeros(len(self), bool)
        holds: Mask = self.columns[place] == self.letter_codes[letter]
        return holds

    def legal(self, clues: Clues) -> Mask:
        """The words that hard mode allows."""
        return as_mask(self._legal_bits(clues), len(self))

    def fitting(self, clues: Clues) -> Mask:
        """The words that keep every clue."""
        broken = 0
        for letter, (copies, _) in clues.at_most.items():
            broken |= self._meeting_bits(letter, None, copies + 1)
        for letter, place in clues.banned:
            if letter in clues.at_least:  # the others are absent altogether
                broken |= self._meeting_bits(letter, place, 1)
        return as_mask(self._legal_bits(clues) & ~broken, len(self)) & self.full

    def _legal_bits(self, clues: Clues) -> int:
        bits = (1 << len(self)) - 1
        for demand in clues.demands():
            bits &= self._meeting_bits(*demand)
        return bits

    def _meeting_bits(self, letter: str, place: int | None, copies: int) -> int:
        """`meeting` as an integer, which is small enough to keep and quick to combine."""
        if (bits := self._bits.get((letter, place, copies))) is None:
            bits = as_bits(self.meeting(Demand(letter, place, copies)))
            if len(self._bits) < _DEMANDS_KEPT:
                self._bits[letter, place, copies] = bits
        return bits

    def clues_of(self, guess: int, pattern: int) -> Clues:
        """What one row says."""
        text = self.words[guess]
        row = Row(text, pattern_text(pattern, len(split_tiles(text))))
        return Clues.of([row], self.length, self.repeats)

    @cached_property
    def distinct(self) -> Codes:
        """Like `columns`, with every repeat of a letter within a word blanked."""
        distinct = self.columns.copy()
        for place in range(1, self.length):
            distinct[place, (self.columns[:place] == self.columns[place]).any(axis=0)] = BLANK
        return distinct

    @cached_property
    def kernel(self) -> PatternKernel:
        return PatternKernel(self.columns, self.distinct, len(self.alphabet), self.repeats)

    def patterns(self, guesses: Words, answers: Words) -> Codes:
        """Pattern codes, shaped (guess, answer). The caller keeps that product in bounds."""
        return self.kernel.patterns(guesses, answers)

    def patterns_of(self, guess: int, answers: Words) -> Codes:
        """One guess's pattern code for each answer."""
        patterns: Codes = self.kernel.patterns(np.array([guess]), answers)[0]
        return patterns


def _encode(words: Sequence[str], length: int) -> tuple[tuple[str, ...], Codes]:
    """The alphabet, with the blank first, and each word's letter codes by place."""
    if one_character_a_tile(text := "".join(words)):
        if len(text) < len(words) * length:
            text = "".join(word.ljust(length, chr(BLANK)) for word in words)
        points = np.frombuffer(text.encode("utf-32-le"), "<u4").reshape(-1, length)
        used = np.bincount(points.ravel(), minlength=1) > 0
        used[BLANK] = True
        alphabet = ("", *map(chr, np.flatnonzero(used)[1:]))
        codes = (np.cumsum(used) - 1).astype(np.min_scalar_type(len(alphabet)))[points]
    else:
        tiled = [split_tiles(word) for word in words]
        alphabet = ("", *sorted({tile for tiles in tiled for tile in tiles}))
        code = {letter: index for index, letter in enumerate(alphabet)}
        padded = [[code[t] for t in tiles] + [BLANK] * (length - len(tiles)) for tiles in tiled]
        codes = np.array(padded, np.min_scalar_type(len(alphabet)))
    return alphabet, np.ascontiguousarray(codes.T)
