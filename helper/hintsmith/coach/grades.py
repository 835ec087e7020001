"""The figures of one guess: what it cost against Best, and how the colours fell.

docs/coach.md has the formulas.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from statistics import fmean

from hintsmith.game.game import Game
from hintsmith.game.match import Match
from hintsmith.game.position import Position
from hintsmith.limits import Stop, never
from hintsmith.rules.board import Row
from hintsmith.rules.match_rows import HIDDEN, MatchRow
from hintsmith.rules.patterns import GREEN
from hintsmith.search.effort import GLANCE, QUICK
from hintsmith.search.judge import Judgement, judge
from hintsmith.search.match import choice

FINE = 95  # a score from which a guess is as good as Best, for all that a player can tell
_RISK_WEIGHT = 2  # in guesses, of a lost game
_LUCK_WORDS = {15: "very unlucky", 35: "unlucky", 65: "average", 85: "lucky"}  # up to so much


@dataclass(frozen=True)
class Move:
    """A guess beside Best's."""

    match: Match  # before it
    word: int
    judgement: Judgement

    @property
    def on_one_board(self) -> bool:
        """Whether `position` tells the whole of it, as no other board is open that differs."""
        return len(set(self.match.open.values())) == 1 and not self.match.hidden

    @property
    def position(self) -> Position:
        return self.match.open[self.match.nearest()]

    @property
    def number(self) -> int:
        return len(self.match.rows) + 1

    @property
    def guess(self) -> str:
        return self.match.lexicon.words[self.word]

    @property
    def guesses_lost(self) -> float:
        best, played = self.judgement.best, self.judgement.played
        return round(max(0.0, played.expected_guesses - best.expected_guesses), 3)

    @property
    def risk(self) -> float:
        """The chance of losing beyond Best's. A sample of lines is too noisy to show one."""
        best, played = self.judgement.best, self.judgement.played
        return 0.0 if played.estimated else round(max(0.0, best.win_chance - played.win_chance), 4)

    @property
    def cost(self) -> float:
        """Both figures in one, in guesses."""
        return round(self.guesses_lost + _RISK_WEIGHT * self.risk, 4)

    @property
    def score(self) -> int:
        return max(0, round(100 * (1 - self.cost)))

    @property
    def best_word(self) -> int:
        """Best's word, or the player's own if it is as good."""
        return self.judgement.best_word if self.cost else self.word


def weigh(match: Match, word: int, stop: Stop = never, *, glance: bool = False) -> Move:
    """A guess with its figures. A glance is cheap enough to answer while a player types."""
    if match.boards == 1:
        position = match.open[1]
        # An opener is only ever estimated, and a longer look hardly changes its distance from Best.
        glance = glance or (not match.rows and len(position.candidates) > QUICK.candidates)
        return Move(match, word, judge(position, word, glance=glance, stop=stop))
    weighed = choice.weigh(match, GLANCE if glance else QUICK, stop, [word])
    best, played = weighed.outlooks[weighed.word], weighed.outlooks[word]
    # A sample can flatter a guess that Best knows to be no better than its own.
    played = replace(played, win_chance=min(played.win_chance, best.win_chance))
    return Move(match, word, Judgement(weighed.word, best, played))


def forgive(move: Move, informed: Game, stop: Stop) -> Move:
    """The move as one who knew the past answers would see it, if that makes a poor one fine."""
    if move.score >= FINE or move.number == 1:
        return move
    other = weigh(Match.of(Position(informed, move.position.board)), move.word, stop, glance=True)
    return other if other.score >= FINE else move


def luck_of(before: Match, row: MatchRow) -> float:
    """The luck of a row's colours, as a mean over the boards that were open."""
    shown = ((position, row.patterns[number - 1]) for number, position in before.open.items())
    lucks = [
        _percentile(p, Row(row.guess, marks)) for p, marks in shown if marks and marks != HIDDEN
    ]
    return round(fmean(lucks or [50]), 1)


def _percentile(position: Position, row: Row) -> float:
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
    """The word for some rows' luck. A mean of many keeps near 50, so its distance is scaled up."""
    luck = 50 + math.fsum(each - 50 for each in lucks) / math.sqrt(len(lucks))
    return next((word for most, word in _LUCK_WORDS.items() if luck < most), "very lucky")
