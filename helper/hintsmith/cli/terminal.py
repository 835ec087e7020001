"""Drawing for a person at a terminal."""

import os
import shutil
import sys
import textwrap
from collections.abc import Iterable

import click

from hintsmith.rules.board import Row
from hintsmith.rules.language import Language
from hintsmith.rules.patterns import GREEN, GREY, YELLOW

_BACKGROUNDS = {GREEN: 71, YELLOW: 179, GREY: 248}  # of the 256 colours
_WIDEST = 100
_BOARDS_DRAWN = 4  # side by side


def at_terminal() -> bool:
    """Whether results go to a person rather than a pipe."""
    return sys.stdout is not None and sys.stdout.isatty()


def in_colour() -> bool:
    return at_terminal() and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"


def bold(text: str) -> str:
    return click.style(text, bold=True) if in_colour() else text


def say(text: str, indent: str = "") -> None:
    """Write a paragraph, wrapped to the terminal."""
    width = min(shutil.get_terminal_size().columns, _WIDEST)
    click.echo(textwrap.indent(textwrap.fill(text, max(20, width - len(indent))), indent))


def drawn_row(row: Row, language: Language) -> str:
    """A row as coloured tiles; without colour, the word beside its pattern."""
    patterns, word = row.pattern.split("/"), language.upper(row.guess)
    if len(patterns) > _BOARDS_DRAWN:
        solved = [n for n, marks in enumerate(patterns, 1) if set(marks) == {GREEN}]
        return f"{word}  solves board {solved[0]}" if solved else word
    if not in_colour():
        return f"{word}  {row.pattern}"
    return "   ".join(_tiles(Row(row.guess, marks), language) for marks in patterns)


def _tiles(row: Row, language: Language) -> str:
    if len(row.pattern) != len(row.tiles):  # a board that is solved, or not yet shown
        return " " * (4 * len(row.tiles) - 1)
    return " ".join(
        click.style(f" {language.upper(tile)} ", fg=16, bg=_BACKGROUNDS[mark], bold=True)
        for tile, mark in zip(row.tiles, row.pattern, strict=True)
    )


def draw_rows(rows: Iterable[Row], language: Language) -> None:
    for row in rows:
        click.echo(drawn_row(row, language))
