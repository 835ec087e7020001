"""Letter statistics as bar charts, and pairs as directed graphs on a circle."""

import math
from collections.abc import Sequence

from matplotlib.axes import Axes
from matplotlib.figure import Figure, SubFigure
from matplotlib.patches import FancyArrowPatch

from hintsmith.lab.charts import BLUE, ORANGE, tidy
from hintsmith.lab.letter_statistics import LetterStatistics, Pair
from hintsmith.rules.language import Language

_MOST_LETTERS = 40  # in one chart; the commonest
_MOST_ARROWS = 60
_STRONG_ARROWS = 3


def letters_chart(
    statistics: LetterStatistics, sections: Sequence[str], title: str, language: Language
) -> Figure:
    """A figure with the sections one below another."""
    places = len(statistics.entropy_by_place)
    panels = {
        "rates": (_rates, 3.0),
        "positions": (_positions, 0.5 + places),
        "halving": (_halving, 3.0),
        "pairs": (_pairs, 5.4),
        "words": (_words, 3.0),
    }
    heights = [panels[section][1] for section in sections]
    figure = Figure(figsize=(10, 0.4 + sum(heights)), layout="constrained")
    cut = f" (top {_MOST_LETTERS} shown)" if len(statistics.letters) > _MOST_LETTERS else ""
    figure.suptitle(title + cut, fontsize=14)
    grid = figure.add_gridspec(len(sections), height_ratios=heights)
    for row, section in enumerate(sections):
        panels[section][0](figure.add_subfigure(grid[row]), statistics, language)
    return figure


def _bars(axes: Axes, labels: Sequence[str], values: Sequence[float], language: Language) -> None:
    axes.bar(range(len(labels)), values, color=BLUE)
    axes.set_xticks(range(len(labels)), [language.upper(label) for label in labels])
    axes.set_xlim(-0.7, len(labels) - 0.3)
    axes.spines[["top", "right"]].set_visible(False)


def _rates(panel: SubFigure, statistics: LetterStatistics, language: Language) -> None:
    axes, letters = panel.add_subplot(), statistics.letters[:_MOST_LETTERS]
    _bars(axes, [each.letter for each in letters], [each.percent for each in letters], language)
    axes.set_ylabel("Per cent of tiles", color=BLUE)
    tidy(axes, "Letter rates")
    running = axes.twinx()
    running.plot([each.running_percent for each in letters], color=ORANGE, marker=".")
    running.set_ylim(0, 102)
    running.set_ylabel("Running total", color=ORANGE)
    running.spines["top"].set_visible(False)


def _positions(panel: SubFigure, statistics: LetterStatistics, language: Language) -> None:
    letters = statistics.letters[:_MOST_LETTERS]
    rows = panel.subplots(len(statistics.entropy_by_place), sharey=True, squeeze=False)[:, 0]
    for place, axes in enumerate(rows):
        percents = [100 * each.by_place[place] / statistics.words for each in letters]
        _bars(axes, [each.letter for each in letters], percents, language)
        axes.set_ylabel(f"Place {place + 1}\n{statistics.entropy_by_place[place]:.2f} bits")
    tidy(rows[0], "Rates by position, in per cent of words")


def _halving(panel: SubFigure, statistics: LetterStatistics, language: Language) -> None:
    axes = panel.add_subplot()
    letters = sorted(statistics.letters, key=lambda each: each.distance)[:_MOST_LETTERS]
    _bars(axes, [each.letter for each in letters], [each.words for each in letters], language)
    axes.axhline(statistics.words / 2, color=ORANGE, linestyle="--", label="Half of the words")
    axes.legend(loc="center right", frameon=False)
    tidy(axes, "Words that hold each letter, nearest to half first")


def _words(panel: SubFigure, statistics: LetterStatistics, language: Language) -> None:
    axes, touching = panel.add_subplot(), statistics.touching[:10]
    labels = [language.upper(each.word) for each in touching]
    bars = axes.barh(range(len(labels)), [each.words for each in touching], color=BLUE)
    axes.bar_label(bars, padding=3)
    axes.set_yticks(range(len(labels)), labels)
    axes.invert_yaxis()
    tidy(axes, "Words that share a letter with a guess")


def _pairs(panel: SubFigure, statistics: LetterStatistics, language: Language) -> None:
    letters = sorted(each.letter for each in statistics.letters[:_MOST_LETTERS])
    ordered, adjacent = panel.subplots(1, 2)
    _graph(ordered, "Pairs in order, at any distance", letters, statistics.pairs, language)
    _graph(adjacent, "Adjacent pairs", letters, statistics.adjacent_pairs, language)


def _graph(
    axes: Axes, title: str, letters: list[str], pairs: list[Pair], language: Language
) -> None:
    """An arrow for each of the commonest pairs; a doubled letter gets a loop."""
    step = math.tau / len(letters)
    spots = {
        letter: (math.sin(at * step), math.cos(at * step)) for at, letter in enumerate(letters)
    }
    shown = [p for p in pairs if p.first in spots and p.second in spots][:_MOST_ARROWS]
    for rank, pair in reversed(list(enumerate(shown))):
        strength, (x, y) = pair.count / shown[0].count, spots[pair.first]
        colour, alpha = (ORANGE, 1.0) if rank < _STRONG_ARROWS else (BLUE, 0.15 + 0.7 * strength)
        if pair.first == pair.second:
            [loop] = axes.plot(1.11 * x, 1.11 * y, "o", color=colour, alpha=alpha)
            loop.set(markerfacecolor="none", markersize=14, markeredgewidth=3 * strength)
            continue
        arc = f"arc3,rad={_bend(spots[pair.first], spots[pair.second])}"
        arrow = FancyArrowPatch((x, y), spots[pair.second], arrowstyle="-|>", connectionstyle=arc)
        arrow.set(color=colour, alpha=alpha, linewidth=3 * strength, mutation_scale=13)
        arrow.shrinkA = arrow.shrinkB = 10
        axes.add_patch(arrow)
    disc = {"boxstyle": "circle,pad=0.2", "facecolor": "white", "edgecolor": "#888888"}
    for letter, (x, y) in spots.items():
        axes.text(x, y, language.upper(letter), ha="center", va="center", bbox=disc)
    named = (f"{language.upper(p.first + p.second)} {p.count:,}" for p in shown[:_STRONG_ARROWS])
    axes.text(0, -1.27, f"The top {len(shown)}, led by {', '.join(named)}", ha="center")
    axes.set(xlim=(-1.2, 1.2), ylim=(-1.32, 1.2), aspect="equal")
    axes.set_axis_off()
    tidy(axes, title)


def _bend(start: tuple[float, float], end: tuple[float, float]) -> float:
    """How far an arrow curves to the centre: more so one way, to clear the arrow that returns."""
    bend = 0.1 + 0.1 / math.dist(start, end)
    clockwise = start[0] * end[1] < start[1] * end[0]
    return bend if clockwise else -bend - 0.15
