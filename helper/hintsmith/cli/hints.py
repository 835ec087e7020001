"""The commands `hint`, `candidates` and `pattern`."""

from typing import Any

import click

from hintsmith.cli.options import (
    board_options,
    game_option,
    json_option,
    lang_option,
    rows_argument,
)
from hintsmith.cli.question import ask, question_options
from hintsmith.cli.showing import show_hint, words_left
from hintsmith.cli.terminal import at_terminal, draw_rows
from hintsmith.hints.hint import Hint
from hintsmith.library import functions
from hintsmith.library.options import Options, local_request
from hintsmith.protocol.replies import reply_json
from hintsmith.rules.wording import percent


@click.command()
@rows_argument
@question_options
@click.option("--batch", is_flag=True, help="Answer JSON Lines from standard input.")
@board_options
@json_option
def hint(
    rows: tuple[str, ...], question: dict[str, Any], batch: bool, options: Options, as_json: bool
) -> None:
    """Suggest a word to play, or give a nudge.

    \b
    Examples:
      hintsmith hint later:BYBYY
      hintsmith hint later:BYBYY --kind second
      hintsmith hint --boards 2 later:BYBYY/BBBBG
      hintsmith hint later:BYBYY sonic:BBBBB --kind nudge --level 2
      echo '{"rows": [["later", "BYBYY"]]}' | hintsmith hint --batch
    """
    if batch:
        if rows:
            raise click.UsageError("With --batch, the rows go in each line of standard input.")
        from hintsmith.cli.batch import answer_lines

        return answer_lines(*local_request("hint", **options, **question))
    result, position = ask("hint", rows=rows, **options, **question)
    if as_json:
        click.echo(reply_json(result))
    elif at_terminal():
        draw_rows(position.board.rows, position.game.language)
        show_hint(result, position.game.language)
        if not isinstance(result, Hint) and result.next:
            click.echo(f"For more, ask for --level {result.next}.", err=True)
    else:
        click.echo(result.word if isinstance(result, Hint) else result.text)
        if result.note:
            click.echo(result.note, err=True)
    return None


@click.command()
@rows_argument
@click.option("--limit", type=click.IntRange(0), help="Show only the likeliest so many.")
@board_options
@json_option
def candidates(rows: tuple[str, ...], limit: int | None, options: Options, as_json: bool) -> None:
    """List the words that fit, likeliest first.

    \b
    Examples:
      hintsmith candidates later:BYBYY sonic:BBBBB
      hintsmith candidates later:BYBYY --game classic | wc -l
    """
    result, position = ask("candidates", rows=rows, limit=limit, **options)
    if as_json:
        click.echo(reply_json(result))
        return
    language = position.game.language
    if at_terminal():
        draw_rows(position.board.rows, language)
        lines = [
            f"{_board(each)}{language.upper(each.word)} {percent(each.chance):>7}"
            + ("" if each.likely else "  rare")
            for each in result.candidates
        ]
        lines.append(words_left(result))
    else:
        lines = [_board(each) + each.word for each in result.candidates]
    click.echo("".join(f"{line}\n" for line in lines), nl=False)
    if result.note:
        click.echo(result.note, err=True)


def _board(candidate: object) -> str:
    """In a match, each word follows the number of its board."""
    return f"{candidate.board} " if hasattr(candidate, "board") else ""


@click.command()
@click.argument("guess")
@click.argument("answer")
@game_option
@lang_option
@json_option
def pattern(guess: str, answer: str, game: str | None, lang: str | None, as_json: bool) -> None:
    """Print the colours that GUESS gets against ANSWER.

    \b
    Example:
      hintsmith pattern later frame
    """
    colours = functions.pattern(guess, answer, lang=lang, game=game)
    click.echo(reply_json({"pattern": colours}) if as_json else colours)
