"""From a position to the search that suits it."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import cache, partial

import numpy as np

from hintsmith.game.arrays import Words
from hintsmith.game.offers import offered, printable
from hintsmith.game.position import Position
from hintsmith.limits import Stop, never
from hintsmith.search.effort import EVERY, GLANCE, Effort, Meter, SpentError, effort_named
from hintsmith.search.exact import ExactSearch
from hintsmith.search.openers import ShippedSearch, shipped_standings
from hintsmith.search.problem import Problem, strangeness
from hintsmith.search.sampled import SampledSearch

Search = ExactSearch | SampledSearch | ShippedSearch
_FEW = 20
SLIGHT_RISK = 1e-4  # not worth an obscenity; under equal odds, any loss is more
_SMALL_RISK = 0.004  # not worth a rare word, where the odds are only our estimate


def best_word(
    position: Position,
    effort: str = "quick",
    *,
    among: Words | None = None,
    stop: Stop = never,
) -> int:
    """Best's word, without its figures. `among` limits it to some legal words, at least one."""
    bounds = effort_named(effort)
    word = _perfect_candidate(position) if among is None else None
    if word is not None and offered(position)[word]:
        return word
    return search(position, bounds, stop, among=among).word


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
    stop: Stop = never,
    max_work: int | None = None,
    among: Words | None = None,
) -> Search:
    """Choose a word. Out of work or stopped, it is the best so far."""
    whole, run = Problem.of(position), partial(_search, effort, stop, max_work)
    if among is not None:
        return run(whole, among[np.isin(among, whole.guesses)])
    wanted = offered(position)
    if standings := shipped_standings(position, whole):
        return ShippedSearch(standings, wanted)

    @cache
    def any_word() -> Search:
        return run(whole, None)

    @cache
    def printable_word() -> Search:
        fit = printable(position)
        if position.game.variant.partial:  # a word that the game refuses would save no win
            found = run(whole, np.flatnonzero(fit))
            found.proved = False
            return found
        if fit[any_word().word]:
            return any_word()
        return _as_safe(run(whole, np.flatnonzero(fit)), any_word, SLIGHT_RISK) or any_word()

    if not position.board.everyday or wanted[whole.guesses].all():
        return printable_word()
    # Everyday words throughout; else one now and a rare one later; else a rare one now.
    words, plain = np.flatnonzero(wanted), whole.guesses[wanted[whole.guesses]]
    allowed = SLIGHT_RISK if whole.weight == len(whole) else _SMALL_RISK
    return (
        _as_safe(run(replace(whole, guesses=plain), words), printable_word, SLIGHT_RISK)
        or _as_safe(run(whole, words), printable_word, allowed)
        or printable_word()
    )


def _as_safe(limited: Search, freer: Callable[[], Search], allowed: float) -> Search | None:
    """A search among fewer words, unless that adds more than is allowed to the risk."""
    limited.proved = False
    safe = limited.risk <= allowed or limited.risk <= freer().risk + allowed
    return limited if safe else None


def _search(
    effort: Effort, stop: Stop, max_work: int | None, problem: Problem, among: Words | None
) -> Search:
    if problem.turns == 1 or len(problem.without_rare(effort.rare_share)) > effort.candidates:
        return SampledSearch(problem, effort, stop, among)
    meter = Meter(min(effort.work, EVERY if max_work is None else max_work), stop)
    with suppress(SpentError):
        return ExactSearch(problem, effort, meter, among)
    return SampledSearch(problem, GLANCE, stop, among)
