"""Tables, progress bars and files for the lab's commands."""

import sys
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path

import click
from rich.cells import cell_len

from hintsmith.cli.options import FILE
from hintsmith.cli.terminal import bold
from hintsmith.errors import HintsmithError, InputError, printable
from hintsmith.lab.play import Progress, unwatched

CHART_FORMATS = (".png", ".svg", ".pdf")

jobs_option = click.option(
    "--jobs", type=click.IntRange(1), help="Processes to use.  [default: one for each core]"
)
targets_option = click.option(
    "--targets", metavar="FILE|GAME", help="Play these answers, or that game's listed ones."
)
chart_option = click.option("--chart", type=FILE, help="Also draw a chart: .png, .svg or .pdf.")


def print_table(
    headings: Sequence[str], rows: Iterable[Sequence[object]], left: Collection[int] = (0,)
) -> None:
    """Columns aligned by their width on screen, where a katakana takes two cells."""
    lines = [list(headings), *([printable(str(cell)) for cell in row] for row in rows)]
    widths = [max(map(cell_len, column)) for column in zip(*lines, strict=True)]
    for line in lines:
        gaps = [" " * (width - cell_len(cell)) for cell, width in zip(line, widths, strict=True)]
        cells = [c + gaps[at] if at in left else gaps[at] + c for at, c in enumerate(line)]
        text = "  ".join(cells).rstrip()
        click.echo(bold(text) if line is lines[0] else text)


def figure(number: float) -> str:
    """'2,315', or '2,314.5' when it is not whole."""
    return f"{number:,.1f}".removesuffix(".0")


def report(notes: Iterable[str]) -> None:
    for note in notes:
        click.echo(note, err=True)


@contextmanager
def progress_bar(label: str, total: int) -> Iterator[Progress]:
    """A function that advances a bar on standard error, if that is a terminal."""
    if not (sys.stderr and sys.stderr.isatty()):
        yield unwatched
        return
    from rich import progress  # slow to import
    from rich.console import Console

    columns = (
        progress.TextColumn("{task.description}", markup=False),
        progress.BarColumn(),
        progress.MofNCompleteColumn(),
        progress.TimeElapsedColumn(),
    )
    # No refreshing thread, because worker processes are forked while the bar is up.
    with progress.Progress(
        *columns, console=Console(stderr=True), auto_refresh=False, transient=True
    ) as bar:
        task = bar.add_task(printable(label), total=total)
        yield lambda done: bar.update(task, advance=done, refresh=True)


def require_chart(path: Path | None) -> None:
    """Refuse a chart that cannot be drawn, before any long work."""
    if path is None:
        return
    if path.suffix.lower() not in CHART_FORMATS:
        raise InputError("bad_request", "A chart's file name must end in .png, .svg or .pdf.")
    if find_spec("matplotlib") is None:
        raise HintsmithError(
            "missing_extra", "Charts need matplotlib: pip install 'hintsmith[plot]'."
        )
