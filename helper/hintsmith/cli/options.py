"""Options that several commands share."""

from collections.abc import Callable, Iterable
from functools import wraps
from pathlib import Path
from typing import Any, cast

import click

from hintsmith.game.game import Game
from hintsmith.game.position import Position
from hintsmith.library.options import Options, open_game, open_position, parse_date, read_lists
from hintsmith.limits import MAX_TILES, MAX_TURNS, MIN_TILES
from hintsmith.rules.notation import RowLike
from hintsmith.sources.games import GAMES

Command = Callable[..., Any]
FILE = click.Path(dir_okay=False, path_type=Path)

json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON.")
game_option = click.option(
    "--game", type=click.Choice(GAMES, case_sensitive=False), help="The game.  [default: nyt]"
)
lang_option = click.option("--lang", metavar="CODE", help="Case and folding rules, such as ru.")
rows_argument = click.argument("rows", nargs=-1, metavar="[ROW]...")

_GAME_OPTIONS = [
    game_option,
    click.option("--words", type=FILE, help="Make a game from this list of accepted words."),
    click.option("--answers", type=FILE, help="With --words: those that can be the answer."),
    lang_option,
    click.option(
        "--length",
        type=click.IntRange(MIN_TILES, MAX_TILES),
        help="Letters in a word.  [default: as in the rows, or 5]",
    ),
    click.option("--hard", is_flag=True, help="Hard mode: revealed letters must be reused."),
    click.option("--turns", type=click.IntRange(1, MAX_TURNS), help="Guesses allowed."),
    click.option("--date", metavar="YYYY-MM-DD", help="The puzzle's date.  [default: today]"),
    click.option(
        "--past-answers/--no-past-answers",
        default=None,
        help="Whether earlier days' answers shape the odds.",
    ),
    click.option(
        "--reject", "rejected", metavar="WORD", multiple=True, help="A word that the game refused."
    ),
]


def game_options(command: Command) -> Command:
    """Add the options that choose a game; the command gets them as one argument, `options`."""

    @wraps(command)
    def with_options(**arguments: Any) -> Any:
        given = {name: arguments.pop(name) for name in Options.__annotations__}
        given["words"] = read_lists(given["words"], given.pop("answers"))
        given["date"] = parse_date(given["date"])
        options = {name: value for name, value in given.items() if value is not None}
        return command(options=cast(Options, options), **arguments)

    for option in reversed(_GAME_OPTIONS):
        option(with_options)
    return with_options


def game_from(options: Options) -> Game:
    """The chosen game; anything set aside from the user's lists is reported."""
    return report_notes(open_game(**options))


def position_from(rows: Iterable[RowLike], options: Options) -> Position:
    """The position after the rows; anything set aside from the user's lists is reported."""
    position = open_position(rows, **options)
    report_notes(position.game)
    return position


def report_notes(game: Game) -> Game:
    """Say what was set aside from the user's lists."""
    for note in game.notes:
        click.echo(note, err=True)
    return game
