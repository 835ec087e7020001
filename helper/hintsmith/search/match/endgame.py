"""The exact search of a match with few deals left: fewest losses first, then fewest misses."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import chain, product

import numpy as np

from hintsmith.game.arrays import Mask
from hintsmith.game.position import Position
from hintsmith.search.effort import Meter
from hintsmith.search.match.splits import Group, Node, Splits
from hintsmith.search.problem import Outlook, Problem, strangeness

_STEP_WORK, _WORD_WORK = 3, 3  # for each node reached, and each word of one that is weighed


class Endgame:
    """A cost is the misses of all deals by their weights, with a loss dearer than all of them.

    `spare` is how many misses may still be made. Test words are taken from `allowed`.
    """

    def __init__(
        self, positions: Sequence[Position], allowed: Mask, spare: int, meter: Meter
    ) -> None:
        self._lexicon, self._spare, self._meter = positions[0].lexicon, spare, meter
        guesses = Problem.of(positions[0]).guesses
        self._guesses = guesses[allowed[guesses]]
        self._strangeness = strangeness(positions[0].game)
        self._odds: dict[int, int] = {}
        for position in positions:
            self._odds |= zip(position.candidates.tolist(), position.weights.tolist(), strict=True)
        self._answers = np.array(list(self._odds))
        self._root: Node = tuple(sorted(tuple(p.candidates.tolist()) for p in positions))
        self._weight, self._hopes = cache(self._weight_of), cache(self._hopes_of)
        self._patterns, self._split = cache(self._patterns_of), cache(self._split_by)
        self.weight = self._weight(self._root)  # 0 if the boards cannot have different answers
        self._price = (spare + 1) * self.weight + 1
        self._unlimited = self._price * (self.weight + 1)
        self._floors: dict[tuple[Node, int], int] = {}  # the least that each can cost
        self._exact: set[tuple[Node, int]] = set()  # those whose floor is their cost
        self._splits = self._splits_of(self._root)

    def best_word(self, offered: Mask) -> tuple[int, bool]:
        """An offered word unless another loses less, and whether no word does better."""
        least, word = self._search(self._root, self._spare, self._unlimited, self._splits)
        if offered[word]:
            return word, True
        as_safe = (least // self._price + 1) * self._price
        cost, other = self._search(self._root, self._spare, as_safe, self._splits, offered)
        return (other, cost == least) if cost < as_safe else (word, True)

    def outlook(self, word: int) -> Outlook:
        """What the word leads to, with the best play after it."""
        cost = self._cost(word, self._root, self._spare, self._unlimited, self._splits)
        lost, misses = divmod(cost, self._price)
        guesses = len(self._root) + misses / self.weight
        return Outlook(guesses, (self.weight - lost) / self.weight, proved=True)

    def _solve(self, node: Node, spare: int, limit: int, splits: Splits | None) -> int:
        """The node's least cost, or anything from `limit` up if it is that dear."""
        key = node, spare
        if node and self._floor(node, spare) < limit and key not in self._exact:
            self._floors[key], _ = self._search(node, spare, limit, splits or self._splits_of(node))
            if self._floors[key] < limit:
                self._exact.add(key)
        return self._floors[key]

    def _search(
        self, node: Node, spare: int, limit: int, splits: Splits | None, among: Mask | None = None
    ) -> tuple[int, int]:
        """The least cost below `limit`, and its word."""
        weight, least, best = self._weight(node), limit, -1
        for word, share in self._hopes(node):
            if among is not None and not among[word]:
                continue
            if self._missing(weight - share, spare) >= least:
                break
            if (cost := self._cost(word, node, spare, least, splits)) < least:
                least, best = cost, word
            if share == weight:  # a known word must be played, and tells most if played now
                return least, best
        if spare and least > weight:
            own = splits
            if among is not None or own is None:
                guesses = self._guesses if among is None else self._guesses[among[self._guesses]]
                own = Splits(self._lexicon, guesses, node, self._meter)
            for word in own.tests(node):
                if (cost := self._cost(word, node, spare, least, splits)) < least:
                    least, best = cost, word
                if least <= weight:  # a test is a miss, so none costs less
                    break
        return least, best

    def _cost(self, word: int, node: Node, spare: int, limit: int, splits: Splits | None) -> int:
        """The cost of playing the word, or anything from `limit` up if it is that dear."""
        share = next((share for hope, share in self._hopes(node) if hope == word), 0)
        cost, branches = self._missing(self._weight(node) - share, spare), []
        for child, left, times in self._branches(word, node, spare):
            floor = self._floor(child, left)
            cost += times * floor
            if cost >= limit:
                return cost
            branches.append((child, left, times, floor))
        for child, left, times, floor in branches:
            room = -(-(limit - cost) // times)  # rounded up
            cost += times * (self._solve(child, left, floor + room, splits) - floor)
            if cost >= limit:
                break
        return cost

    def _floor(self, node: Node, spare: int) -> int:
        """The least that it can cost: at first, the likeliest word's misses after known words."""
        key = node, spare
        if key not in self._floors:
            if all(len(group) == 1 for group in node):
                self._floors[key] = 0
                self._exact.add(key)
            elif known := next((group for group in node if len(group) == 1), None):
                branches = self._branches(known[0], node, spare)
                self._floors[key] = sum(n * self._floor(child, left) for child, left, n in branches)
            else:
                missed = self._weight(node) - self._hopes(node)[0][1]
                self._floors[key] = self._missing(missed, spare)
        return self._floors[key]

    def _missing(self, weight: int, spare: int) -> int:
        return weight if spare else weight * self._price

    def _branches(self, word: int, node: Node, spare: int) -> Iterator[tuple[Node, int, int]]:
        """Each node that play goes on from, its spare misses, and the odds of a word it solved."""
        for groups in product(*(self._split(word, group) for group in node)):
            self._meter.spend(_STEP_WORK)
            child = tuple(sorted(group for group in groups if group != (word,)))
            solved = len(node) - len(child)
            if solved == 1 and self._weight(child):
                yield child, spare, self._odds[word]
            elif solved == 0 and spare and self._weight(child):
                yield child, spare - 1, 1

    def _splits_of(self, node: Node) -> Splits | None:
        """None while a word is known, since playing that leaves far fewer pairs."""
        if any(len(group) == 1 for group in node):
            return None
        return Splits(self._lexicon, self._guesses, node, self._meter)

    def _split_by(self, word: int, group: Group) -> list[Group]:
        """The group by the colours that the word gets, the largest part first."""
        self._meter.spend(_STEP_WORK + len(group) // 4)
        patterns, parts = self._patterns(word), dict[int, list[int]]()
        for answer in group:
            parts.setdefault(patterns[answer], []).append(answer)
        return sorted(map(tuple, parts.values()), key=len, reverse=True)

    def _patterns_of(self, word: int) -> dict[int, int]:
        self._meter.spend(30)
        codes = self._lexicon.patterns_of(word, self._answers)
        return dict(zip(self._odds, codes.tolist(), strict=True))

    def _hopes_of(self, node: Node) -> list[tuple[int, int]]:
        """Each candidate with the weight of the deals that it solves a board in, heaviest first."""
        shares = Counter[int]()
        for board, group in enumerate(node):
            self._meter.spend(_WORD_WORK * len(group))
            others = node[:board] + node[board + 1 :]
            for word in group:
                shares[word] += self._odds[word] * self._weight(_without(word, others))
        hopes = [(word, share) for word, share in shares.items() if share]
        return sorted(hopes, key=lambda hope: (-hope[1], self._strangeness[hope[0]]))

    def _weight_of(self, node: Node) -> int:
        """Of all the deals whose answers differ."""
        self._meter.spend(_STEP_WORK)
        if len(set(chain(*node))) == sum(map(len, node)):
            return math.prod(sum(self._odds[word] for word in group) for group in node)
        return sum(self._odds[word] * self._weight(_without(word, node[1:])) for word in node[0])


def _without(word: int, node: Node) -> Node:
    return tuple(tuple(w for w in group if w != word) if word in group else group for group in node)
