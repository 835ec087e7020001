"""Charts, drawn with matplotlib and without a window."""

import io
import warnings
from collections.abc import Sequence
from pathlib import Path

from matplotlib import colormaps, font_manager, rc_context
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ft2font import FT2Font
from matplotlib.text import Text

from hintsmith.lab.benchmark import BenchResult, longest_win
from hintsmith.sources.stored import write_atomically

BLUE, ORANGE, LOST = "#2f6fb0", "#d9822b", "#c0392b"
_DEFAULT_FONT = "DejaVu Sans"
_LABELLED_SHARE = 6  # per cent; a narrower part of a bar has no room for its figure
# Without a date or random ids, the same figures give the same file.
_UNDATED = {"svg": {"Date": None}, "pdf": {"CreationDate": None}}


def bench_chart(results: Sequence[BenchResult], title: str) -> Figure:
    """A bar for each strategy, divided by the number of guesses."""
    figure = Figure(figsize=(10, 1.7 + 0.45 * len(results)), layout="constrained")
    axes = figure.add_subplot()
    longest = longest_win(results)
    parts = [
        (str(turn), colormaps["viridis_r"](turn / longest), [r.distribution[turn] for r in results])
        for turn in range(1, longest + 1)
    ]
    starts = [0.0] * len(results)
    lost = ("lost", LOST, [r.games - r.wins for r in results])
    for number, (label, colour, games) in enumerate([*parts, lost], 1):
        shares = [100 * count / r.games for count, r in zip(games, results, strict=True)]
        bars = axes.barh(range(len(results)), shares, 0.7, starts, color=colour, label=label)
        labels = [f"{share:.0f}" if share >= _LABELLED_SHARE else "" for share in shares]
        ink = "white" if number > longest * 0.45 else "black"
        axes.bar_label(bars, labels, label_type="center", color=ink, fontsize=9)
        starts = [start + share for start, share in zip(starts, shares, strict=True)]
    for row, result in enumerate(results):
        mean = f", mean {result.mean_guesses:.3f}" if result.mean_guesses else ""
        axes.text(101, row, f"{100 * result.win_rate:.2f}% won{mean}", va="center", fontsize=9)
    axes.set_yticks(range(len(results)), [result.strategy for result in results], parse_math=False)
    axes.set(xlim=(0, 100), ylim=(len(results) - 0.5, -0.5), xlabel="Per cent of games")
    tidy(axes, title)
    figure.legend(title="Guesses", loc="outside lower center", ncols=11, frameon=False)
    return figure


def tidy(axes: Axes, title: str) -> None:
    axes.set_title(title, loc="left", fontweight="bold")
    axes.spines[["top", "right"]].set_visible(False)


def save_chart(figure: Figure, path: Path) -> tuple[str, ...]:
    """Write the figure in the format of the path's ending; the result is any notes on it."""
    texts: list[Text] = figure.findobj(Text)
    families, missing = _fonts_for("".join(text.get_text() for text in texts))
    for text in texts:
        text.set_fontfamily(families)
    kind, content = path.suffix[1:].lower(), io.BytesIO()
    with rc_context({"svg.hashsalt": "hintsmith"}), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing")
        figure.savefig(content, format=kind, dpi=110, metadata=_UNDATED.get(kind))
    write_atomically(path, content.getvalue())
    if not missing:
        return ()
    return (f"No installed font has {' '.join(sorted(missing)[:5])}: the chart shows boxes.",)


def _fonts_for(text: str) -> tuple[list[str], set[str]]:
    """Installed fonts that between them have the text's characters, and any that none has."""
    families, missing = [_DEFAULT_FONT], {each for each in text if not each.isascii()}
    fonts = sorted(
        (font for font in font_manager.fontManager.ttflist if "Last Resort" not in font.name),
        key=lambda font: (font.name != _DEFAULT_FONT, "Sans" not in font.name, font.name),
    )
    for font in fonts:
        if not missing:
            break
        try:
            face = FT2Font(font.fname)
        except (OSError, RuntimeError):  # matplotlib's list of fonts can be out of date
            continue
        if found := {each for each in missing if face.get_char_index(ord(each))}:
            families.append(font.name)
            missing -= found
    return families, missing
