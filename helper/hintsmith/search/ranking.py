"""Every opener's outlook, in order: at once, searched or proved."""

from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache, partial
from itertools import takewhile
from typing import NamedTuple

import numpy as np

from hintsmith.game.game import Game
from hintsmith.game.offers import counted_openers
from hintsmith.game.position import Position
from hintsmith.limits import Stop, never
from hintsmith.rules.board import Board
from hintsmith.search.choice import search
from hintsmith.search.effort import EVERY, PROOF, QUICK, Meter, SpentError, effort_named
from hintsmith.search.estimates import estimates
from hintsmith.search.exact import ExactSearch
from hintsmith.search.openers import shipped_standings
from hintsmith.search.problem import Outlook, Problem
from hintsmith.search.proof import MANY, Prover, searched_outlook, sharing_order
from hintsmith.search.solver import UNBOUNDED
from hintsmith.search.standings import Standings

_DEEP_RIVALS = 5  # searched beyond the number asked for, as any of them may overtake
_NAMED = 5  # words in a note

# Given a budget, each of the words with its proved outlook, or with None if it costs that or more.
Prove = Callable[[Problem, Sequence[int], int], Iterator[tuple[int, Outlook | None]]]


class Ranked(NamedTuple):
    outlooks: dict[int, Outlook]  # of every legal word, best first
    searched: Collection[int]
    proved: bool = False  # that no other word belongs among the best
    note: str | None = None


def rank_openers(
    position: Position,
    asked: Sequence[int],
    top: int,
    effort: str = "quick",
    *,
    stop: Stop = never,
    max_work: int | None = None,
    prove: Prove | None = None,
) -> Ranked:
    """Every legal word's outlook, with the effort spent on the asked words and the best so many.

    `prove` may share a proof's work out.
    """
    bounds, problem = effort_named(effort), Problem.of(position)
    ranked = _shipped(position.game, position.board) or _at_once(position, asked, stop)
    if bounds is QUICK or problem.turns == 1 or stop():
        return ranked
    counts = counted_openers(position)
    order = [word for word in ranked.outlooks if counts[word]]
    meter = Meter(EVERY if max_work is None else max_work, stop)
    if bounds is PROOF and len(problem) <= PROOF.candidates:
        prove = prove or partial(_prove_here, meter)
        return _proved(problem, ranked, asked, order, top, prove, stop)
    if bounds is PROOF:
        why = f"A proof takes at most {PROOF.candidates:,} possible answers, so this is a search."
        ranked = ranked._replace(note=why)
    leaders = order[: top + _DEEP_RIVALS] if top else []
    return _searched(problem, ranked, [*asked, *leaders], meter)


def _ranked(standings: Standings) -> Ranked:
    words = list(dict.fromkeys([*standings.searched, *standings.problem.guesses.tolist()]))
    return Ranked(standings.outlooks(np.array(words)), standings.searched.keys())


@lru_cache(maxsize=2)
def _shipped(game: Game, board: Board) -> Ranked | None:
    position = Position(game, board)
    standings = shipped_standings(position, Problem.of(position))
    return _ranked(standings) if standings else None


def _at_once(position: Position, asked: Sequence[int], stop: Stop) -> Ranked:
    """Best's own search, and as many more words as a small game leaves work for."""
    found = search(position, QUICK, stop)
    problem, searched = Problem.of(position), {found.word: found.outlook(found.word)}
    words = [*asked, *found.rivals(12)] if problem.turns <= 2 else []
    if isinstance(found, ExactSearch):
        rough = estimates(problem, problem.guesses, stop)
        words += [*asked, *problem.guesses[np.argsort(rough, kind="stable")].tolist()]
    with suppress(SpentError):
        for word in takewhile(lambda _: not stop(), dict.fromkeys(words)):
            searched[word] = found.outlook(word)
    if position.board.everyday:  # the search may have kept to those words throughout
        searched = {word: replace(outlook, proved=False) for word, outlook in searched.items()}
    return _ranked(Standings(problem, searched, stop=stop))


def _with(problem: Problem, ranked: Ranked, found: dict[int, Outlook], stop: Stop) -> Ranked:
    """The order again, with better figures for some words."""
    searched = {word: ranked.outlooks[word] for word in ranked.searched} | found
    return _ranked(Standings(problem, searched, stop=stop))._replace(note=ranked.note)


def _searched(problem: Problem, ranked: Ranked, words: Sequence[int], meter: Meter) -> Ranked:
    found = {}
    try:
        for word in dict.fromkeys(words):
            meter.spend(0)
            if ranked.outlooks[word].estimated and problem.turns > 2:
                found[word] = searched_outlook(problem, word, QUICK, meter)
    except SpentError:
        ranked = ranked._replace(note="The search was cut short, so some figures are estimates.")
    return _with(problem, ranked, found, meter.stop)


def _proved(
    problem: Problem,
    ranked: Ranked,
    asked: Sequence[int],
    order: list[int],
    top: int,
    prove: Prove,
    stop: Stop,
) -> Ranked:
    """Prove the figures of the words that look best, and then that no other gets below the last.

    In a large game under equal odds, only a sure win is sought: the least loss takes far longer.
    """
    must_win = problem.weight == len(problem) > QUICK.candidates
    budget, found, losing = problem.price if must_win else UNBOUNDED, {}, {}
    batch, left = list(dict.fromkeys([*asked, *order[:top]])), order
    try:
        while batch:
            for word, outlook in prove(problem, batch, budget):
                if outlook:
                    found[word] = outlook
                else:
                    losing[word] = ranked.outlooks[word].unsure()
            totals = sorted(problem.total(found[word]) for word in order if word in found)
            left = [word for word in left if word not in found and word not in losing]
            batch = left[: len(losing)] if len(totals) < top else []
        if top and left:
            budget = totals[top - 1]
            rest = prove(problem, sharing_order(problem, left), budget)
            found.update((word, outlook) for word, outlook in rest if outlook)
    except SpentError:
        why = "The proof was cut short. On the command line it runs to its end."
        return _with(problem, ranked, found, stop)._replace(note=why)
    ranked = _with(problem, ranked, losing | found, stop)
    if losing:
        words, upper = problem.game.lexicon.words, problem.game.language.upper
        names = ", ".join(upper(words[word]) for word in list(losing)[:_NAMED])
        if len(losing) > _NAMED:
            names += f" and {len(losing) - _NAMED:,} more"
        ranked = ranked._replace(note=f"It is proved that no play wins every game from {names}.")
    if not top:
        return ranked
    # Whatever their estimates said, the other words are now known to come after these.
    best = [word for word in found if problem.total(found[word]) <= budget]
    outlooks = {word: found[word] for word in sorted(best, key=lambda w: problem.total(found[w]))}
    least = outlooks[list(outlooks)[-1]].expected_guesses if outlooks else 0
    for word, outlook in ranked.outlooks.items():
        if outlook.estimated and outlook.expected_guesses < least:
            outlook = replace(outlook, expected_guesses=least)
        outlooks.setdefault(word, outlook)
    return ranked._replace(outlooks=outlooks, proved=len(best) >= min(top, len(order)))


def _prove_here(
    meter: Meter, problem: Problem, words: Sequence[int], budget: int
) -> Iterator[tuple[int, Outlook | None]]:
    prover = Prover(problem, meter, many=len(words) > MANY and meter.left > PROOF.work)
    return ((word, prover.outlook_below(word, budget)) for word in words)
