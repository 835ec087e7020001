"""The figures of one guess: what it cost against Best, and how the colours fell.

docs/coach.md has the formulas.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from hintsmith.game.position import Position
from hintsmith.limits import Stop
from hintsmith.rules.board import Row
from hintsmith.rules.patterns import GREEN
from hintsmith.search.effort import QUICK
from hintsmith.search.judge import Judgement, judge

FINE = 95  # a score from which a guess is as good as Best, for all that a player can tell
_RISK_WEIGHT = 2  # in guesses, of a lost game
_LUCK_WORDS = {15: "very unlucky", 35: "unlucky", 65: "average", 85: "lucky"}  # up to so much


@dataclass(frozen=True)
class Move:
    """A guess beside Best's."""

    position: Position  # before it
    word: int
    judgement: Judgement

    @property
    def number(self) -> int:
        return len(self.position.board.rows) + 1

    @property
    def guess(self) -> str:
        return self.position.lexicon.words[self.word]

    @property
    def guesses_lost(self) -> float:
        return round(max(0.0, self._more_guesses), 3)

    @property
    def risk(self) -> float:
        """The chance of losing beyond Best's. A sample of lines is too noisy to show one."""
        return 0.0 if self.judgement.played.estimated else round(max(0.0, self._more_losses), 4)

    @property
    def cost(self) -> float:
        return self.guesses_lost + _RISK_WEIGHT * self.risk

    @property
    def score(self) -> int:
        return max(0, round(100 * (1 - self.cost)))

    @property
    def skill(self) -> float:
        """Both figures in one: a lost game costs a whole game's turns more."""
        turns = self.position.board.turns
        return round(max(0.0, self._more_guesses + turns * self._more_losses), 3)

    @property
    def best_word(self) -> int:
        """Of equally good words, the player's own."""
        return self.judgement.best_word if self.cost else self.word

    @property
    def _more_guesses(self) -> float:
        return self.judgement.played.expected_guesses - self.judgement.best.expected_guesses

    @property
    def _more_losses(self) -> float:
        return self.judgement.best.win_chance - self.judgement.played.win_chance


def weigh(position: Position, word: int, stop: Stop | None) -> Move:
    """An opener is only ever estimated, and a longer look hardly changes its distance from Best."""
    opener = not position.board.rows and len(position.candidates) > QUICK.candidates
    return Move(position, word, judge(position, word, glance=opener, stop=stop))


def forgive(move: Move, informed: Position, stop: Stop | None) -> Move:
    """The move as one who knew the past answers would see it, if that makes a poor one fine."""
    if move.score >= FINE or move.number == 1:
        return move
    other = Move(informed, move.word, judge(informed, move.word, glance=True, stop=stop))
    return other if other.score >= FINE else move


def luck_of(position: Position, row: Row) -> float:
    """How often, in percent, the guess would have left more words than it did; ties count half."""
    odds, left = {}, {}
    for pattern, group in position.groups(row.guess).items():
        weights = position.weights_of(group).astype(float)
        odds[pattern] = float(weights.sum() / position.weights.sum())
        # The number of words in the group, where one with little chance counts for little.
        count = round(weights.sum() ** 2 / (weights**2).sum(), 6)
        left[pattern] = 0 if pattern == GREEN * position.board.length else count
    if (seen := left.get(row.pattern)) is None:  # colours that none of the game's answers gives
        return 0.0
    worse = (odds[p] * (100 if left[p] > seen else 50) for p in odds if left[p] >= seen)
    return round(math.fsum(worse), 1)


def luck_word(lucks: Sequence[float]) -> str:
    """For one row or several. A mean of many keeps nearer to 50, so its distance is scaled up."""
    luck = 50 + math.fsum(each - 50 for each in lucks) / math.sqrt(len(lucks))
    return next((word for most, word in _LUCK_WORDS.items() if luck < most), "very lucky")
