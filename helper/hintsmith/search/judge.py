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


@dataclass(frozen=True)
class Judgement:
    """Both outlooks come from one search, and `played` is never the better one."""

    best_word: int
    best: Outlook
    played: Outlook


def judge(position: Position, word: int, *, glance: bool = False, stop: Stop = never) -> Judgement:
    """Weigh any accepted word. A glance is cheap enough to answer while a player types."""
    effort, words = GLANCE if glance else QUICK, np.flatnonzero(offered(position))
    found = search(position, effort, stop)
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
    if found.problem.cost(played) < found.problem.cost(best):
        return Judgement(word, played, played)  # a narrow search overlooked it
    return Judgement(found.word, best, played)
