"""Options that several commands share."""

from collections.abc import Callable, Iterable, Sequence
from functools import wraps
from pathlib import Path
from typing import Any

import click

from hintsmith.answer.fields import parse_date
from hintsmith.game.game import Game
from hintsmith.game.position import Position
from hintsmith.game.variants import GAMES
from hintsmith.library.options import Options, open_position, read_lists
from hintsmith.limits import MAX_BOARDS, MAX_TILES, MAX_TURNS, MIN_TILES
from hintsmith.rules.notation import RowLike
from hintsmith.rules.repeats import ANY, REPEATS

Command = Callable[..., Any]
FILE = click.Path(dir_okay=False, path_type=Path)
FILE_OR_DASH = click.Path(dir_okay=False, allow_dash=True, path_type=Path)

json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON.")
game_option = click.option(
    "--game", type=click.Choice(GAMES, case_sensitive=False), help="The game.  [default: nyt]"
)
_LANG_HELP = (
    "The game's language. Lists are built in for es, fr, de and pt. If accented letters have keys, "
    "give es-accents, fr-accents or pt-accents; if umlauts are typed as AE, OE and UE, de-plain."
)
lang_option = click.option("--lang", metavar="CODE", help=_LANG_HELP)
accept_option = click.option(
    "--accept",
    "accepted",
    metavar="WORD",
    multiple=True,
    help="A word that your game took, though our list lacks it.",
)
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
    click.option(
        "--hard/--no-hard", default=None, help="Hard mode: revealed letters must be reused."
    ),
    click.option("--turns", type=click.IntRange(1), help="Guesses allowed."),
    click.option("--date", metavar="YYYY-MM-DD", help="The puzzle's date.  [default: today]"),
    click.option(
        "--past-answers/--no-past-answers",
        default=None,
        help="Whether earlier days' answers shape the odds.",
    ),
    click.option(
        "--reject", "rejected", metavar="WORD", multiple=True, help="A word that the game refused."
    ),
    accept_option,
    click.option("--everyday", is_flag=True, help="Keep Best to words that people know."),
    click.option(
        "--repeats",
        type=click.Choice([*REPEATS, ANY], case_sensitive=False),
        help="How the game colours repeated letters.  [default: its own rule, or any that fits]",
    ),
]
_MATCH_OPTIONS = [
    click.option(
        "--boards",
        type=click.IntRange(1, MAX_BOARDS),
        help="Boards that take the same guesses, as in later:BYBYY/BBBBG.",
    ),
    click.option("--board", type=int, help="The one of several boards to be told about."),
]


_SCREENSHOT_OPTION = click.option(
    "--screenshot", type=FILE_OR_DASH, help="Take the rows from this picture of the game."
)


def bundle(name: str, options: Sequence[Command], build: Callable[..., object]) -> Command:
    """Add options to a command, which gets what `build` makes of them as one argument."""

    def decorate(command: Command) -> Command:
        @wraps(command)
        def bundled(**arguments: Any) -> Any:
            built = build(**{each.name: arguments.pop(each.name) for each in added})
            return command(**{name: built}, **arguments)

        for option in reversed(options):
            option(bundled)
        added = vars(bundled)["__click_params__"][-len(options) :]
        return bundled

    return decorate


def given_flags(**flags: Any) -> dict[str, Any]:
    return {name: value for name, value in flags.items() if value is not None}


def _options(words: Path | None, answers: Path | None, date: str | None, **flags: Any) -> object:
    if (flags["turns"] or 0) > (most := MAX_TURNS + (flags.get("boards") or 1) - 1):
        raise click.BadParameter(f"the limit is {most}.", param_hint="--turns")
    return given_flags(words=read_lists(words, answers), date=parse_date(date), **flags)


game_options = bundle("options", _GAME_OPTIONS, _options)
match_options = bundle("options", [*_GAME_OPTIONS, *_MATCH_OPTIONS], _options)
board_options = bundle("options", [_SCREENSHOT_OPTION, *_GAME_OPTIONS, *_MATCH_OPTIONS], _options)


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
