"""The options that choose the words whose letters are counted."""

from functools import wraps
from pathlib import Path
from typing import Any

import click

from hintsmith.cli.options import FILE, Command, game_from, game_option, lang_option
from hintsmith.library.options import read_lists
from hintsmith.limits import MAX_TILES, MIN_TILES
from hintsmith.rules.language import language_named

_OPTIONS = [
    game_option,
    click.option("--words", type=FILE, help="Take the words from this list."),
    click.option("--answers", type=FILE, help="With --words: those that can be the answer."),
    click.option("--corpus", type=FILE, help="Take the words from running text."),
    click.option("--drop-verbs", is_flag=True, help="With --corpus: skip asked, taken, gives."),
    lang_option,
    click.option(
        "--length",
        type=click.IntRange(MIN_TILES, MAX_TILES),
        help="Letters in a word.  [default: 5]",
    ),
]


def corpus_options(command: Command) -> Command:
    """Add those options; the command gets the game that they make, as `game`."""

    @wraps(command)
    def with_game(
        game: str | None,
        words: Path | None,
        answers: Path | None,
        corpus: Path | None,
        drop_verbs: bool,
        lang: str | None,
        length: int | None,
        **arguments: Any,
    ) -> Any:
        if corpus and (words or answers or game):
            raise click.UsageError("--corpus takes the place of --game, --words and --answers.")
        if drop_verbs and not corpus:
            raise click.UsageError("--drop-verbs needs sentences: give --corpus.")
        lists = read_lists(words, answers)
        if corpus:
            from hintsmith.sources.corpus import read_corpus

            language = language_named(lang) if lang else None
            lists = read_corpus(corpus, length or 5, language, drop_verbs)
        chosen = game_from(
            {"game": game, "words": lists, "lang": lang, "length": length, "past_answers": False}
        )
        return command(game=chosen, **arguments)

    for option in reversed(_OPTIONS):
        option(with_game)
    return with_game
