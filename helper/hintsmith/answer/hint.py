"""The choice of hint. The search, the strategies and the nudges load only when they are wanted."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, cast

from hintsmith.answer.fields import tuning_of
from hintsmith.answer.resolve import Question
from hintsmith.errors import InputError, quoted
from hintsmith.game.position import Position
from hintsmith.hints.hint import Hint, describe
from hintsmith.hints.three import first, second, third
from hintsmith.limits import Stop
from hintsmith.protocol.request import Environment, Request
from hintsmith.rules.wording import listing
from hintsmith.strategies.opening import REASON, opening_word
from hintsmith.strategies.registry import named_strategy, require_takers
from hintsmith.strategies.strategy import Strategy, Tuning, items

if TYPE_CHECKING:
    from hintsmith.coach.nudge import Nudge

SIMPLE = {"first": first, "second": second, "third": third}
KINDS = (*SIMPLE, "best", "nudge")
# A match has a Best of its own: from an effort, the opening's word if any, and a stop.
Best = Callable[[str, int | None, Stop | None], Hint]


def kind_of(request: Request) -> str:
    """The kind of hint: Best, unless the request says otherwise or names a nudge's level."""
    return (request.kind or ("nudge" if request.level else "best")).lower()


def hint(question: Question) -> "Hint | Nudge":
    """The hint or nudge for the board, or for a match's chosen or nearest board."""
    request, environment = question.request, question.environment
    if question.boards is None:
        return choose_hint(question.position, request, environment)
    from hintsmith.coach.match_hints import across_boards, match_best

    match = question.match
    match.require_open()
    board = request.board or match.nearest()
    result = choose_hint(match.open[board], request, environment, partial(match_best, match))
    notes = []
    if request.hard:
        notes.append("Passed over hard mode, which a match does not have.")
    if match.spare < 0:
        notes.append("Too few turns are left to solve every board.")
    return cast("Hint | Nudge", across_boards(match, board, result, notes))


def choose_hint(
    position: Position, request: Request, environment: Environment, own_best: Best | None = None
) -> "Hint | Nudge":
    """The hint or nudge that the request asks for, with a note on whatever it had no use for."""
    if (kind := kind_of(request)) not in KINDS:
        raise InputError(
            "unknown_kind", f"There is no hint {quoted(kind)}. Choose {listing(KINDS, 'or')}."
        )
    # One opening serves a player in every game, so a word that this one lacks is no error.
    opening = [position.game.language.normalise(word) for word in items(request.opening)]
    if opening:
        request = request._replace(opening=[w for w in opening if w in position.lexicon])
    tuning = tuning_of(request)
    environment = _with_deadline(environment, request.timeout)
    strategy = None
    if request.strategy is not None and request.strategy.lower() != "best":
        stoppable = replace(tuning, stop=environment.stop)
        strategy = named_strategy(request.strategy, stoppable, environment.plugins)
    options = replace(tuning, effort=None) if tuning.effort else tuning
    require_takers(options, [strategy.name] if strategy else [])
    position.require_open()

    result: Hint | Nudge
    if kind == "nudge":
        from hintsmith.coach.nudge import nudge_at
        from hintsmith.sources.meanings import meanings_of

        result = nudge_at(position, 1 if request.level is None else request.level, meanings_of)
    elif kind == "best" and strategy:
        from hintsmith.hints.strategy import strategy_hint

        result = strategy_hint(position, strategy, environment.stop)
    else:
        result = _word_hint(position, kind, tuning, environment, own_best)
    notes = list(_passed_over(position, request, strategy, opening))
    return replace(result, note=" ".join(filter(None, (result.note, *notes)))) if notes else result


def _word_hint(
    position: Position, kind: str, tuning: Tuning, environment: Environment, own_best: Best | None
) -> Hint:
    """First, Second, Third or Best. The player's own opening comes before all but Third."""
    word = None if kind == "third" else opening_word(position, tuning.opening or (), kind)
    if kind in SIMPLE:
        return SIMPLE[kind](position) if word is None else describe(position, kind, word, REASON)
    effort = tuning.effort or "quick"
    if own_best:
        return own_best(effort, word, environment.stop)
    from hintsmith.hints.best import best, with_outlook

    if word is not None:
        return with_outlook(position, word, REASON, environment.stop)
    return best(position, effort, stop=environment.stop, max_work=environment.max_work)


def _with_deadline(environment: Environment, timeout: float | None) -> Environment:
    if timeout is None:
        return environment
    if not timeout >= 0:
        raise InputError("bad_request", f"A timeout is a number of seconds, not {timeout}.")
    clock, deadline = environment.clock, environment.clock() + timeout
    return replace(environment, stop=lambda: clock() >= deadline or environment.stop())


def _passed_over(
    position: Position, request: Request, strategy: Strategy | None, opening: list[str]
) -> Iterator[str]:
    kind = kind_of(request)
    if lacking := [word for word in opening if word not in position.lexicon]:
        shown = listing(quoted(position.game.language.upper(word)) for word in lacking)
        yield f"Passed over {shown} in your opening, which this game does not accept."
    if request.level and kind != "nudge":
        yield "Passed over the level, which only a nudge has."
    if strategy and kind != "best":
        yield f"Passed over the strategy {quoted(strategy.name)}, which stands in for Best only."
    elif strategy and (request.effort or "quick").lower() != "quick":
        yield "Passed over the effort, which only Best's own search heeds."
    if strategy and kind == "best" and request.everyday:
        yield "Passed over `everyday`, which only Best's own search heeds."
