"""Hints and checks, written out for a person."""

from typing import TYPE_CHECKING, cast

import click

from hintsmith.cli.terminal import bold, percent
from hintsmith.game.position import Position
from hintsmith.hints.hint import Hint

if TYPE_CHECKING:
    from hintsmith.coach.check import Check
    from hintsmith.coach.nudge import Nudge
    from hintsmith.hints.best import BestHint


def show_hint(result: "Hint | Nudge", position: Position) -> None:
    """A hint or nudge, for a person."""
    upper = position.game.language.upper
    if isinstance(result, Hint):
        click.echo(f"{bold(upper(result.word))}  {result.reason}")
        past = " Past answers shape the odds." if result.past_answers else ""
        click.echo(f"Words left: {result.remaining}.{past}")
        if hasattr(result, "expected_guesses"):
            _show_outlook(cast("BestHint", result), position)
    else:
        click.echo(result.text)
    if result.note:
        click.echo(result.note)


def _show_outlook(best: "BestHint", position: Position) -> None:
    proved = " Proved optimal." if best.proved else ""
    click.echo(
        f"Wins {percent(best.win_chance)} of the time, in {best.expected_guesses:.2f} guesses "
        f"from here.{proved}"
    )
    upper = position.game.language.upper
    if others := [f"{upper(a.word)} {a.expected_guesses:.2f}" for a in best.alternatives]:
        click.echo(f"Also good: {', '.join(others)}.")


def show_check(result: "Check") -> None:
    """As in the panel, nothing here tells whether the word is the answer."""
    findings = [slip.text for slip in result.slips] + ([result.warning] if result.warning else [])
    click.echo("\n".join(findings) or "No slips.")
