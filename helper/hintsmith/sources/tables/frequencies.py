"""The column of a word file that says how often each word is used."""

import math
import re
from itertools import pairwise

from hintsmith.errors import quoted
from hintsmith.rules.tiles import composed
from hintsmith.rules.wording import counted, listing
from hintsmith.sources.tables.columns import Record, Table
from hintsmith.sources.tables.headings import FREQUENCY, OTHER_NUMBER
from hintsmith.sources.tables.numbers import is_number, read_numbers
from hintsmith.sources.tables.reading import TEXT

_NAME_THEM = "Name the columns in a header line, as: word,frequency"


def frequency_column(table: Table, words: int) -> int | None:
    """The column that the header names, or else the only one of numbers that could be it."""
    if named := [at for at in table.named(FREQUENCY) if at != words]:
        return named[0]
    other = {words, *table.named(OTHER_NUMBER)}
    other |= {at for at in range(words) if _counts_up(table.values(at))}
    flags = {at for at in table.columns if {*table.values(at)} == {"0", "1"}}
    other |= flags if table.header else set()
    found = [at for at in table.mostly(is_number) if at not in other]
    if len(found) > 1:
        why = f"{listing(map(table.name, found[:5]), 'or')} could be the frequency."
        raise table.reading.error(table.line, f"{why} {_NAME_THEM}")
    if found and len(table.sample) >= 5 and _counts_up(table.values(found[0])):
        why = f"{table.name(found[0])} could hold ranks or frequencies."
        raise table.reading.error(table.line, f"{why} {_NAME_THEM} (or word,rank)")
    if found and (table.header or len(table.columns) > 2 or found[0] in flags):
        table.reading.note(f"took {table.name(found[0])} as the frequencies")
    return found[0] if found else None


def read_frequencies(
    table: Table, rows: list[Record], words: int, counts: int, continental: bool
) -> tuple[list[str], dict[str, float]]:
    """The words of these rows, without a closing total, and their frequencies."""
    reading = table.reading
    for row in rows:
        if len(row.cells) > table.width and any(beyond := row.cells[table.width :]):
            if any(map(is_number, [row.cell(counts + 1), *beyond])):  # 1,234 must not be read as 1
                why = f"this row has more than the {table.width} cells of the others. Give one "
                raise reading.error(row.line, why + "word a row, and numbers without separators.")
            reading.leave_out(" ".join(beyond), row.line, TEXT)
    found = {row.line: row.cell(words) for row in rows}
    numbers = read_numbers([(row.line, row.cell(counts)) for row in rows], continental, reading)
    if numbers and _is_total(found[last := max(numbers)], list(numbers.values())):
        reading.leave_out(found.pop(last), last, "as the table's sum")
        del numbers[last]
    if bare := [word for line, word in found.items() if line not in numbers]:
        reading.note(f"no frequency for {counted(len(bare), 'word')}, such as {quoted(bare[0])}")
    # A repeated row counts once. A word's different rows, as noun and as verb, add up.
    once = {(composed(found[at]).lower(), n): found[at] for at, n in numbers.items()}
    frequencies: dict[str, float] = {}
    for (_, number), word in once.items():
        frequencies[word] = frequencies.get(word, 0) + number
    return list(found.values()), frequencies


def _is_total(word: str, numbers: list[float]) -> bool:
    """Whether the last row is the sum of the rest. Otherwise TOTAL is a word like any other."""
    named = word.lower() in ("total", "totals", "sum") and len(numbers) > 2
    return named and math.isclose(numbers[-1], sum(numbers[:-1]), rel_tol=1e-3)


def _counts_up(cells: list[str]) -> bool:
    """Whether the cells are row numbers."""
    numbers = [int(cell.rstrip(".")) for cell in cells if re.fullmatch(r"\d{1,9}\.?", cell)]
    steps = [after - before for before, after in pairwise(numbers)]
    return len(numbers) == len(cells) and 10 * steps.count(1) >= 9 * len(steps)
