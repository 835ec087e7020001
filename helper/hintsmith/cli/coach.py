"""The commands `check`, `review` and `word`."""

from pathlib import Path

import click

from hintsmith.cli.options import (
    FILE_OR_DASH,
    board_options,
    game_options,
    json_option,
    rows_argument,
)
from hintsmith.cli.question import ask
from hintsmith.cli.showing import show_check
from hintsmith.cli.story import show_review, show_word
from hintsmith.library.options import Options
from hintsmith.protocol.replies import reply_json
from hintsmith.sources.text import read_text


@click.command()
@click.argument("word")
@rows_argument
@board_options
@json_option
def check(word: str, rows: tuple[str, ...], options: Options, as_json: bool) -> None:
    """Check a guess before you enter it.

    Names the clues that WORD breaks, and warns if it puts the win at risk. Only --json tells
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
    type=FILE_OR_DASH,
    help="The game's share text, or - to paste it. Then give its words or --answer.",
)
@click.option(
    "--entry", metavar="GAME", help="A game of your journal: its name, its date, or last."
)
@click.option(
    "--answer",
    metavar="WORD",
    help="The answer, if it is not the last word. A match's have / between them.",
)
@click.option(
    "--hinted", metavar="N", type=int, multiple=True, help="A row that had a hint; 0 for none."
)
@board_options
@json_option
def review(
    rows: tuple[str, ...],
    share: Path | None,
    entry: str | None,
    answer: str | None,
    hinted: tuple[int, ...],
    options: Options,
    as_json: bool,
) -> None:
    """Review a game: its score and luck, one lesson, and how Best would have played.

    Past answers count against a guess only with --past-answers.

    \b
    Examples:
      hintsmith review adieu story crank prawn
      hintsmith review later:BYBYY sonic:BBBBB frame:GGGGG
      hintsmith review --share share.txt later sonic frame
      hintsmith review --share friend.txt --answer frame
      hintsmith review --entry last
    """
    text = read_text(share) if share else None
    hints = [number for number in hinted if number] if hinted else None
    given = {"share": text, "entry": entry, "hints": hints, "answer": answer}
    result, position = ask("review", rows=rows, **given, **options)
    if as_json:
        click.echo(reply_json(result))
    else:
        show_review(result, position.game.language)


@click.command()
@click.argument("word")
@click.option("--brief", is_flag=True, help="Leave out Best's game.")
@game_options
@json_option
def word(word: str, brief: bool, options: Options, as_json: bool) -> None:
    """Look up a word: its meaning, its past as an answer, and how Best finds it.

    \b
    Example:
      hintsmith word prawn
    """
    result, position = ask("word", word=word, brief=brief, **options)
    if as_json:
        click.echo(reply_json(result))
    else:
        show_word(result, position.game.language)
