"""The options that choose the words whose letters are counted."""

from pathlib import Path

import click

from hintsmith.cli.options import FILE, bundle, game_option, lang_option, report_notes
from hintsmith.game.game import Game
from hintsmith.library.options import open_game, read_lists
from hintsmith.limits import MAX_TILES, MIN_TILES
from hintsmith.rules.language import language_named
from hintsmith.sources.corpus import read_corpus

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


def _game(
    game: str | None,
    words: Path | None,
    answers: Path | None,
    corpus: Path | None,
    drop_verbs: bool,
    lang: str | None,
    length: int | None,
) -> Game:
    if corpus and (words or answers or game):
        raise click.UsageError("--corpus takes the place of --game, --words and --answers.")
    if drop_verbs and not corpus:
        raise click.UsageError("--drop-verbs needs sentences: give --corpus.")
    lists = read_lists(words, answers)
    if corpus:
        lists = read_corpus(corpus, length or 5, language_named(lang) if lang else None, drop_verbs)
    return report_notes(
        open_game(game=game, words=lists, lang=lang, length=length, past_answers=False)
    )


corpus_options = bundle("game", _OPTIONS, _game)
