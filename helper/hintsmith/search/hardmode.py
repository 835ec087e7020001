"""Hard mode over a fixed pool of guesses, with sets of guesses as the bits of an integer."""

from hintsmith.game.arrays import Words
from hintsmith.game.bits import as_bits
from hintsmith.game.lexicon import Lexicon
from hintsmith.rules.clues import Demand

_ROWS_KEPT = 50_000


class HardMode:
    """`Lexicon.legal`, with the guesses that meet each demand remembered."""

    def __init__(self, lexicon: Lexicon, pool: Words) -> None:
        self._lexicon, self._pool = lexicon, pool
        self._meeting: dict[Demand, int] = {}
        self._by_row: dict[tuple[int, int], list[int]] = {}

    def narrow(self, legal: int, word: int, pattern: int) -> int:
        """Those of the legal guesses that respect one more row."""
        if (word, pattern) not in self._by_row:
            if len(self._by_row) == _ROWS_KEPT:
                self._by_row.clear()
            demands = self._lexicon.clues_of(word, pattern).demands()
            self._by_row[word, pattern] = [self._bits(demand) for demand in demands]
        for bits in self._by_row[word, pattern]:
            legal &= bits
        return legal

    def _bits(self, demand: Demand) -> int:
        if demand not in self._meeting:
            self._meeting[demand] = as_bits(self._lexicon.meeting(demand)[self._pool])
        return self._meeting[demand]
