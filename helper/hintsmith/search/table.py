"""The patterns of one problem, and the questions that the solver asks of them."""

from collections.abc import Iterator
from operator import itemgetter

import numpy as np

from hintsmith.game.arrays import Codes, Weights, Words
from hintsmith.search.effort import Meter
from hintsmith.search.hardmode import HardMode
from hintsmith.search.partitions import SCALE, delays, lowest, ranks, weigh
from hintsmith.search.problem import Problem

Group = tuple[int, ...]  # candidates, by their place in the problem: likeliest first
Legal = int  # one bit for each guess of the table; ANY in normal mode
ANY = 0


class Table:
    """Guesses are columns. The first are the candidates, so candidate c is also guess c."""

    def __init__(self, problem: Problem, pool: int, meter: Meter, also: Words | None) -> None:
        self.problem, self.meter = problem, meter
        self._kernel = problem.game.lexicon.kernel
        others = problem.promising(pool)
        self.complete = len(others) == len(problem.guesses)
        if also is not None and not self.complete:
            others = np.concatenate([others, also[~np.isin(also, others)][:pool]])
        self.words: Words = np.concatenate(
            [problem.candidates, others[problem.weights_of(others) == 0]]
        )
        self.size = len(self.words)  # of the pool; `column` may add outsiders after it
        self.patterns = self._kernel.by_answer(problem.candidates, self.words)
        self.weights: list[int] = problem.weights.tolist()
        self.equal = self.weights[0] == self.weights[-1] == 1
        self.everyone: Group = tuple(range(len(problem)))
        self._hard = HardMode(problem.game.lexicon, self.words) if problem.hard else None
        self.legal: Legal = 2**self.size - 1 if problem.hard else ANY
        self._rows: dict[int, list[int]] = {}

    def column(self, word: int) -> int:
        """The guess that plays this word. One from outside the pool is never tried unasked."""
        if word not in self.words:
            patterns = self._kernel.patterns(np.array([word]), self.problem.candidates)
            self._rows[len(self.words)] = patterns[0].tolist()
            self.words = np.append(self.words, word)
        return int(np.argmax(self.words == word))

    def row(self, guess: int) -> list[int]:
        """The guess's pattern for every candidate."""
        row = self._rows.get(guess)
        if row is None:
            row = self.patterns[:, guess].tolist()
            if guess < len(self.weights) <= 1000:
                self._rows[guess] = row
        return row

    def split(self, group: Group, guess: int) -> dict[int, list[int]]:
        """The groups that the guess leaves, by pattern, without the win."""
        row = self.row(guess)
        groups: dict[int, list[int]] = {}
        for candidate in group:
            pattern = row[candidate]
            if pattern in groups:
                groups[pattern].append(candidate)
            else:
                groups[pattern] = [candidate]
        groups.pop(self._kernel.win, None)
        return groups

    def narrow(self, legal: Legal, guess: int, pattern: int) -> Legal:
        """The guesses that are still legal after this row."""
        return legal & self._hard.allowed(int(self.words[guess]), pattern) if self._hard else ANY

    def candidate_crowds(self, group: Group) -> Iterator[tuple[int, int]]:
        """Each candidate as a guess, with its crowd: the weight that is not first in its group."""
        pick = itemgetter(group[0], *reversed(group))  # never a lone index, which gives no tuple
        if self.equal:
            for guess in group:
                yield guess, len(group) - len(set(pick(self.row(guess))))
        else:
            weights = pick(self.weights)
            total = sum(weights[1:])
            for guess in group:
                firsts = dict(zip(pick(self.row(guess)), weights, strict=True))
                yield guess, total - sum(firsts.values())

    def extras(self, group: Group, turns: int, legal: Legal, inside: bool) -> tuple[Words, Weights]:
        """Guesses, each with the least that it costs beyond two guesses for everyone.

        Only the first of each group can be found next; the crowd needs a third guess, or is lost.
        A candidate saves its own second guess. `inside` leaves out the other guesses.
        """
        members = np.array(group)
        patterns = self.patterns.take(members, axis=0)
        if inside or legal:
            guesses = members if inside else _bits(legal)
            patterns = patterns.take(guesses, axis=1)
            own = np.searchsorted(guesses, members)
        else:
            guesses, own = np.arange(self.size), members
        self._charge(patterns)
        weights = self.problem.weights[members]
        crowded = ranks(patterns) > 0
        if self.equal:
            kind = np.min_scalar_type(len(group))
            extras = np.add.reduce(crowded.view(np.uint8), axis=0, dtype=kind).astype(np.int64)
        else:
            extras = weigh(crowded, weights)
        if turns == 2:
            extras *= self.problem.price
        extras[own] -= weights
        return guesses, extras

    def order(self, group: Group, turns: int, guesses: Words, extras: Weights, width: int) -> Words:
        """Indices into the guesses, likeliest to be best first; enough of them for this width."""
        short = lowest(extras, min(len(extras), 24 + 6 * width))
        members = np.array(group)
        patterns = self.patterns.take(members, axis=0).take(guesses[short], axis=1)
        self._charge(patterns)
        weights = self.problem.weights[members]
        wins = weigh(patterns == self._kernel.win, weights)
        return short[np.argsort(delays(patterns, weights, turns) - SCALE * wins, kind="stable")]

    def _charge(self, patterns: Codes) -> None:
        count = len(patterns)
        self.meter.spend(30 + 3 * count + patterns.size * (min(count, 200) + 20) // 25_000)


def _bits(legal: Legal) -> Words:
    packed = np.frombuffer(legal.to_bytes((legal.bit_length() + 7) // 8, "little"), np.uint8)
    return np.unpackbits(packed, bitorder="little").view(bool).nonzero()[0]
