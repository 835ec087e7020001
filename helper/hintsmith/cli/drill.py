"""The command `drill`."""

import io
import sys
from collections.abc import Callable
from functools import partial
from typing import TextIO

import click

from hintsmith.cli.lab_output import print_table, report
from hintsmith.cli.options import json_option
from hintsmith.cli.terminal import bold, draw_rows, say
from hintsmith.coach.drill import Drill
from hintsmith.errors import InputError
from hintsmith.library import drill as library
from hintsmith.protocol.replies import reply_json
from hintsmith.rules.board import Row
from hintsmith.rules.language import UNFOLDED
from hintsmith.rules.wording import percent
from hintsmith.sources.journal.store import load_journal

_NAMES = {"now": "You now", "then": "You then", "best": "Best"}


@click.command()
@click.argument("word", required=False)
@click.option("--drill", "name", metavar="ID", help="This drill, in place of the next one.")
@click.option("--skip", metavar="ID", multiple=True, help="A drill to pass over.")
@click.option("--everyday", is_flag=True, help="Compare with words that people know.")
@click.option("--date", metavar="YYYY-MM-DD", help="The day of the try.  [default: today]")
@json_option
def drill(
    word: str | None,
    name: str | None,
    skip: tuple[str, ...],
    everyday: bool,
    date: str | None,
    as_json: bool,
) -> None:
    """Play again the positions that cost you most, from the journal.

    With a WORD, grades that one guess in the next drill.

    \b
    Examples:
      hintsmith drill
      hintsmith drill --json
    """
    report(load_journal().notes)
    ask = partial(library.drill, everyday=everyday, date=date)
    first = ask(word, drill=name, skip=skip)
    if as_json:
        click.echo(reply_json(first))
    elif word is None:
        _practise(ask, first, list(skip))
    else:
        _show_position(first)
        _show_try(first)


def _practise(ask: Callable[..., Drill], current: Drill, skipped: list[str]) -> None:
    """Offer one drill after another, until there is none left or the player stops."""
    if current.drill:
        click.echo("Type a guess. An empty line goes on to the next position, and quit stops.\n")
    typed = io.TextIOWrapper(sys.stdin.buffer, "utf-8-sig", "replace")
    while current.drill:
        _show_position(current)
        if not _play(ask, current.drill, typed):
            return
        skipped.append(current.drill)
        current = ask(skip=skipped)
        click.echo()
    say(current.text)


def _play(ask: Callable[..., Drill], name: str, typed: TextIO) -> bool:
    """Take guesses until one is good or the drill is left. Gives whether to go on to another."""
    while True:
        click.echo("> ", nl=False)
        line = typed.readline()
        if not line or line.strip().lower() in ("quit", "exit", "q"):
            click.echo()
            return False
        if not line.strip():
            return True
        try:
            tried = ask(line.strip(), drill=name)
        except InputError as error:
            click.echo(str(error), err=True)
            continue
        _show_try(tried)
        if tried.passed:
            return True


def _show_position(result: Drill) -> None:
    click.echo(bold(f"Drills to play: {result.due:,}"))
    draw_rows(map(Row._make, result.rows), UNFOLDED)
    say(result.text)
    if result.advice:
        say(f"Tip: {result.advice}")


def _show_try(result: Drill) -> None:
    rows = [
        (
            _NAMES[each.who],
            UNFOLDED.upper(each.word),
            each.score,
            f"{each.expected_guesses:.2f}",
            percent(each.win_chance),
        )
        for each in result.compared
    ]
    click.echo()
    print_table(("", "Word", "Score", "Guesses to go", "Wins"), rows, (0, 1))
    say(result.verdict or "")
