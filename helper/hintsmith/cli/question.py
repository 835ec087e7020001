"""The options that say which hint is wanted."""

import math
from dataclasses import replace
from functools import wraps
from typing import Any

import click

from hintsmith.cli.options import Command
from hintsmith.cli.strategy_options import STRATEGY_HELP, strategies_from, tuning_options
from hintsmith.game.position import Position
from hintsmith.hints.ask import KINDS, Question
from hintsmith.strategies.registry import require_takers
from hintsmith.strategies.strategy import Tuning

_OPTIONS = [
    click.option(
        "--kind",
        type=click.Choice(KINDS, case_sensitive=False),
        help="Which hint.  [default: best]",
    ),
    click.option("--level", type=click.IntRange(1, 5), help="nudge: which rung.  [default: 1]"),
    click.option(
        "--timeout",
        type=click.FloatRange(0, min_open=True),
        metavar="SECONDS",
        help="best: give the best word so far after this long.",
    ),
    click.option("--strategy", help=f"In place of Best. {STRATEGY_HELP}"),
]


def question_options(command: Command) -> Command:
    """Add the options that choose a hint; the command gets them as one argument, `question`."""

    @wraps(command)
    def with_question(**arguments: Any) -> Any:
        given = (arguments.pop(name) for name in ("kind", "level", "timeout", "strategy", "tuning"))
        return command(question=_question(*given), **arguments)

    tuned = tuning_options(with_question)
    for option in reversed(_OPTIONS):
        option(tuned)
    return tuned


def _question(
    kind: str | None, level: int | None, timeout: float | None, source: str | None, tuning: Tuning
) -> Question:
    kind = kind or ("nudge" if level else "best")
    if level and kind != "nudge":
        raise click.UsageError("--level only goes with --kind nudge.")
    if source and kind != "best":
        raise click.UsageError(f"--strategy takes the place of Best, so leave out --kind {kind}.")
    if timeout and math.isnan(timeout):
        raise click.UsageError("--timeout must be a number of seconds.")
    question = Question(kind, tuning.effort or "quick", level or 1, timeout=timeout)
    if source and source.lower() != "best":
        return question._replace(strategy=strategies_from([source], tuning)[0])
    require_takers(replace(tuning, effort=None), ())
    return question._replace(opening=tuning.opener or ())


def require_opening(position: Position, question: Question) -> None:
    """Words typed for this very game must be ones that it accepts."""
    if question.opening:
        from hintsmith.strategies.scripted import accepted_words

        accepted_words(position.game, tuple(question.opening))
