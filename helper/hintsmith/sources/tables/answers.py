"""Archives of past answers: a table with a day and a word in each row."""

import re
import unicodedata
from datetime import date
from pathlib import Path

from hintsmith.errors import InputError, quoted
from hintsmith.game.history import History
from hintsmith.limits import MAX_HISTORY_LINES
from hintsmith.sources.history import is_answer
from hintsmith.sources.tables.cells import split_line, split_table
from hintsmith.sources.tables.columns import SAMPLE, Record, Table
from hintsmith.sources.tables.dates import Order, read_days, readings
from hintsmith.sources.tables.headings import ANSWER, DATE
from hintsmith.sources.tables.lines import content_lines
from hintsmith.sources.tables.reading import Reading
from hintsmith.sources.text import decode_text, name_of, read_bytes


def read_history(path: Path, order: Order | None = None) -> History:
    """The answers in a file. `order` settles dates such as 01/02/2026."""
    return parse_history(read_bytes(path), name_of(path), order)


def parse_history(content: bytes, name: str, order: Order | None = None) -> History:
    """The answers in a file's bytes. `name` is for messages: no file is opened."""
    reading = Reading(name)
    table = _table(unicodedata.normalize("NFKC", decode_text(content, name)), reading)
    sound = Table(list(filter(_is_data, table.sample)), reading, table.header)
    days, words = sound.column(DATE, readings), sound.column(ANSWER, _is_word)
    rows: list[Record] = []
    for row in (*table.titles, *filter(None, [table.header]), *table.records):
        written, word = row.cell(days), row.cell(words)
        if _is_word(word) and (rows or not written.isalpha()):  # and so is no header
            rows.append(row)
        elif word and readings(written):
            why = f"{quoted(word)} is not a word of five letters from a to z."
            raise reading.error(row.line, why, "bad_file")
        elif _is_data(row) or re.match(r"\d+[-/.]\d+[-/.]\d+\W+[a-zA-Z]{5}$", written):
            rows.append(row)  # out of step with the others, which `read_days` will say
        elif row.line > table.line or readings(written):
            reading.leave_out(row.text, row.line, "for holding no answer")
    firsts: dict[date, Record] = {}
    for day, row in zip(read_days(rows, days, order, reading), rows, strict=True):
        if firsts.setdefault(day, row).cell(words).lower() != row.cell(words).lower():
            why = f"{day} already has another answer, on {reading.place} {firsts[day].line}."
            raise reading.error(row.line, why, "bad_file")
    return History({day: row.cell(words).lower() for day, row in firsts.items()}, reading.notes)


def _table(text: str, reading: Reading) -> Table:
    """The file's cells, split by the first separator that parts a date from a word."""
    if text.count("\n") > MAX_HISTORY_LINES:
        why = f"{reading.name} is past the limit of {MAX_HISTORY_LINES:,} lines."
        raise InputError("too_large", why)
    lines = content_lines(re.sub(r"#(?=\d)", "", text), reading)
    for mark in ",;\t| ":
        if any(_is_data(split_line(line, mark)) for line in lines[:SAMPLE]):
            return split_table(lines, mark, _is_data, reading)
    example = f" Line {lines[-1].number} is {quoted(lines[-1].text)}." if lines else ""
    why = f"{reading.name} has no lines of a date and a word, as in 2021-06-19,cigar.{example}"
    raise InputError("bad_file", why)


def _is_word(cell: str) -> bool:
    return is_answer(cell.lower())


def _is_data(row: Record) -> bool:
    return any(map(_is_word, row.cells)) and any(map(readings, row.cells))
