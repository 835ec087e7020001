"""The command `letters`."""

from itertools import zip_longest
from pathlib import Path

import click
import numpy as np

from hintsmith.cli.corpus_options import corpus_options
from hintsmith.cli.lab_output import (
    chart_option,
    figure,
    print_table,
    protect_inputs,
    report,
    some_of,
)
from hintsmith.cli.options import json_option
from hintsmith.game.game import Game
from hintsmith.lab.letter_statistics import (
    COMMON_LETTERS,
    LetterStatistics,
    Pair,
    Tally,
    letter_statistics,
)
from hintsmith.protocol.replies import reply_json
from hintsmith.rules.language import Language
from hintsmith.rules.wording import counted, listing
from hintsmith.strategies.strategy import items

_BAR_CELLS = 24
_NAMED = 30  # letters in a sentence


def _rates(statistics: LetterStatistics, language: Language, top: int) -> None:
    most = statistics.letters[0].count
    rows = (
        [
            language.upper(each.letter),
            f"{each.count:,}",
            f"{each.percent:.3f}",
            f"{each.running_percent:.2f}",
            "█" * round(_BAR_CELLS * each.count / most),
        ]
        for each in statistics.letters
    )
    print_table(["Letter", "Tiles", "Rate %", "Running %", ""], rows, left=(0, 4))


def _positions(statistics: LetterStatistics, language: Language, top: int) -> None:
    rows = [
        [language.upper(each.letter), *map(figure, each.by_place)] for each in statistics.letters
    ]
    rows.append(["Entropy", *(f"{bits:.3f}" for bits in statistics.entropy_by_place)])
    print_table(["Letter", *_places(statistics)], rows)


def _halving(statistics: LetterStatistics, language: Language, top: int) -> None:
    rows = (
        [
            language.upper(each.letter),
            *map(figure, [each.words, each.distance, *each.distance_by_place]),
        ]
        for each in sorted(statistics.letters, key=lambda each: each.distance)
    )
    print_table(["Letter", "In words", "From half", *_places(statistics)], rows)


def _places(statistics: LetterStatistics) -> list[str]:
    return [f"Place {place}" for place in range(1, len(statistics.entropy_by_place) + 1)]


def _pairs(statistics: LetterStatistics, language: Language, top: int) -> None:
    def cells(pair: Pair | None) -> list[str]:
        return [language.upper(pair.first + pair.second), f"{pair.count:,}"] if pair else ["", ""]

    both = zip_longest(statistics.pairs[:top], statistics.adjacent_pairs[:top])
    rows = ([*cells(ordered), *cells(adjacent)] for ordered, adjacent in both)
    print_table(["In order", "Times", "Adjacent", "Times"], rows, left=(0, 2))


def _words(statistics: LetterStatistics, language: Language, top: int) -> None:
    print_table(
        ["Guess", "Touches"],
        ([language.upper(t.word), f"{t.words:,}"] for t in statistics.touching),
    )
    click.echo(
        f"\nWords with no repeated letter: {statistics.all_different:,}; from the "
        f"{COMMON_LETTERS} commonest letters alone: {statistics.all_different_and_common:,}."
    )
    for label, rare in (("one word", statistics.in_one_word), ("no word", statistics.in_no_word)):
        click.echo(f"Letters in {label}: {some_of(rare, _NAMED, language) or 'none'}.")


SECTIONS = {
    "rates": _rates,
    "positions": _positions,
    "halving": _halving,
    "pairs": _pairs,
    "words": _words,
}


@click.command()
@corpus_options
@click.option("--accepted", is_flag=True, help="Count every accepted word, not just the listed.")
@click.option("--show", metavar="PART,...", help=f"Of {listing(SECTIONS)}.  [default: all]")
@click.option(
    "--top",
    type=click.IntRange(1),
    default=10,
    show_default=True,
    help="Pairs and guesses to list.",
)
@chart_option
@json_option
def letters(
    game: Game, accepted: bool, show: str | None, top: int, chart: Path | None, as_json: bool
) -> None:
    """Count the letters of a word list or a text.

    \b
    Examples:
      hintsmith letters --game classic --show rates,pairs
      hintsmith letters --corpus novel.txt --chart letters.png
    """
    sections = list(dict.fromkeys(items((show or "").lower()))) or list(SECTIONS)
    if set(sections) - SECTIONS.keys():
        raise click.UsageError(f"--show takes {listing(SECTIONS, 'or')}.")
    protect_inputs("chart")
    words = np.arange(len(game.lexicon)) if accepted else np.flatnonzero(game.listed)
    statistics = letter_statistics(Tally(game.lexicon, words), top)
    title = f"The letters of {counted(len(words), 'word')}"
    if as_json:
        click.echo(reply_json(statistics))
    else:
        click.echo(title)
        for section in sections:
            click.echo()
            SECTIONS[section](statistics, game.language, top)
    if chart:
        from hintsmith.lab.charts import save_chart  # an extra
        from hintsmith.lab.letter_charts import letters_chart

        report(save_chart(letters_chart(statistics, sections, title, game.language), chart))
