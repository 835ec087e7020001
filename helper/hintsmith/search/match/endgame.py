"""The exact search of a match with few deals left: fewest losses first, then fewest misses."""

import math
from collections import Counter

import numpy as np

from hintsmith.game.arrays import Mask
from hintsmith.search.effort import Meter
from hintsmith.search.match.field import Field
from hintsmith.search.problem import Outlook

# The deals that still fit: each is the unsolved boards' answers, and its weight.
Node = tuple[tuple[tuple[int, ...], int], ...]
_STEP_WORK, _TESTS_WORK = 8, 1  # for each deal played, and for each word looked at as a test


class Endgame:
    """A cost is the weighted sum of misses, with a loss dearer than all of them together."""

    def __init__(self, field: Field, spare: int, meter: Meter) -> None:
        self._field, self._spare, self._meter = field, spare, meter
        weights = np.concatenate([problem.weights for problem in field.problems]).tolist()
        self._root: Node = tuple(
            (tuple(field.words[deal].tolist()), math.prod(weights[column] for column in deal))
            for deal in field.all_deals()
        )
        self._price = (spare + 1) * _weight(self._root) + 1
        self._answers = np.unique(field.words)
        self._patterns: dict[int, dict[int, int]] = {}
        self._solved: dict[tuple[Node, int], tuple[float, int]] = {}

    def best_word(self) -> int:
        """One that may be suggested, unless another loses less."""
        least, word = self._solve(self._root, self._spare)
        if self._field.offered[word]:
            return word
        cost, offered = self._search(self._root, self._spare, self._field.offered)
        return offered if cost < (least // self._price + 1) * self._price else word

    def outlook(self, word: int) -> Outlook:
        lost, misses = divmod(int(self._cost(word, self._root, self._spare)), self._price)
        weight = _weight(self._root)
        return Outlook(self._field.boards + misses / weight, (weight - lost) / weight, proved=True)

    def _solve(self, node: Node, spare: int) -> tuple[float, int]:
        """The least cost, and the word that has it."""
        if len(node) == 1:  # every answer is known
            return 0, next(iter(node[0][0]), -1)
        if (node, spare) not in self._solved:
            self._solved[node, spare] = self._search(node, spare)
        return self._solved[node, spare]

    def _search(self, node: Node, spare: int, among: Mask | None = None) -> tuple[float, int]:
        weight, solving = _weight(node), Counter[int]()
        for answers, share in node:
            solving.update(dict.fromkeys(answers, share))
        least, best = math.inf, -1
        for word, share in solving.most_common():
            if among is not None and not among[word]:
                continue
            if weight - share >= least:  # its own misses already cost that much
                break
            if (cost := self._cost(word, node, spare, least)) < least:
                least, best = cost, word
            if share == weight:  # a known word must be played, and tells most if played now
                return least, best
        for word in self._tests(node) if least > weight and spare else ():
            if (cost := self._cost(word, node, spare, least)) < least:
                least, best = cost, word
                if least == weight:
                    break
        return least, best

    def _cost(self, word: int, node: Node, spare: int, limit: float = math.inf) -> float:
        """The cost of playing the word, or anything from `limit` up if it is that dear."""
        self._meter.spend(_STEP_WORK * len(node))
        if word not in self._patterns:
            codes = self._field.lexicon.patterns_of(word, self._answers)
            self._patterns[word] = dict(zip(self._answers.tolist(), codes.tolist(), strict=True))
        pattern_of = self._patterns[word].__getitem__
        groups: dict[tuple[int, ...], list[tuple[tuple[int, ...], int]]] = {}
        missed = 0
        for answers, share in node:
            left = tuple(answer for answer in answers if answer != word)
            if len(left) == len(answers):
                missed += share
            groups.setdefault(tuple(map(pattern_of, answers)), []).append((left, share))
        cost: float = missed * (1 if spare else self._price)
        for group in sorted(groups.values(), key=len, reverse=True):
            miss = len(group[0][0]) == len(node[0][0])
            if cost < limit and spare >= miss:
                cost += self._solve(tuple(group), spare - miss)[0]
        return cost

    def _tests(self, node: Node) -> list[int]:
        """One word for each way of splitting the boards, the finest ways first."""
        guesses, lexicon = self._field.guesses, self._field.lexicon
        self._meter.spend(_TESTS_WORK * len(guesses))
        labels = []  # for each candidate, the first on its board that gives the same pattern
        for answers in zip(*(answers for answers, _ in node), strict=True):
            patterns = lexicon.kernel.by_answer(np.unique(answers), guesses)
            labels += [
                (patterns[: n + 1] == row).argmax(axis=0) - n for n, row in enumerate(patterns)
            ]
        ways = np.ascontiguousarray(np.transpose(labels), np.int16)
        firsts = np.sort(np.unique(ways.view(f"V{ways[0].nbytes}"), return_index=True)[1])
        groups = (ways[firsts] == 0).sum(axis=1)
        order = np.argsort(-groups, kind="stable")[: np.count_nonzero(groups > len(node[0][0]))]
        tests: list[int] = guesses[firsts[order]].tolist()
        return tests


def _weight(node: Node) -> int:
    return sum(share for _, share in node)
