"""A given guess beside the best one."""

from dataclasses import dataclass

from hintsmith.game.position import Position
from hintsmith.search.choice import Search, search
from hintsmith.search.effort import GLANCE, QUICK, SpentError, Stop
from hintsmith.search.problem import Outlook
from hintsmith.search.sampled import SampledSearch


@dataclass(frozen=True)
class Judgement:
    """Both outlooks come from one search, and `played` is never the better one."""

    best_word: int
    best: Outlook
    played: Outlook


def judge(
    position: Position, word: int, *, glance: bool = False, stop: Stop | None = None
) -> Judgement:
    """Weigh any accepted word. A glance is cheap enough to answer while a player types."""
    found = search(position, GLANCE if glance else QUICK, stop)
    try:
        return _judge(found, word)
    except SpentError:
        return _judge(SampledSearch(found.problem, GLANCE, stop), word)


def _judge(found: Search, word: int) -> Judgement:
    best, played = found.outlook(found.word), found.outlook(word)
    if found.problem.cost(played) < found.problem.cost(best):
        return Judgement(word, played, played)  # a narrow search overlooked it
    return Judgement(found.word, best, played)
