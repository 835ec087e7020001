"""A given guess beside the best one."""

from dataclasses import dataclass

import numpy as np

from hintsmith.game.offers import offered
from hintsmith.game.position import Position
from hintsmith.limits import Stop, never
from hintsmith.search.choice import SLIGHT_RISK, search
from hintsmith.search.effort import GLANCE, QUICK, SpentError
from hintsmith.search.problem import Outlook
from hintsmith.search.sampled import SampledSearch
from hintsmith.search.standings import Standings

_CONTENDERS = 150  # openers among which the best estimate is sought


@dataclass(frozen=True)
class Judgement:
    """Both outlooks come from one search, and `played` is never the better one."""

    best_word: int
    best: Outlook
    played: Outlook
    overlooked: Outlook | None = None  # of the search's own word, where the guess did better


def judge(position: Position, word: int, *, glance: bool = False, stop: Stop = never) -> Judgement:
    """Any accepted word beside Best's. A glance is rougher, and far cheaper."""
    effort, words = GLANCE if glance else QUICK, np.flatnonzero(offered(position))
    found = search(position, effort, stop)
    if len(words) and found.word not in words:  # nobody is blamed for not knowing a rare word
        found = search(position, effort, stop, among=words)
    try:
        best, played = found.outlook(found.word), found.outlook(word)
        limited = len(found.problem.guesses) < np.count_nonzero(position.legal)
        if limited and not played.estimated and played.win_chance < best.win_chance - SLIGHT_RISK:
            # A rare word may be played later on to keep the win.
            freer = search(position, effort, stop, among=words).outlook(word)
            played = min(played, freer, key=found.problem.cost)
    except SpentError:
        found = SampledSearch(found.problem, GLANCE, stop, words)
        best, played = found.outlook(found.word), found.outlook(word)
    if not position.board.rows and played.estimated and isinstance(found, SampledSearch):
        played = _as_ranked(found, word)
    if found.problem.cost(played) < found.problem.cost(best):
        return Judgement(word, played, played, best)  # a narrow search overlooked it
    return Judgement(found.word, best, played)


def _as_ranked(found: SampledSearch, word: int) -> Outlook:
    """An opener's outlook as `rank` estimates it, so that the two agree."""
    standings = Standings(found.problem, {found.word: found.outlook(found.word)})
    return standings.outlooks(np.union1d(found.problem.promising(_CONTENDERS), [word]))[word]
