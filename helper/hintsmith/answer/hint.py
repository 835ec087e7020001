"""The choice of hint. The search, the strategies and the nudges load only when they are wanted."""

from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple

from hintsmith.answer.fields import tuning_of
from hintsmith.answer.resolve import Question
from hintsmith.errors import InputError, quoted
from hintsmith.game.game import Game
from hintsmith.game.position import Position
from hintsmith.hints.hint import Hint, describe
from hintsmith.hints.sense import with_sense
from hintsmith.hints.three import first, second, third
from hintsmith.limits import Stop, never
from hintsmith.protocol.request import Environment, Request
from hintsmith.rules.wording import listing
from hintsmith.strategies.opening import REASON, opening_word
from hintsmith.strategies.registry import named_strategy, require_takers
from hintsmith.strategies.strategy import Strategy, Tuning, items

if TYPE_CHECKING:
    from hintsmith.coach.nudge import Nudge
    from hintsmith.game.match import Match

SIMPLE = {"first": first, "second": second, "third": third}
KINDS = (*SIMPLE, "best", "nudge")


def kind_of(request: Request) -> str:
    """The kind of hint: Best, unless the request says otherwise or names a nudge's level."""
    return (request.kind or ("nudge" if request.level else "best")).lower()


class Wish(NamedTuple):
    """Which hint is wanted. A strategy, if there is one, stands in for Best."""

    kind: str
    strategy: Strategy | None
    tuning: Tuning
    level: int | None = None
    board: int | None = None
    stop: Stop = never
    max_work: int | None = None
    figures: bool = True  # without them, a match's known word needs no search


def hint(question: Question) -> "Hint | Nudge":
    """The hint or nudge that the request asks for, with a note on whatever it had no use for."""
    request, subject = question.request, question.subject
    if (kind := kind_of(request)) not in KINDS:
        raise InputError(
            "unknown_kind", f"There is no hint {quoted(kind)}. Choose {listing(KINDS, 'or')}."
        )
    # One opening serves a player in every game, so a word that this one lacks is no error.
    opening = [subject.game.language.normalise(word) for word in items(request.opening)]
    if opening:
        request = request._replace(opening=[w for w in opening if w in subject.lexicon])
    tuning = tuning_of(request)
    environment = _with_deadline(question.environment, request.timeout)
    strategy, stop = None, environment.stop
    if request.strategy is not None and request.strategy.lower() != "best":
        strategy = named_strategy(request.strategy, replace(tuning, stop=stop), environment.plugins)
    require_takers(replace(tuning, effort=None), [strategy.name] if strategy else [])
    wish = Wish(kind, strategy, tuning, request.level, request.board, stop, environment.max_work)
    result = choose_hint(subject, wish)
    if isinstance(result, Hint) and result.remaining.all:  # or our list lacks the answer
        unsolved = [subject] if isinstance(subject, Position) else list(subject.open.values())
        result = with_sense(result, unsolved)
    return question.noted(result, *_passed_over(subject.game, request, strategy, opening))


def choose_hint(subject: "Position | Match", wish: Wish) -> "Hint | Nudge":
    """The hint for a board; in a match, for the board that is wished for or else the nearest."""
    if isinstance(subject, Position):
        if subject.board.over or not subject.lacking:
            subject.require_open()
        return _on_board(subject, wish)
    subject.require_open()
    from hintsmith.coach.match_hints import across_boards

    board = wish.board or (subject.nearest() if subject.open else min(subject.lacking))
    position = (subject.open | subject.lacking)[board]
    return across_boards(subject, board, _on_board(position, wish, subject))


def _on_board(position: Position, wish: Wish, match: "Match | None" = None) -> "Hint | Nudge":
    """One board's hint. The player's own opening comes before First, Second and Best."""
    if position.lacking and wish.kind != "nudge":
        from hintsmith.hints.lacking import lacking_hint

        return lacking_hint(position, wish.kind)
    kind, effort = wish.kind, wish.tuning.effort or "quick"
    if kind == "nudge":
        from hintsmith.coach.nudge import nudge_at
        from hintsmith.sources.meanings import meaning_of

        return nudge_at(position, 1 if wish.level is None else wish.level, meaning_of)
    if kind == "best" and wish.strategy:
        from hintsmith.hints.strategy import strategy_hint

        return strategy_hint(position, wish.strategy, wish.stop)
    word = None if kind == "third" else opening_word(position, wish.tuning.opening or (), kind)
    if kind in SIMPLE:
        return SIMPLE[kind](position) if word is None else describe(position, kind, word, REASON)
    if match:
        from hintsmith.coach.match_hints import match_best

        return match_best(match, effort, word, wish.stop, wish.figures)
    from hintsmith.hints.best import best, with_outlook

    if word is not None:
        return with_outlook(position, word, REASON, wish.stop)
    return best(position, effort, stop=wish.stop, max_work=wish.max_work)


def _with_deadline(environment: Environment, timeout: float | None) -> Environment:
    if timeout is None:
        return environment
    if not timeout >= 0:
        raise InputError("bad_request", f"A timeout is a number of seconds, not {timeout}.")
    clock, deadline = environment.clock, environment.clock() + timeout
    return replace(environment, stop=lambda: clock() >= deadline or environment.stop())


def _passed_over(
    game: Game, request: Request, strategy: Strategy | None, opening: list[str]
) -> Iterator[str]:
    kind = kind_of(request)
    if lacking := [word for word in opening if word not in game.lexicon]:
        shown = listing(quoted(game.language.upper(word)) for word in lacking)
        yield f"Passed over {shown} in your opening, which this game does not accept."
    if request.level and kind != "nudge":
        yield "Passed over the level, which only a nudge has."
    if strategy and kind != "best":
        yield f"Passed over the strategy {quoted(strategy.name)}, which stands in for Best only."
    elif strategy and (request.effort or "quick").lower() != "quick":
        yield "Passed over the effort, which only Best's own search heeds."
    if strategy and kind == "best" and request.everyday:
        yield "Passed over `everyday`, which only Best's own search heeds."
