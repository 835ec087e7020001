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
from hintsmith.lab.player import Progress, unwatched
from hintsmith.lab.workers import core_count
from hintsmith.rules.language import Language
from hintsmith.sources.history import history_path
from hintsmith.sources.settings import load_settings, settings_path

jobs_option = click.option(
    "--jobs",
    type=click.IntRange(1),
    default=core_count,
    help="Processes to use.  [default: one for each core]",
)
targets_option = click.option(
    "--targets", metavar="FILE|GAME", help="Play these answers, or that game's listed ones."
)


def print_table(
    headings: Sequence[str], rows: Iterable[Sequence[object]], left: Collection[int] = (0,)
) -> None:
    cells = ([printable(str(cell)) for cell in row] for row in rows)
    heading, *lines = aligned([headings, *cells], left)
    click.echo("\n".join([bold(heading), *lines]))


def aligned(rows: Sequence[Sequence[str]], left: Collection[int]) -> Iterator[str]:
    """Columns aligned by their width on screen, where a katakana takes two cells."""
    sizes = [[cell_len(click.unstyle(cell)) for cell in row] for row in rows]
    widths = [max(column) for column in zip(*sizes, strict=True)]
    for row, size in zip(rows, sizes, strict=True):
        gaps = [" " * (width - used) for width, used in zip(widths, size, strict=True)]
        cells = (c + gaps[at] if at in left else gaps[at] + c for at, c in enumerate(row))
        yield "  ".join(cells).rstrip()


def some_of(words: Sequence[str], most: int, language: Language) -> str:
    """'CIGAR REBUT and 12 more'."""
    more = f" and {len(words) - most:,} more" if len(words) > most else ""
    return language.upper(" ".join(words[:most])) + more


def figure(number: float) -> str:
    """'2,315', or '2,314.5' when it is not whole."""
    return f"{number:,.1f}".removesuffix(".0")


def report(notes: Iterable[str]) -> None:
    for note in notes:
        click.echo(printable(note), err=True)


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


def protect_inputs(output: str) -> None:
    """Refuse, before any long work, if the option of this name points at a file that is read."""
    options = dict(click.get_current_context().params)
    for path in _names(options.pop(output)):
        plugins = (settings_path().parent / name for name in load_settings().strategies.values())
        if any(_same(path, read) for read in _names((*options.values(), history_path(), *plugins))):
            raise InputError("bad_file", f"{path} is an input too. Give the output another name.")


def _names(value: object) -> list[str | Path]:
    """Whatever files an option could name: some take a file or a name, or a list of those."""
    if isinstance(value, tuple):
        return [name for each in value for name in _names(each)]
    if isinstance(value, str):
        return [value, *map(str.strip, value.split(","))]
    return [value] if isinstance(value, Path) else []


def _same(path: str | Path, other: str | Path) -> bool:
    try:
        return Path(other).expanduser().samefile(path)
    except (OSError, RuntimeError):  # it names no file
        return False


def _drawable(context: click.Context, _: click.Parameter, path: Path | None) -> Path | None:
    """Refuse a chart that cannot be drawn, before any long work."""
    if path and path.suffix.lower() not in (".png", ".svg", ".pdf"):
        raise InputError("bad_request", "A chart's file name must end in .png, .svg or .pdf.")
    if path and find_spec("matplotlib") is None:
        raise HintsmithError(
            "missing_extra", "Charts need matplotlib: pip install 'hintsmith[plot]'."
        )
    return path


chart_option = click.option(
    "--chart", type=FILE, callback=_drawable, help="Also draw a chart: .png, .svg or .pdf."
)
