"""From a position to the search that suits it."""

from contextlib import suppress

import numpy as np

from hintsmith.game.arrays import Words
from hintsmith.game.position import Position
from hintsmith.search.effort import EVERY, GLANCE, Effort, Meter, SpentError, Stop, effort_named
from hintsmith.search.exact import ExactSearch
from hintsmith.search.openers import shipped_openers
from hintsmith.search.problem import Problem
from hintsmith.search.sampled import SampledSearch

Search = ExactSearch | SampledSearch


def best_word(position: Position, effort: str = "quick", *, among: Words | None = None) -> int:
    """Best's word, without its figures. `among` limits it to some legal words, at least one."""
    if among is None and len(position.candidates) == 1:
        return int(position.candidates[0])
    return search(position, effort_named(effort), among=among).word


def search(
    position: Position,
    effort: Effort,
    stop: Stop | None = None,
    max_work: int | None = None,
    among: Words | None = None,
) -> Search:
    """Choose a word. Out of work or stopped, it is the best so far."""
    whole = Problem.of(position)
    if among is None and (openers := shipped_openers(position)) is not None:
        return SampledSearch(whole, effort, stop, ranking=openers)
    problem = whole.without_rare(effort.rare_share)
    if whole.turns == 1 or len(problem) > effort.candidates:
        return SampledSearch(whole, effort, stop, among)
    if among is not None:
        among = among[np.isin(among, whole.guesses)]
    meter = Meter(min(effort.work, EVERY if max_work is None else max_work), stop)
    with suppress(SpentError):
        exact = ExactSearch(problem, effort, meter, among)
        exact.proved &= problem is whole
        return exact
    return SampledSearch(whole, GLANCE, stop, among)
