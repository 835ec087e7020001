"""The command `read`."""

from pathlib import Path

import click

from hintsmith.cli.options import FILE, FILE_OR_DASH, game_option, json_option, lang_option
from hintsmith.cli.terminal import at_terminal, draw_rows
from hintsmith.library import functions
from hintsmith.protocol.replies import reply_json
from hintsmith.rules.board import Row
from hintsmith.rules.language import UNFOLDED, language_named


@click.command()
@click.argument("file", type=FILE_OR_DASH)
@game_option
@click.option("--words", type=FILE, help="The game's own list of accepted words.")
@lang_option
@json_option
def read(file: Path, game: str | None, words: Path | None, lang: str | None, as_json: bool) -> None:
    """Read the board in a screenshot, and name any tile that is unsure.

    \b
    Examples:
      hintsmith read game.png
      hintsmith read juego.jpg --lang es --json
    """
    seen = functions.read(file, game=game, words=words, lang=lang)
    if as_json:
        click.echo(reply_json(seen))
        return
    language = language_named(lang) if lang else UNFOLDED
    if at_terminal():
        draw_rows((Row(*row) for row in seen.rows), language)
    else:
        click.echo("".join(f"{guess}:{pattern}\n" for guess, pattern in seen.rows), nl=False)
    notes = [
        not seen.rows and "No guess has been played.",
        seen.typed and f"{language.upper(seen.typed)} is typed, but not entered.",
        seen.date and f"This is the puzzle of {seen.date}.",
        seen.note,
    ]
    for note in filter(None, notes):
        click.echo(note, err=True)
