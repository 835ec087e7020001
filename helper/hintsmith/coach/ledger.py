"""Where the guesses went: par, plus what the choices cost, less what luck gave."""

from collections.abc import Mapping, Sequence
from itertools import pairwise
from math import fsum
from typing import NamedTuple

from hintsmith.coach.sums import sum_in_words
from hintsmith.game.match import Match
from hintsmith.hints.judge import guesses_to_go
from hintsmith.limits import Stop
from hintsmith.rules.wording import counted, listing
from hintsmith.search.choice import search
from hintsmith.search.effort import QUICK
from hintsmith.search.match.choice import weigh
from hintsmith.search.problem import Outlook

_LUCKY, _VERY_LUCKY = 0.25, 1.25  # in guesses


class Ledger(NamedTuple):
    """A game as one sum. A lost game counts as one more than its turns."""

    totals: Sequence[float]  # the guesses expected of the whole game: at first, and after each row
    costs: Sequence[float]  # each row's guesses lost

    @property
    def par(self) -> float:
        return self.totals[0]

    @property
    def total(self) -> float:
        return self.totals[-1]

    @property
    def guesses_lost(self) -> float:
        return round(fsum(self.costs), 3)

    @property
    def lucks(self) -> list[float]:
        """For each row, the guesses that it was expected to leave, less those that it left."""
        steps = zip(pairwise(self.totals), self.costs, strict=True)
        return [round(before + cost - after, 3) + 0.0 for (before, after), cost in steps]

    @property
    def luck(self) -> float:
        return round(fsum(self.lucks), 3)


def ledger_of(
    steps: Sequence[Match], known: Mapping[int, Outlook], costs: Sequence[float], stop: Stop
) -> Ledger | None:
    """The sum of a game, or None if our list lacks a board's word.

    `steps` has the match before its first row and after each, and `known` those of Best's outlooks
    that are worked out already, by the number of rows played.
    """
    totals = []
    for played, match in enumerate(steps):
        if match.over:
            totals.append(float(played if match.won else match.turns + 1))
        elif match.open and all(len(position.candidates) for position in match.open.values()):
            outlook = known.get(played) or _outlook(match, stop)
            totals.append(round(played + guesses_to_go(outlook), 3))
        else:
            return None
    return Ledger(totals, costs)


def _outlook(match: Match, stop: Stop) -> Outlook:
    if match.boards == 1:
        found = search(match.open[1], QUICK, stop)
        return found.outlook(found.word)
    weighed = weigh(match, QUICK, stop)
    return weighed.outlooks[weighed.word]


def luck_word(guesses: float) -> str:
    """The word for so many guesses of luck, be it one row's or a whole game's."""
    if abs(guesses) < _LUCKY:
        return "average"
    word = "lucky" if guesses > 0 else "unlucky"
    return f"very {word}" if abs(guesses) >= _VERY_LUCKY else word


def game_sum(ledger: Ledger, end: Match, unscored: Sequence[int]) -> str:
    """'Par was 3.5. Your choices cost 0.4, and luck gave you 1.9: solved in 2.'"""
    if end.won:
        outcome = f"solved in {len(end.rows)}"
    elif end.over:
        turns = counted(end.turns, "turn")
        outcome = f"that makes {end.turns + 1}, for a lost game counts as one more than its {turns}"
    else:
        outcome = f"so far, that points to {ledger.total:.1f} guesses"
    text = f"{sum_in_words(ledger.par, ledger.guesses_lost, ledger.total)}: {outcome}."
    if unscored:
        rows = "row" if len(unscored) == 1 else "rows"
        text += (
            f" With no score for {rows} {listing(unscored)}, all that came of it counts as luck."
        )
    return text
