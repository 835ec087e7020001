"""Hints, checks and reviews, written out for a person."""

from typing import TYPE_CHECKING, cast

import click

from hintsmith.cli.terminal import bold, drawn_row, percent
from hintsmith.game.position import Position
from hintsmith.hints.hint import Hint, Remaining
from hintsmith.rules.board import Row
from hintsmith.rules.language import Language

if TYPE_CHECKING:
    from hintsmith.coach.check import Check
    from hintsmith.coach.nudge import Nudge
    from hintsmith.coach.review import Review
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


def show_review(result: "Review", language: Language) -> None:
    """A table of the rows, the lesson and the share line."""
    from rich.console import Console
    from rich.table import Column, Table
    from rich.text import Text

    names = ("Before", "After", "Best", "Skill", "Luck")
    table = Table("Guess", *(Column(n, justify="right") for n in names), box=None, pad_edge=False)
    for row in result.rows:
        table.add_row(
            Text.from_ansi(drawn_row(Row(row.guess, row.pattern), language) + " *" * row.hinted),
            _left(row.before),
            _left(row.after),
            Text(language.upper(row.best or "-")),
            "-" if row.skill is None else f"{row.skill:.2f}",
            "-" if row.luck is None else f"{row.luck:.0f}",
        )
    Console(width=200, highlight=False).print(table)
    hinted = " * With a hint." if any(row.hinted for row in result.rows) else ""
    click.echo(f"Before and after: likely words, and (all words).{hinted}")
    click.echo("Skill: guesses given away against Best, so 0 is perfect. Luck: 50 is usual.")
    click.echo(f"\n{result.lesson}\n{result.share}")


def _left(words: Remaining) -> str:
    return f"{words.likely:,}" + (f" ({words.all:,})" if words.all > words.likely else "")
