"""A table, and which of its columns holds what."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import NamedTuple

from hintsmith.errors import quoted
from hintsmith.sources.tables.headings import Role
from hintsmith.sources.tables.numbers import is_missing
from hintsmith.sources.tables.reading import Reading

SAMPLE = 200  # the first rows, which decide what each column is
_FLAGS = {"true", "false", "yes", "no", "y", "n", "t", "f", "x"}


class Record(NamedTuple):
    line: int
    cells: tuple[str, ...]

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    @property
    def text(self) -> str:
        return " ".join(filter(None, self.cells))


class Table:
    """Rows of cells, below any titles and header."""

    def __init__(
        self,
        records: Sequence[Record],
        reading: Reading,
        header: Record | None = None,
        titles: Sequence[Record] = (),
    ) -> None:
        self.reading, self.header, self.titles = reading, header, titles
        # Files that were joined repeat their header.
        self.records = [row for row in records if not header or row.cells != header.cells]
        self.sample = self.records[:SAMPLE]
        self.line = next((row.line for row in (header, *self.sample) if row), 1)
        self.width = len(header.cells) if header else usual([len(r.cells) for r in self.sample])
        self.columns = [at for at in range(self.width) if self.values(at)]

    def heading(self, column: int) -> str:
        return self.header.cell(column) if self.header else ""

    def name(self, column: int) -> str:
        return f"column {quoted(self.heading(column)) if self.heading(column) else column + 1}"

    def values(self, column: int) -> list[str]:
        return [cell for row in self.sample if not is_missing(cell := row.cell(column))]

    def named(self, role: Role) -> list[int]:
        return [at for at in self.columns if role.heads(self.heading(at))]

    def mostly(self, fits: Callable[[str], object]) -> list[int]:
        columns = {at: [bool(fits(cell)) for cell in self.values(at)] for at in self.columns}
        return [at for at, fitting in columns.items() if 2 * sum(fitting) > len(fitting)]

    def column(self, role: Role, fits: Callable[[str], object]) -> int:
        """The one column for a role: as the header says, or else as the cells do."""
        fitting = self.mostly(fits)
        named = [at for at in self.named(role) if any(map(fits, self.values(at)))]
        found = [at for at in named if at in fitting] or named or fitting
        if len(found) > 1 and len(self.sample) > 1:
            found = [at for at in found if not are_labels(self.values(at), len(self.sample))]
        found = [at for at in found if self.heading(at).lower() == role.name][:1] or found
        if len(found) != 1:
            why = f"it is not clear which column holds the {role.name}s."
            raise self.reading.error(self.line, f'{why} Head it "{role.name}" in a first line.')
        return found[0]


def are_flags(cells: Sequence[str]) -> bool:
    return any(cells) and all(cell.lower() in _FLAGS for cell in cells if cell)


def are_labels(cells: Sequence[str], rows: int) -> bool:
    """Whether the cells are a few values over and over, as flags or an editor's name are."""
    return are_flags(cells) or 2 * len(set(cells)) <= rows


def usual(numbers: Sequence[int]) -> int:
    """The commonest, or 0 of none."""
    return Counter(numbers).most_common(1)[0][0] if numbers else 0
