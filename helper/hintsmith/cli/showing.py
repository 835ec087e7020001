"""Hints and checks, written out for a person."""

from typing import TYPE_CHECKING, Any, cast

import click

from hintsmith.cli.terminal import bold
from hintsmith.hints.hint import Hint
from hintsmith.rules.language import Language
from hintsmith.rules.wording import percent

if TYPE_CHECKING:
    from hintsmith.coach.check import Check
    from hintsmith.coach.nudge import Nudge
    from hintsmith.hints.best import BestHint


def show_hint(result: "Hint | Nudge", language: Language) -> None:
    """A hint or nudge, for a person."""
    upper = language.upper
    if isinstance(result, Hint):
        click.echo(f"{bold(upper(result.word))}  {result.reason}")
        if result.caution:
            click.echo(result.caution)
        past = " Past answers shape the odds." if result.past_answers else ""
        click.echo(f"{words_left(result)}{past}")
        if hasattr(result, "expected_guesses"):
            _show_outlook(cast("BestHint", result), language)
    else:
        click.echo(result.text)
    if result.note:
        click.echo(result.note)


def words_left(result: Any) -> str:
    """One board's count, or a line for each unsolved board of a match."""
    lines = [
        f"Board {number}: {'not shown yet' if board.hidden else board.remaining}."
        for number, board in enumerate(getattr(result, "boards", ()), 1)
        if not board.solved
    ]
    return "\n".join(lines) or f"Words left: {result.remaining}."


def _show_outlook(best: "BestHint", language: Language) -> None:
    proved = " Proved optimal." if best.proved else ""
    # A match's play-outs never use a test word, and so lose games that Best would not.
    floor = hasattr(best, "boards") and not best.proved and 0 < best.win_chance < 0.999
    more = " or more" if floor else ""
    click.echo(
        f"Wins {percent(best.win_chance)}{more} of the time, in {best.expected_guesses:.2f} "
        f"guesses from here.{proved}"
    )
    upper = language.upper
    if others := [f"{upper(a.word)} {a.expected_guesses:.2f}" for a in best.alternatives]:
        click.echo(f"Also good: {', '.join(others)}.")


def show_check(result: "Check") -> None:
    """As in the panel, nothing here tells whether the word is the answer."""
    findings = [slip.text for slip in result.slips] + ([result.warning] if result.warning else [])
    click.echo("\n".join(findings) or "No slips.")
    if result.note:
        click.echo(result.note)
