"""Which column of a table holds the words, and which their frequencies."""

import math
from collections import Counter
from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import NamedTuple

from hintsmith.errors import quoted
from hintsmith.rules.tiles import is_letters
from hintsmith.rules.wording import counted, listing
from hintsmith.sources.wordfile.headings import names_frequencies, names_other_numbers, names_words
from hintsmith.sources.wordfile.numbers import is_missing, is_number, read_frequencies
from hintsmith.sources.wordfile.reading import TEXT, Reading

_SAMPLE = 200
_NAME_THEM = "Name the columns in a header line, as: word,frequency"


class Record(NamedTuple):
    line: int
    cells: list[str]

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


def read_columns(
    header: Record | None, records: Sequence[Record], reading: Reading, continental: bool = False
) -> None:
    """Take the words and frequencies of a table's rows."""
    # Files that were joined repeat their header.
    records = [record for record in records if not header or record.cells != header.cells]
    if not records:
        return
    table = _Table(header, records[:_SAMPLE], reading)
    words = table.word_column()
    counts = table.frequency_column(words)
    if unused := [table.name(at) for at in table.columns if at not in (words, counts)]:
        reading.note(f"did not use {listing(unused[:5] + ['others'] * (len(unused) > 5))}")
    found, cells = {}, []  # the word and the frequency on each line
    for record in records:
        if is_letters(word := record.cell(words)):
            found[record.line] = word
            if counts is not None:
                table.require_aligned(record, counts)
                cells.append((record.line, record.cell(counts)))
        elif any(record.cells):
            reading.leave_out(" ".join(record.cells).strip(), record.line, TEXT)
    if cells:
        frequencies, last = read_frequencies(cells, continental, reading), cells[-1][0]
        if last in frequencies and _is_total(found[last], list(frequencies.values())):
            reading.leave_out(found.pop(last), last, "as the table's sum")
            del frequencies[last]
        if bare := [word for line, word in found.items() if line not in frequencies]:
            reading.note(
                f"no frequency for {counted(len(bare), 'word')}, such as {quoted(bare[0])}"
            )
        reading.add_frequencies(
            zip(map(found.__getitem__, frequencies), frequencies.values(), strict=True)
        )
    reading.add_bare(list(found.values()))


def _is_total(word: str, numbers: list[float]) -> bool:
    """TOTAL is a word too, unless its number is the sum of the rest."""
    named = word.lower() in ("total", "totals", "sum") and len(numbers) > 2
    return named and math.isclose(numbers[-1], sum(numbers[:-1]), rel_tol=1e-3)


class _Table:
    """The header and first rows, which decide what each column is."""

    def __init__(self, header: Record | None, sample: Sequence[Record], reading: Reading) -> None:
        self._header, self._sample, self._reading = header, sample, reading
        self._line = (header or sample[0]).line
        self._width = Counter(len(record.cells) for record in sample).most_common(1)[0][0]
        if header:
            self._width = len(header.cells)
        self.columns = [at for at in range(self._width) if self._values(at)]

    def name(self, column: int) -> str:
        heading = self._heading(column)
        return f"column {quoted(heading) if heading else column + 1}"

    def word_column(self) -> int:
        found = self._mostly(is_letters)
        if named := [at for at in self.columns if names_words(self._heading(at))]:
            found = [at for at in found if at in named] or named
        if len(found) > 1:  # a part of speech repeats itself; words do not
            found = [at for at in found if 2 * len(set(self._values(at))) > len(self._sample)]
        if len(found) != 1:
            why = f"it is not clear which column holds the words. {_NAME_THEM}"
            raise self._reading.ambiguous(self._line, why)
        return found[0]

    def frequency_column(self, words: int) -> int | None:
        for at in self.columns:
            if at != words and names_frequencies(self._heading(at)):
                return at
        found = [
            at
            for at in self._mostly(is_number)
            if not names_other_numbers(self._heading(at))
            and not (at < words and self._counts_up(at))
        ]
        if len(found) > 1:
            why = f"{listing(map(self.name, found[:5]), 'or')} could be the frequency."
            raise self._reading.ambiguous(self._line, f"{why} {_NAME_THEM}")
        if found and len(self._sample) >= 5 and self._counts_up(found[0]):
            why = f"{self.name(found[0])} could hold ranks or frequencies."
            raise self._reading.ambiguous(self._line, f"{why} {_NAME_THEM} (or word,rank)")
        if found and (self._header or len(self.columns) > 2):
            self._reading.note(f"took {self.name(found[0])} as the frequencies")
        return found[0] if found else None

    def require_aligned(self, record: Record, counts: int) -> None:
        """An unquoted 1,234 must not be read as 1."""
        if len(record.cells) <= self._width or not any(record.cells[self._width :]):
            return
        after = record.cell(counts + 1)
        if is_number(after) or any(map(is_number, record.cells[self._width :])):
            raise self._reading.ambiguous(
                record.line,
                f"this row has more than the {self._width} cells of the others. Give one word "
                "a row, and numbers without separators.",
            )
        self._reading.leave_out(" ".join(record.cells[self._width :]), record.line, TEXT)

    def _heading(self, column: int) -> str:
        return self._header.cell(column) if self._header else ""

    def _values(self, column: int) -> list[str]:
        return [cell for record in self._sample if not is_missing(cell := record.cell(column))]

    def _mostly(self, test: Callable[[str], bool]) -> list[int]:
        columns = {at: self._values(at) for at in self.columns}
        return [at for at, cells in columns.items() if 2 * sum(map(test, cells)) > len(cells)]

    def _counts_up(self, column: int) -> bool:
        """Row numbers."""
        cells = [cell.rstrip(".") for cell in self._values(column)]
        numbers = [int(cell) for cell in cells if cell.isdecimal() and len(cell) < 10]
        steps = [after - before for before, after in pairwise(numbers)]
        return len(numbers) == len(cells) and 10 * steps.count(1) >= 9 * len(steps)
