"""Putting a question: the flags that say which hint is wanted, and the asking."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from hintsmith.answer import handle
from hintsmith.answer.hint import KINDS
from hintsmith.answer.resolve import resolve
from hintsmith.cli.options import bundle, given_flags, report_notes
from hintsmith.cli.strategy_options import STRATEGY_HELP, TUNING_OPTIONS, tuning_from
from hintsmith.game.position import Position
from hintsmith.library.options import local_request
from hintsmith.strategies.registry import require_takers

if TYPE_CHECKING:
    from hintsmith.game.match import Match

_OPTIONS = [
    click.option(
        "--kind",
        type=click.Choice(KINDS, case_sensitive=False),
        help="Which hint.  [default: best]",
    ),
    click.option(
        "--level",
        type=click.IntRange(1, 8),
        help="nudge: which rung, of 1 2 6 3 4 8 7 5.  [default: 1]",
    ),
    click.option(
        "--timeout",
        type=click.FloatRange(0),
        metavar="SECONDS",
        help="best: give the best word so far after this long.",
    ),
    click.option("--strategy", help=f"In place of Best. {STRATEGY_HELP}"),
]


def _question(tree: Path | None, **flags: Any) -> dict[str, Any]:
    """The flags as keywords. A request cannot name a file, so a tree travels as a plug-in."""
    if tree is not None:
        tuning = tuning_from(tree)
        require_takers(tuning, [(flags["strategy"] or "tree").lower()])
        flags["strategy"] = tuning.tree
    return given_flags(**flags)


question_options = bundle("question", [*_OPTIONS, *TUNING_OPTIONS], _question)


def ask(type: str, /, **flags: Any) -> tuple[Any, "Position | Match"]:
    """The answer, and the position to draw beside it. What the lists lost is reported."""
    question = resolve(*local_request(type, **flags))
    report_notes(question.subject.game)
    return handle(question), question.subject
