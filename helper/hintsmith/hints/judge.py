"""The one judge of a guess: behind the check, the nudge, Best's alternatives, reviews and drills.

docs/coach.md has the formulas.
"""

from dataclasses import dataclass, replace
from functools import cached_property

from hintsmith.game.match import Match
from hintsmith.game.position import Position
from hintsmith.hints.slips import is_near_miss
from hintsmith.limits import Stop, never
from hintsmith.search.effort import GLANCE, QUICK
from hintsmith.search.judge import Judgement, judge
from hintsmith.search.problem import Outlook

FINE = 95  # a score from which a guess is as good as Best, for all that a player can tell
# The least score of a sound guess. Favourite openers such as AUDIO are sound.
_SOUND, _SOUND_OPENER = 86, 66
_RISK_WEIGHT = 2  # in guesses, of a lost game
_SAFE = 0.99  # with rare words about, few wins are quite certain
_REAL_RISK = 0.005
_MATCH_NOISE = 0.05
_PLAINLY_POOR = 0.35  # in guesses lost: more than a glance at many words is ever out by


@dataclass(frozen=True)
class Move:
    """A guess beside Best's."""

    match: Match  # before it
    word: int
    judgement: Judgement

    @cached_property
    def on_one_board(self) -> bool:
        """Whether `position` tells the whole of it, as no other board is open that differs."""
        return len(set(self.match.open.values())) == 1 and not self.match.hidden

    @cached_property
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
        """The guesses that it needs beyond Best's, where a lost game takes one past its turns."""
        best, played = self.judgement.best, self.judgement.played
        return round(max(0.0, played.expected_guesses - best.expected_guesses + self.risk), 3)

    @property
    def risk(self) -> float:
        """The chance of losing beyond Best's, as far as it is no noise of a sample."""
        best, played = self.judgement.best, self.judgement.played
        risk = round(max(0.0, best.win_chance - played.win_chance), 4)
        # A match's play-outs use no test word, which is true to life only with no guess to spare.
        telling = self.match.boards > 1 and self.match.spare <= 1 and risk >= _MATCH_NOISE
        return risk if telling or not played.estimated else 0.0

    @cached_property
    def cost(self) -> float:
        """What the score takes off, in guesses.

        The odds are our own estimate, so a word that fits pays only half for being the less likely.
        """
        chance = self.match.chance(self.word)
        shortfall = max(0.0, self.match.chance(self.judgement.best_word) - chance)
        if not chance and (self.match.spare == 0 or self.match.turns_left == 1):
            return 1.0  # it gives up what there was to win
        if self.match.spare < 0:  # the match is lost, and only boards are left to play for
            return round(shortfall / 2 if chance else shortfall, 4)
        if self.match.turns_left == 1:
            return round(shortfall / 2, 4)
        allowance = min(self.guesses_lost, shortfall) / 2 if chance else 0
        slower = max(0.0, self.guesses_lost - self.risk)
        return round(slower + _RISK_WEIGHT * self.risk - allowance, 4)

    @property
    def score(self) -> int:
        return max(0, round(100 * (1 - self.cost)))

    @property
    def best_word(self) -> int:
        """Best's word, or the player's own if it is as good."""
        return self.judgement.best_word if self.cost else self.word

    @property
    def risks_the_win(self) -> bool:
        """Whether Best hardly ever loses, and the guess does."""
        return self.judgement.best.win_chance >= _SAFE and self.risk >= _REAL_RISK

    @cached_property
    def sound(self) -> bool:
        """Whether we have nothing to say against it. What looks like a slip must be fine."""
        least = _SOUND_OPENER if self.number == 1 else _SOUND
        if self.on_one_board and is_near_miss(self.position, self.guess):
            least = FINE
        return self.score >= least and not self.risks_the_win


def weigh(match: Match, word: int, stop: Stop = never, *, glance: bool = False) -> Move:
    """A guess with its figures, from the search that gives Best's hint unless a glance will do."""
    if match.boards == 1:
        return Move(match, word, judge(match.open[1], word, glance=glance, stop=stop))
    from hintsmith.search.match import choice  # one board's Best starts sooner without it

    weighed = choice.weigh(match, GLANCE if glance else QUICK, stop, [word])
    best, played = weighed.outlooks[weighed.word], weighed.outlooks[word]
    # A sample can flatter a guess that Best knows to be no better than its own.
    played = replace(played, win_chance=min(played.win_chance, best.win_chance))
    return Move(match, word, Judgement(weighed.word, best, played))


def screen(match: Match, word: int, stop: Stop = never) -> Move:
    """A guess weighed while a player waits: at a glance, and in full before we object to it."""
    move = weigh(match, word, stop, glance=True)
    plainly_poor = move.judgement.played.estimated and move.guesses_lost > _PLAINLY_POOR
    return move if move.sound or plainly_poor else weigh(match, word, stop)


def guesses_to_go(outlook: Outlook) -> float:
    """The guesses that are still expected, where a lost game takes one past its turns."""
    return outlook.expected_guesses + 1 - outlook.win_chance
