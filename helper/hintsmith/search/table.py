"""The patterns of one problem, and the questions that the solver asks of them."""

from collections.abc import Iterator, Sequence
from operator import itemgetter

import numpy as np

from hintsmith.game.arrays import Codes, Weights, Words
from hintsmith.game.bits import as_mask
from hintsmith.search.effort import Meter
from hintsmith.search.hardmode import HardMode
from hintsmith.search.partitions import SCALE, PatternBits, delays, lowest, runners_up, weigh
from hintsmith.search.problem import Problem

Group = tuple[int, ...]  # candidates, by their place in the problem: likeliest first
Legal = int  # one bit for each guess of the table; ANY in normal mode
Branch = tuple[int, int, Group, int]  # size, pattern, group, and the least that it can cost
ANY = 0
_MAX_CELLS, _MAX_BYTES = 2**26, 2**27  # of the patterns
_MAX_WITH_BITS = 360 * 10**6  # bytes, which is just enough for the classic game
_SCANNED_CELLS = 2**23  # at a time, so that a scan needs little memory and can be stopped
_BY_BITS = 16  # candidates, past which PatternBits is the quicker way to scan all guesses
_ORDERED = 64  # past this width, the bound alone orders the guesses
_size_then_words = itemgetter(0, 2)


class Table:
    """Guesses are columns. The first are the candidates, so candidate c is also guess c."""

    def __init__(
        self, problem: Problem, pool: int, meter: Meter, also: Words | None = None
    ) -> None:
        self.problem, self.meter = problem, meter
        self._kernel = problem.game.lexicon.kernel
        cells = min(_MAX_CELLS, _MAX_BYTES // self._kernel.dtype.itemsize)
        pool = min(pool, cells // len(problem) // (1 if also is None else 2))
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
        self._rows: dict[int, Sequence[int]] = {}
        self._bits: PatternBits | None = None

    def prepare_for_many(self) -> None:
        """Spend a second and some hundreds of megabytes, to scan thousands of large groups."""
        if self.equal and self.patterns.dtype == np.uint8:
            self._bits = PatternBits.within(_MAX_WITH_BITS - self.patterns.nbytes, self.patterns)

    def column(self, word: int) -> int:
        """The guess that plays this word. One from outside the pool is never tried unasked."""
        if word not in self.words:
            self._rows[len(self.words)] = self.problem.patterns(word).tolist()
            self.words = np.append(self.words, word)
        return int(np.argmax(self.words == word))

    def row(self, guess: int) -> Sequence[int]:
        """The guess's pattern for every candidate."""
        row = self._rows.get(guess)
        if row is None:
            row = self.patterns[:, guess].data  # no copy, as most rows are read once and in part
            if guess < len(self.weights):
                row = self._rows[guess] = row.tolist() if len(row) <= 1000 else row
        return row

    def groups(self, group: Group, guess: int) -> dict[int, list[int]]:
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

    def split(self, group: Group, guess: int, price: int) -> tuple[int, list[Branch]]:
        """The least that the guess can cost, and its groups of three or more, largest first.

        At best, the first of a group takes two guesses and the others two and this price.
        """
        weights, branches = self.weights, []
        cost = weights[guess] if guess in group else 0
        for pattern, members in self.groups(group, guess).items():
            first = weights[members[0]]
            if len(members) == 1:
                cost += 2 * first
                continue
            weight = len(members) if self.equal else sum([weights[member] for member in members])
            cost += 2 * weight + price * (weight - first)
            if len(members) > 2:
                branches.append((len(members), pattern, tuple(members), 2 * weight - first))
        branches.sort(key=_size_then_words, reverse=True)
        return cost, branches

    def least_with_wins(self, group: Group, guesses: Words, excesses: Weights) -> int:
        """The least of the excesses, if candidates outside the group could win as well."""
        bonus = self.problem.weights.copy()
        bonus[list(group)] = 0
        count = int(np.searchsorted(guesses, len(bonus)))
        return int(min(excesses.min(), (excesses[:count] - bonus[guesses[:count]]).min()))

    def narrow(self, legal: Legal, guess: int, pattern: int) -> Legal:
        """The guesses that are still legal after this row."""
        return self._hard.narrow(legal, int(self.words[guess]), pattern) if self._hard else ANY

    def guesses(self, legal: Legal) -> Words:
        """The guesses that are legal in hard mode."""
        return as_mask(legal, legal.bit_length()).nonzero()[0]

    def candidate_splits(self, group: Group) -> Iterator[tuple[int, int]]:
        """Each candidate as a guess, with the weight of its runners-up."""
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

    def excesses(
        self, group: Group, turns: int, legal: Legal, inside: bool
    ) -> tuple[Words, Weights]:
        """Guesses, each with its least excess. `inside` leaves out those that cannot win.

        The runners-up need a third guess, or are lost. A candidate saves its own second guess.
        """
        members = np.array(group)
        if inside or legal:
            guesses = members if inside else self.guesses(legal)
            own = np.searchsorted(guesses, members)
        else:
            guesses, own = np.arange(self.size), members
        weights = self.problem.weights[members]
        if self._bits and len(group) * len(guesses) > _BY_BITS * self.size:
            excesses = len(group) - self._bits.group_counts(group)[guesses]
        else:
            self._charge(len(members), len(guesses))
            excesses = self._scan(members, guesses, weights)
        if turns == 2:
            excesses *= self.problem.price
        excesses[own] -= weights
        return guesses, excesses

    def order(
        self, group: Group, turns: int, guesses: Words, excesses: Weights, width: int
    ) -> Words:
        """Indices into the guesses, likeliest to be best first; enough of them for this width."""
        short = lowest(excesses, 24 + 6 * min(width, _ORDERED))
        members = np.array(group)
        self._charge(len(members), len(short))
        patterns = self._cells(members, guesses[short])
        weights = self.problem.weights[members]
        wins = weigh(patterns == self._kernel.win, weights)
        short = short[np.argsort(delays(patterns, weights, turns) - SCALE * wins, kind="stable")]
        if width <= _ORDERED or len(short) == len(excesses):
            return short
        rest = np.delete(np.arange(len(excesses)), short)
        return np.concatenate([short, rest[np.argsort(excesses[rest], kind="stable")]])

    def largest_group(self, guess: int) -> Words:
        """The largest group that the guess makes of all the candidates."""
        patterns = self.patterns[:, guess]
        return np.nonzero(patterns == np.bincount(patterns).argmax())[0]

    def _cells(self, members: Words, guesses: Words) -> Codes:
        """The patterns of these candidates under these guesses."""
        if len(members) == len(self.weights):
            return self.patterns.take(guesses, axis=1)
        if len(members) * self.size > _SCANNED_CELLS:  # slower, but it copies no whole rows
            return self.patterns[np.ix_(members, guesses)]
        return self.patterns.take(members, axis=0).take(guesses, axis=1)

    def _scan(self, members: Words, guesses: Words, weights: Weights) -> Weights:
        """The weight of each guess's runners-up."""
        width, parts = _SCANNED_CELLS // len(members), []
        if len(guesses) == self.size <= width:
            return runners_up(self.patterns.take(members, axis=0), weights)
        for left in range(0, len(guesses), width):
            self.meter.spend(0)
            parts.append(runners_up(self._cells(members, guesses[left : left + width]), weights))
        return np.concatenate(parts)

    def _charge(self, count: int, guesses: int) -> None:
        size = count * guesses * self.patterns.itemsize
        self.meter.spend(30 + 3 * count + size * (min(count, 200) + 30) // 25_000)
