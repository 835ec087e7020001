"""A position as the search sees it, and what can be said of a guess there."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from hintsmith.game.arrays import Codes, Weights, Words
from hintsmith.game.game import Game
from hintsmith.game.position import Position
from hintsmith.limits import MAX_TURNS, MAX_WORDS
from hintsmith.search.effort import LOSS_PRICE
from hintsmith.search.partitions import lowest, ranks

_FORBIDDING_PRICE = MAX_TURNS * MAX_WORDS  # one loss outweighs every guess of every game
_NOT_QUITE = 1 - 2**-52
_ALWAYS_KEPT = 40  # so few candidates are searched whole, however rare
_LETTER_SAMPLE = 96


@dataclass(frozen=True)
class Outlook:
    """What a guess leads to, with the best play found after it."""

    expected_guesses: float  # this one included; a lost game counts the turns that it used
    win_chance: float  # 1 only if that play wins with every candidate
    proved: bool = False
    estimated: bool = False  # from a sample of the lines, in a position too large to search

    def unsure(self) -> "Outlook":
        """For figures that left some candidates out, and so cannot promise a win."""
        return replace(self, win_chance=min(self.win_chance, _NOT_QUITE), proved=False)


@dataclass(frozen=True, eq=False)
class Problem:
    """Find the answer among the candidates. The cost is the weighted sum of guesses and losses."""

    game: Game
    candidates: Words  # likeliest first
    weights: Weights
    guesses: Words  # the legal ones, most familiar first
    turns: int
    hard: bool
    price: int  # of a loss, in guesses

    @classmethod
    def of(cls, position: Position) -> "Problem":
        game, weights, board = position.game, position.weights, position.board
        strange = strangeness(game)
        order = np.lexsort((strange[position.candidates], -weights))
        guesses = np.flatnonzero(position.legal)
        if game.variant.partial:  # no line may count on a test word that the game could refuse
            guesses = np.union1d(guesses[game.listed[guesses]], position.candidates)
        equal = weights.min() == weights.max()
        return cls(
            game,
            position.candidates[order],
            np.ones_like(weights) if equal else weights[order],
            guesses[np.argsort(strange[guesses], kind="stable")],
            board.turns_left,
            board.hard,
            _FORBIDDING_PRICE if equal else LOSS_PRICE,
        )

    def __len__(self) -> int:
        return len(self.candidates)

    @cached_property
    def weight(self) -> int:
        return int(self.weights.sum())

    def cost(self, outlook: Outlook) -> float:
        """Expected guesses, with losses at their price."""
        return outlook.expected_guesses + self.price * (1 - outlook.win_chance)

    def total(self, outlook: Outlook) -> int:
        """The same over all the candidates' weight, as the solver counts."""
        lost = round((1 - outlook.win_chance) * self.weight)
        return round(outlook.expected_guesses * self.weight) + self.price * lost

    def won_by(self, word: int) -> int:
        """The word's weight; 0 unless it is a candidate."""
        return int(self.weights[self.candidates == word].sum())

    def weights_of(self, words: Words) -> Weights:
        """Each word's weight; 0 unless it is a candidate."""
        weights = np.zeros(len(self.game.lexicon), np.int64)
        weights[self.candidates] = self.weights
        return weights[words]

    def preference(self, words: Words) -> Weights:
        """Lower for the word to choose among equals: one that could win, then a familiar one."""
        preference = strangeness(self.game)[words].astype(np.int64)
        preference[self.weights_of(words) == 0] += 256
        return preference

    def without_rare(self, share: float) -> "Problem":
        """Less the rarest candidates, as far as they hold at most this share of the odds."""
        tail = np.cumsum(self.weights[::-1])
        keep = max(_ALWAYS_KEPT, len(self) - int((tail <= int(share * self.weight)).sum()))
        if keep >= len(self) or self.weights[0] == self.weights[-1]:
            return self
        return replace(self, candidates=self.candidates[:keep], weights=self.weights[:keep])

    def sample(self, size: int) -> "Problem":
        """At most so many candidates, drawn at even steps through the odds."""
        if len(self) <= size:
            return self
        drawn, times = np.unique(spread(self.weights, size), return_counts=True)
        return replace(self, candidates=self.candidates[drawn], weights=times)

    def promising(self, count: int) -> Words:
        """So many guesses, chosen by how well each of their letters splits the candidates."""
        if len(self.guesses) <= count:
            return self.guesses
        return self.guesses[lowest(self.blindness(self.guesses), count)]

    def blindness(self, guesses: Words) -> np.typing.NDArray[np.float32]:
        """Roughly the share of the candidates that each guess leaves, by its letters alone."""
        kernel = self.game.lexicon.kernel
        sample = self.sample(_LETTER_SAMPLE).candidates
        table = kernel.table(sample)  # (piece, candidate)
        live = table.any(axis=1)
        pairs = np.full(len(table), len(sample) * (len(sample) - 1) // 2)
        pairs[live] = ranks(np.ascontiguousarray(table[live].T)).sum(axis=0)
        # The chance that a piece fails to tell two candidates apart, as if pieces were independent.
        blind = ((2 * pairs + len(sample)) / len(sample) ** 2).astype(np.float32)
        most = 2 * len(guesses) > kernel.pieces.shape[1]  # then scoring every word is quicker
        scores = np.ones(kernel.pieces.shape[1] if most else len(guesses), np.float32)
        for pieces in kernel.pieces if most else kernel.pieces.take(guesses, axis=1):
            scores *= blind[pieces]
        return scores[guesses] if most else scores

    def patterns(self, word: int) -> Codes:
        return self.game.lexicon.patterns_of(word, self.candidates)

    def groups(self, word: int) -> list[tuple[int, Words]]:
        """Each pattern that the word can get short of a win, with places in `candidates`."""
        patterns, win = self.patterns(word), self.game.lexicon.kernel.win
        order = np.argsort(patterns, kind="stable")
        codes, starts = np.unique(patterns[order], return_index=True)
        groups = zip(codes.tolist(), np.split(order, starts[1:]), strict=True)
        return [(code, group) for code, group in groups if code != win]

    def after(self, word: int, pattern: int, group: Words) -> "Problem":
        """The problem that one of the word's groups leaves."""
        guesses, lexicon = self.guesses, self.game.lexicon
        if self.hard:
            guesses = guesses[lexicon.legal(lexicon.clues_of(word, pattern))[guesses]]
        candidates, weights = self.candidates[group], self.weights[group]
        return Problem(
            self.game, candidates, weights, guesses, self.turns - 1, self.hard, self.price
        )


def strangeness(game: Game) -> np.typing.NDArray[np.uint8]:
    """For each word, lower the more familiar it is."""
    return np.where(game.likely, game.usage.size, game.usage.size + np.uint8(128))


def spread(weights: Weights, count: int) -> Words:
    """The indices hit by so many even steps through the weights; a heavy one is hit again."""
    ends = np.cumsum(weights)
    steps: Weights = (2 * np.arange(count, dtype=np.int64) + 1) * ends[-1] // (2 * count)
    return np.searchsorted(ends, steps, "right")
