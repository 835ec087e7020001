"""From a position to the search that suits it."""

from contextlib import suppress

import numpy as np

from hintsmith.game.arrays import Words
from hintsmith.game.position import Position
from hintsmith.search.effort import EVERY, GLANCE, Effort, Meter, SpentError, Stop, effort_named
from hintsmith.search.exact import ExactSearch
from hintsmith.search.openers import ShippedSearch, shipped_openers
from hintsmith.search.problem import Problem, strangeness
from hintsmith.search.sampled import SampledSearch

Search = ExactSearch | SampledSearch
_FEW = 20


def best_word(position: Position, effort: str = "quick", *, among: Words | None = None) -> int:
    """Best's word, without its figures. `among` limits it to some legal words, at least one."""
    bounds = effort_named(effort)
    if among is None and (word := _perfect_candidate(position)) is not None:
        return word
    return search(position, bounds, among=among).word


def _perfect_candidate(position: Position) -> int | None:
    """A likeliest candidate that tells all the others apart. The search would choose it too."""
    candidates, weights = position.candidates, position.weights
    if len(candidates) > _FEW or position.board.turns_left == 1 or not position.board.rows:
        return None
    likeliest = candidates[weights == weights.max()]
    likeliest = likeliest[np.argsort(strangeness(position.game)[likeliest], kind="stable")]
    rows = position.lexicon.patterns(likeliest, candidates).tolist()
    perfect = (word for word, row in zip(likeliest, rows, strict=True) if len(set(row)) == len(row))
    return next(map(int, perfect), None)


def search(
    position: Position,
    effort: Effort,
    stop: Stop | None = None,
    max_work: int | None = None,
    among: Words | None = None,
) -> Search:
    """Choose a word. Out of work or stopped, it is the best so far."""
    whole = Problem.of(position)
    if among is None and (openers := shipped_openers(position)):
        return ShippedSearch(whole, effort, stop, openers)
    if whole.turns == 1 or len(whole.without_rare(effort.rare_share)) > effort.candidates:
        return SampledSearch(whole, effort, stop, among)
    if among is not None:
        among = among[np.isin(among, whole.guesses)]
    meter = Meter(min(effort.work, EVERY if max_work is None else max_work), stop)
    with suppress(SpentError):
        return ExactSearch(whole, effort, meter, among)
    return SampledSearch(whole, GLANCE, stop, among)
