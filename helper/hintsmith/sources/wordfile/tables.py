"""Tables: a column of words, perhaps a header, and perhaps a column of frequencies."""

import csv
import re
from collections import Counter
from collections.abc import Sequence

from hintsmith.rules.tiles import is_letters
from hintsmith.sources.wordfile.columns import Record, read_columns
from hintsmith.sources.wordfile.headings import names_a_list, names_frequencies, names_words
from hintsmith.sources.wordfile.lines import Line
from hintsmith.sources.wordfile.numbers import is_missing, is_number
from hintsmith.sources.wordfile.reading import HEADING, Reading

_SEPARATORS = (*"\t;|,:=", " - ", " ")
_EXCEL_HINT = re.compile(r'"?sep=.?"?')
_SAMPLE = 200
_WIDEST = 100_000  # characters in a row; a longer line is a list


def table_separator(lines: Sequence[Line]) -> str | None:
    """What parts the columns, if the lines are a table."""
    sample = _without_hint(lines[:_SAMPLE])
    if not sample or any(len(line.text) > _WIDEST for line in sample):
        return None
    tried = {mark: [_record(line, mark) for line in sample] for mark in _SEPARATORS}
    mark = max(tried, key=lambda mark: _evidence(tried[mark]))
    return mark if 2 * _evidence(tried[mark]) >= len(sample) - _titles(tried[mark]) else None


def read_table(lines: Sequence[Line], mark: str, reading: Reading) -> None:
    """Take the words of a table, and any frequencies."""
    lines = _without_hint(lines)
    records = _records(lines, mark, reading)
    start, header = _start(records[:_SAMPLE])
    # A header in unknown words could be a damaged first row, so it is named too.
    unknown = header is not None and not any(map(names_words, header.cells))
    for line in lines[: start + unknown]:
        reading.leave_out(line.text.strip(), line.number, HEADING)
    read_columns(header, records[start + bool(header) :], reading, continental=mark == ";")


def _without_hint(lines: Sequence[Line]) -> Sequence[Line]:
    return lines[1:] if lines and _EXCEL_HINT.fullmatch(lines[0].text) else lines


def _record(line: Line, mark: str) -> Record:
    text = line.text
    if mark == " ":
        cells = text.split(None, _SAMPLE)
    elif '"' in text and len(text) <= _WIDEST and len(mark) == 1:
        cells = next(csv.reader([text], delimiter=mark, skipinitialspace=True))
        if len(cells) == 1:  # a spreadsheet had the whole row in one cell
            cells = next(csv.reader(cells, delimiter=mark, skipinitialspace=True), [])
    else:
        cells = text.split(mark, _SAMPLE)
    has_quotes = '"' in text or "'" in text or "“" in text
    return Record(line.number, list(map(_bare if has_quotes else str.strip, cells)))


def _records(lines: Sequence[Line], mark: str, reading: Reading) -> list[Record]:
    """A quoted cell, such as a definition, may run over several lines."""
    records = []
    begun: list[Line] = []
    for line in lines:
        opens = '"' in line.text and line.text.count('"') % 2 == 1
        if begun or (opens and re.search(rf'(^|{re.escape(mark)})\s*"', line.text)):
            begun.append(line)
            if opens and len(begun) > 1:
                whole = Line(begun[0].number, " ".join(part.text for part in begun))
                records.append(_record(whole, mark))
                begun = []
        else:
            records.append(_record(line, mark))
    if begun:
        raise reading.ambiguous(begun[0].number, "this quotation mark is never closed.")
    return records


def _bare(cell: str) -> str:
    cell = cell.strip()
    return (
        cell[1:-1].strip() if len(cell) > 1 and cell[0] + cell[-1] in ("''", '""', "“”") else cell
    )


def _is_data(record: Record) -> bool:
    """A word beside a number."""
    return any(map(is_letters, record.cells)) and any(map(is_number, record.cells))


def _is_defined(record: Record) -> bool:
    """A word before a phrase, as in a glossary."""
    phrase = " ".join(record.cells[1:2]).split()
    return is_letters(record.cell(0)) and len(set(map(len, phrase))) > 1 and is_letters(phrase[0])


def _is_header(record: Record, below: Sequence[Record]) -> bool:
    """A row that names its one column of words, above rows like it."""
    names = [cell for cell in record.cells if cell]
    if len(names) < 2 or sum(map(names_words, names)) != 1 or _is_data(record):
        return False
    if not below:
        return len(names) == 2 and any(map(names_frequencies, names))
    if len(below[0].cells) != len(record.cells):
        return any(map(names_frequencies, names)) and any(map(_is_data, below[:3]))
    # GUESS and WORDS are words too: a grid of words of one length has no header.
    return len({len(cell) for cell in (*names, *below[0].cells) if cell}) > 1


def _evidence(records: Sequence[Record]) -> int:
    """How many rows speak for a table with this separator."""
    for at, record in enumerate(records[:10]):
        below = records[at + 1 :]
        # With spaces alone, 'My word list' would pass for a header.
        if _is_header(record, below) and (not below or _has_columns(record, below)):
            return len(below) + 1
    if (defined := sum(map(_is_defined, records))) > max(1, len(records) / 2):
        return defined
    count = sum(map(_is_data, records))
    return count if count > 1 or _is_data(records[-1]) else 0  # one alone is a title with a year


def _has_columns(header: Record, below: Sequence[Record]) -> bool:
    """Whether the other columns hold something else than more of the same words."""
    at = next(at for at, cell in enumerate(header.cells) if names_words(cell))
    words = [cell for record in below for cell in record.cells[at : at + 1] if is_letters(cell)]
    rest = [cell for row in below for cell in row.cells[:at] + row.cells[at + 1 :] if cell]
    lengths = {len(cell) for cell in (*words, *rest)}
    return 2 * len(words) >= len(below) and (len(lengths) > 1 or not all(map(is_letters, rest)))


def _titles(records: Sequence[Record]) -> int:
    """How many rows come before the first word and number, if those go on for most of the rest."""
    first = next((at for at, record in enumerate(records[:10]) if _is_data(record)), 0)
    return first if sum(map(_is_data, records[first:])) > 1 else 0


def _start(records: Sequence[Record]) -> tuple[int, Record | None]:
    """The number of title rows, and the header below them if there is one."""
    for at, record in enumerate(records[:10]):
        if _is_header(record, records[at + 1 :]) and _width(record) >= _usual_width(records):
            return at, record
    width = _usual_width(records)
    for at, record in enumerate(records):
        if _is_data(record) and _width(record) <= width + 1:
            return at, None
        first = record.cells[0] if record.cells else ""
        if (
            _width(record) == 1
            and is_letters(first)
            and first.islower()
            and not names_a_list(first)
        ):
            return at, None  # a word without its frequency
        if _width(record) == width and not any(map(is_number, record.cells)):
            is_word = any(map(is_letters, record.cells)) and any(map(is_missing, record.cells[1:]))
            return at, None if is_word else record
    return 0, None


def _width(record: Record) -> int:
    return sum(map(bool, record.cells))


def _usual_width(records: Sequence[Record]) -> int:
    widths = Counter(_width(record) for record in records if _is_data(record))
    return widths.most_common(1)[0][0] if widths else 0
