"""One way in to every kind of hint. The search is imported only for those that need it."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, NamedTuple

from hintsmith.errors import InputError, quoted
from hintsmith.game.position import Position
from hintsmith.hints.hint import Hint, describe
from hintsmith.hints.opening import REASON, opening_word
from hintsmith.hints.three import first, second, third
from hintsmith.rules.wording import listing

if TYPE_CHECKING:
    from hintsmith.hints.nudge import Nudge
    from hintsmith.strategies.strategy import Strategy

SIMPLE = {"first": first, "second": second, "third": third}
KINDS = (*SIMPLE, "best", "nudge")


class Question(NamedTuple):
    """Which hint is wanted, and how much work it may take."""

    kind: str = "best"
    effort: str = "quick"
    level: int = 1  # of a nudge
    opening: Sequence[str] = ()
    strategy: "Strategy | None" = None  # in place of Best
    timeout: float | None = None
    stop: Callable[[], bool] | None = None
    max_work: int | None = None


def ask(position: Position, question: Question) -> "Hint | Nudge":
    """The hint or nudge that the question asks for."""
    if question.kind != "nudge":
        return word_hint(position, question)
    from hintsmith.hints.nudge import nudge_at

    return nudge_at(position, question.level)


def word_hint(position: Position, question: Question) -> Hint:
    """Any hint but a nudge."""
    kind, strategy = question.kind, question.strategy
    if kind not in (*SIMPLE, "best"):
        raise InputError(
            "unknown_kind", f"There is no hint {quoted(kind)}. Choose {listing(KINDS, 'or')}."
        )
    position.require_open()
    searches = kind == "best" and (strategy is None or strategy.name == "best")
    if question.opening and kind != "third":
        word = opening_word(position, question.opening, kind)
        if word is not None:
            hint = describe(position, kind, word, REASON)
            return _with_outlook(position, hint, word) if searches else hint
    if kind in SIMPLE:
        return SIMPLE[kind](position)
    if strategy is not None and not searches:
        from hintsmith.hints.strategy import strategy_hint

        return strategy_hint(position, strategy)
    from hintsmith.hints.best import best

    return best(
        position,
        question.effort,
        timeout=question.timeout,
        stop=question.stop,
        max_work=question.max_work,
    )


def _with_outlook(position: Position, hint: Hint, word: int) -> Hint:
    """Best's figures, for a word that the search did not choose."""
    from hintsmith.hints.best import BestHint, shown
    from hintsmith.search.judge import judge

    expected_guesses, win_chance = shown(judge(position, word, glance=True).played)
    return BestHint(
        **vars(hint),
        expected_guesses=expected_guesses,
        win_chance=win_chance,
        proved=False,
        alternatives=(),
    )
