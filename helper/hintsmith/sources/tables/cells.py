"""Lines split into cells, and where a table begins below its titles."""

import csv
import re
from collections.abc import Callable, Sequence

from hintsmith.rules.tiles import is_letters
from hintsmith.sources.tables.columns import SAMPLE, Record, Table, are_flags, usual
from hintsmith.sources.tables.headings import DATE, FREQUENCY, PUZZLE, TITLE, WORD
from hintsmith.sources.tables.lines import Line
from hintsmith.sources.tables.numbers import is_missing, is_number
from hintsmith.sources.tables.reading import Reading

WIDEST = 100_000  # characters in a row; a longer line is a list

IsData = Callable[[Record], bool]  # whether a row looks like those that a reader is after


def split_table(lines: Sequence[Line], mark: str, is_data: IsData, reading: Reading) -> Table:
    """The table that these lines make with this separator."""
    records = split_lines(lines, mark, reading)
    start, header = _start(records[:SAMPLE], is_data)
    return Table(records[start + 1 if header else start :], reading, header, records[:start])


def split_line(line: Line, mark: str) -> Record:
    text = line.text
    if mark == " ":
        cells = text.split(None, SAMPLE)
    elif '"' in text and len(text) <= WIDEST and len(mark) == 1:
        cells = next(csv.reader([text], delimiter=mark, skipinitialspace=True))
        if len(cells) == 1:  # a spreadsheet had the whole row in one cell
            cells = next(csv.reader(cells, delimiter=mark, skipinitialspace=True), [])
    else:
        cells = text.split(mark, SAMPLE)
    has_quotes = '"' in text or "'" in text or "“" in text
    return Record(line.number, tuple(map(_bare if has_quotes else str.strip, cells)))


def is_header(record: Record, below: Sequence[Record], is_data: IsData) -> bool:
    """Whether the row names its one column of words, above rows like it."""
    names = [cell for cell in record.cells if cell]
    if len(names) < 2 or sum(map(WORD.heads, names)) != 1 or is_data(record):
        return False
    if not below:
        return len(names) == 2 and any(map(FREQUENCY.heads, names))
    if len(below[0].cells) != len(record.cells):
        return any(map(FREQUENCY.heads, names)) and any(map(is_data, below[:3]))
    # GUESS and WORDS are words too: a grid of words of one length has no header.
    return len({len(cell) for cell in (*names, *below[0].cells) if cell}) > 1


def split_lines(lines: Sequence[Line], mark: str, reading: Reading) -> list[Record]:
    """The lines as rows of cells. A quoted cell, such as a definition, may take several lines."""
    records = []
    begun: list[Line] = []
    for line in lines:
        opens = '"' in line.text and line.text.count('"') % 2 == 1
        if begun or (opens and re.search(rf'(^|{re.escape(mark)})\s*"', line.text)):
            begun.append(line)
            if opens and len(begun) > 1:
                whole = Line(begun[0].number, " ".join(part.text for part in begun))
                records.append(split_line(whole, mark))
                begun = []
        else:
            records.append(split_line(line, mark))
    if begun:
        raise reading.error(begun[0].number, "this quotation mark is never closed.")
    return records


def _bare(cell: str) -> str:
    """The cell without quotes, and without the = that keeps a spreadsheet from changing it."""
    cell = cell.strip().removeprefix("=")
    quoted = len(cell) > 1 and cell[0] + cell[-1] in ("''", '""', "“”")
    return cell[1:-1].strip() if quoted else cell


def _start(records: Sequence[Record], is_data: IsData) -> tuple[int, Record | None]:
    """The number of title rows, and the header below them if there is one."""
    width = usual([_width(record) for record in records if is_data(record)])
    for at, record in enumerate(records[:10]):
        named = is_header(record, records[at + 1 :], is_data) or _heads_days(record, is_data)
        if named and _width(record) >= width:
            return at, record
        if is_data(record) and _width(record) == width:
            break
    if not width and records:  # no numbers to go by, but what stands above flags is a header
        columns = [[row.cell(at) for row in records] for at in range(len(records[0].cells))]
        headed = any(are_flags(cells[1:]) and not are_flags(cells) for cells in columns)
        return 0, records[0] if headed and len(records) > 1 else None
    for at, record in enumerate(records):
        first, filled = record.cell(0), _width(record)
        if is_data(record) and filled <= width + 1:
            return at, None
        if filled == 1 and is_letters(first) and first.islower() and not TITLE.heads(first):
            return at, None  # a word without its frequency
        if filled == width and not any(map(is_number, record.cells)):
            is_word = any(map(is_letters, record.cells)) and any(map(is_missing, record.cells[1:]))
            return at, None if is_word else record
    return 0, None


def _heads_days(record: Record, is_data: IsData) -> bool:
    """Whether the row names a column of days, and another of words."""
    days = [cell for cell in record.cells if DATE.heads(cell) or PUZZLE.heads(cell)]
    words = [cell for cell in record.cells if WORD.heads(cell)]
    return bool(days and words) and len({*days, *words}) > 1 and not is_data(record)


def _width(record: Record) -> int:
    return sum(map(bool, record.cells))
