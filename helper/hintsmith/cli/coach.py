"""The commands `check` and `review`."""

from pathlib import Path

import click

from hintsmith.cli.options import game_options, json_option, rows_argument
from hintsmith.cli.question import ask
from hintsmith.cli.showing import show_check, show_review
from hintsmith.library.options import Options
from hintsmith.protocol.replies import reply_json
from hintsmith.sources.text import read_text


@click.command()
@click.argument("word")
@rows_argument
@game_options
@json_option
def check(word: str, rows: tuple[str, ...], options: Options, as_json: bool) -> None:
    """Check a guess before you enter it.

    Names the clues that WORD breaks, and warns if it throws away a sure win. Only --json tells
    whether it could be the answer.

    \b
    Example:
      hintsmith check match siren:BBBBB cloud:YBBBB bawdy:BGBBB catch:BGGGG --game classic
    """
    result, _ = ask("check", word=word, rows=rows, **options)
    if as_json:
        click.echo(reply_json(result))
    else:
        show_check(result)


@click.command()
@click.argument("rows", nargs=-1, metavar="[ROW|WORD]...")
@click.option(
    "--share",
    type=click.Path(dir_okay=False, allow_dash=True, path_type=Path),
    help="The game's share text, or - to paste it. Then give just the words.",
)
@click.option(
    "--hinted", metavar="N", type=int, multiple=True, help="A row that had a hint; 0 for none."
)
@game_options
@json_option
def review(
    rows: tuple[str, ...],
    share: Path | None,
    hinted: tuple[int, ...],
    options: Options,
    as_json: bool,
) -> None:
    """Review a game: skill and luck for each row, and one lesson.

    \b
    Examples:
      hintsmith review later:BYBYY sonic:BBBBB frame:GGGGG
      hintsmith review --share share.txt later sonic frame
    """
    text = read_text(share) if share else None
    hints = [number for number in hinted if number] if hinted else None
    result, position = ask("review", rows=rows, share=text, hints=hints, **options)
    if as_json:
        click.echo(reply_json(result))
    else:
        show_review(result, position.game.language)
