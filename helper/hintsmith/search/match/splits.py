"""The test words of a small match that are worth trying: those that no other word outdoes.

A word is known here by the pairs of one board's candidates that it tells apart, one bit for each
pair. A test that tells apart only pairs that another does too can never be the better one.
"""

from functools import cached_property
from itertools import combinations

import numpy as np

from hintsmith.game.arrays import Words
from hintsmith.game.lexicon import Lexicon
from hintsmith.search.effort import Meter, SpentError

Group = tuple[int, ...]  # one board's candidates, ascending
Node = tuple[Group, ...]  # those of the unsolved boards, sorted

_MOST_CELLS = 2**26  # pairs times guesses, to bound the memory
_CELLS_A_UNIT = 400  # of an array, for one unit of work
_WAYS_A_UNIT = 8  # of splitting, compared in plain Python


class Splits:
    """The tests for a node and for all that follow it. `guesses` has the most familiar first."""

    def __init__(self, lexicon: Lexicon, guesses: Words, root: Node, meter: Meter) -> None:
        self._lexicon, self._guesses, self._root, self._meter = lexicon, guesses, root, meter
        self._masks: dict[Group, int] = {}
        self._tests: dict[int, list[int]] = {}

    def tests(self, node: Node) -> list[int]:
        """One word for each finest way of splitting the boards, those that split most first."""
        ways, mask = self._ways, 0
        for group in node:
            mask |= self._mask(group)
        if mask not in self._tests:
            words: dict[int, int] = {}
            for way, word in ways.items():
                words.setdefault(way & mask, word)
            finest: list[int] = []
            for way in sorted(words, key=int.bit_count, reverse=True):
                if way and all(way & ~other for other in finest):
                    finest.append(way)
            self._meter.spend((len(ways) + len(words) * len(finest) // 4) // _WAYS_A_UNIT)
            self._tests[mask] = [words[way] for way in finest]
        return self._tests[mask]

    def _mask(self, group: Group) -> int:
        if group not in self._masks:
            self._masks[group] = sum(1 << self._pairs[pair] for pair in combinations(group, 2))
        return self._masks[group]

    @cached_property
    def _pairs(self) -> dict[tuple[int, int], int]:
        """The number of each pair's bit."""
        pairs = {pair for group in self._root for pair in combinations(group, 2)}
        return {pair: bit for bit, pair in enumerate(sorted(pairs))}

    @cached_property
    def _ways(self) -> dict[int, int]:
        """The finest ways of splitting the root, each with its most familiar word."""
        cells = len(self._pairs) * len(self._guesses)
        if cells > _MOST_CELLS:
            raise SpentError
        self._meter.spend(2 * cells // _CELLS_A_UNIT)
        answers, places = np.unique(list(self._pairs), return_inverse=True)
        first, second = places.reshape(-1, 2).T
        patterns = self._lexicon.kernel.by_answer(answers, self._guesses)
        apart = np.zeros((-(-len(first) // 64) * 64, len(self._guesses)), bool)  # (pair, guess)
        apart[: len(first)] = patterns[first] != patterns[second]
        packed = np.ascontiguousarray(np.packbits(apart, axis=0, bitorder="little").T)
        bits = packed.view(np.uint64)  # (guess, 64 pairs)
        order = np.argsort(-np.bitwise_count(bits).sum(axis=1, dtype=np.int64), kind="stable")
        left, ways = np.ascontiguousarray(bits[order].T), {}
        while len(order):
            self._meter.spend(10 + 2 * left.size // _CELLS_A_UNIT)
            way = int.from_bytes(packed[order[0]].tobytes(), "little")
            ways[way] = int(self._guesses[order[0]])
            tells_more = (left & ~left[:, :1]).any(axis=0)
            order, left = order[tells_more], left.compress(tells_more, axis=1)
        return ways
