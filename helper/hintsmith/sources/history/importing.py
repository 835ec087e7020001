"""Archives of past answers: a table with a day and a word in each row."""

import re
from datetime import date
from pathlib import Path

from hintsmith.errors import quoted
from hintsmith.game.archive import History
from hintsmith.sources.history.vetting import vetted
from hintsmith.sources.tables.columns import Record
from hintsmith.sources.tables.dated import dated_table
from hintsmith.sources.tables.dates import Order, readings
from hintsmith.sources.tables.days import Days, is_dated
from hintsmith.sources.tables.headings import ANSWER
from hintsmith.sources.tables.reading import Reading
from hintsmith.sources.text import decode_text, name_of, read_bytes

# With any marks, a remark or a second word: ankle*, ANKLE (again), STOVE/HARRY.
_WORD = re.compile(r"[*_'\"“‘`]*([a-zA-Z]{5})[\W_]{0,9}?(?:[(/].*)?")


def read_history(path: Path, order: Order | None = None) -> History:
    """The answers in a file. `order` settles dates such as 01/02/2026."""
    return parse_history(read_bytes(path), name_of(path), order)


def parse_history(
    content: bytes, name: str, order: Order | None = None, this_year: int = 2099
) -> History:
    """The answers in a file's bytes. `name` is for messages: no file is opened."""
    reading = Reading(name, order, this_year)
    table, sound = dated_table(decode_text(content, name), _word, reading)
    days, words = Days(sound), sound.column(ANSWER, _word)
    rows: list[Record] = []
    for row in (*table.titles, *filter(None, [table.header]), *table.records):
        written, word = days.written(row), row.cell(words)
        if _word(word) and (rows or any(map(str.isdigit, written))):  # and so is no header
            rows.append(row)
        elif word.strip("?*-_") and readings(written):  # ????? hides today's
            why = f"{quoted(word)} is not a word of five letters from a to z."
            raise reading.error(row.line, why, "bad_file")
        elif _is_out_of_step(row, written):
            rows.append(row)  # for `read` to name
        elif row.line > table.line or readings(written):
            reading.leave_out(row.text, row.line, "for holding no answer")
    found: dict[date, dict[str, int]] = {}
    for day, row in zip(days.read(rows), rows, strict=True):
        found.setdefault(day, {}).setdefault(_word(row.cell(words)), row.line)
    answers = vetted(found, reading, by_number=days.dates is None)
    return History(answers, reading.notes)


def _word(cell: str) -> str:
    return match[1].lower() if (match := _WORD.fullmatch(cell)) else ""


def _is_out_of_step(row: Record, written: str) -> bool:
    """Whether it has a day and a word, but in other columns or with another separator."""
    swapped = not readings(written) and is_dated(row) and any(map(_word, row.cells))
    return swapped or bool(re.match(r"\d+[-/.]\d+[-/.]\d+\W+[a-zA-Z]{5}$", written))
