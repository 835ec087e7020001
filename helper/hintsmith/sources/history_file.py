"""Users' files of past answers: a date and a word a line, however a spreadsheet saved them."""

import csv
import re
import unicodedata
from collections.abc import Iterator
from datetime import date
from pathlib import Path
from typing import NamedTuple

from hintsmith.errors import InputError, quoted
from hintsmith.game.past import FIRST_PUZZLE
from hintsmith.limits import MAX_HISTORY_LINES
from hintsmith.rules.wording import counted
from hintsmith.sources.history import History, is_answer
from hintsmith.sources.history_dates import ORDERS, Order, readings
from hintsmith.sources.text import error_at, name_of, read_text

_LAST_DATE = date(2099, 12, 31)
_DELIMITERS = ",;\t| "
_OPENING_LINES = 50  # the table must begin within these
_MOST_COLUMNS = 50
_DATE_HEADINGS = {"date", "printdate", "puzzledate"}
_WORD_HEADINGS = {"word", "answer", "solution"}


class _Line(NamedTuple):
    number: int
    cells: list[str]

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


class _Entry(NamedTuple):
    line: int
    written: str
    days: dict[Order, date]
    word: str  # empty for a day that the file leaves blank


def read_history(path: Path, order: Order | None = None) -> History:
    """The answers in a file. `order` settles dates such as 01/02/2026."""
    return parse_history(read_text(path), name_of(path), order)


def parse_history(text: str, name: str, order: Order | None = None) -> History:
    """The answers in a file's text; `name` is for messages."""
    if text.count("\n") > MAX_HISTORY_LINES:
        raise InputError("too_large", f"{name} is past the limit of {MAX_HISTORY_LINES:,} lines.")
    lines = _table(unicodedata.normalize("NFKC", text), name)
    date_column, word_column = _columns(lines, name)
    entries, skipped = [], []
    for line in lines:
        written, word = line.cell(date_column), line.cell(word_column).lower()
        days = readings(written)
        if days and (is_answer(word) or not word):
            entries.append(_Entry(line.number, written, days, word))
        elif days:
            why = f"{quoted(word)} is not a word of five letters from a to z."
            raise error_at("bad_file", name, line.number, why)
        elif _is_meant_as_entry(written, word, line, begun=bool(entries)):
            why = f"{quoted(written)} is not a date. Write it as 2026-08-01."
            raise error_at("bad_date", name, line.number, why)
        elif entries and not _headings(line):
            skipped.append(line.number)
    skipped += [entry.line for entry in entries if not entry.word]
    answers = _by_date(entries, order or _order_of(entries, name), name)
    if not skipped:
        return History(answers)
    note = f"Skipped {counted(len(skipped), 'line')} with no answer, such as line {min(skipped)}."
    return History(answers, (note,))


def _table(text: str, name: str) -> list[_Line]:
    """The file's cells, split by the first delimiter that parts a date from a word."""
    numbered = [
        (number, line)
        for number, line in enumerate(text.split("\n"), 1)
        if line.strip(_DELIMITERS + '"') and not re.match(r"\s*#+[^#,;\t|\d]", line)
    ]
    for delimiter in _DELIMITERS:
        if any(map(_has_date_and_word, _split(numbered[:_OPENING_LINES], delimiter, name))):
            return list(_split(numbered, delimiter, name))
    example = f" Line {numbered[-1][0]} is {quoted(numbered[-1][1])}." if numbered else ""
    raise InputError(
        "bad_file", f"{name} has no lines of a date and a word, as in 2021-06-19,cigar.{example}"
    )


def _split(numbered: list[tuple[int, str]], delimiter: str, name: str) -> Iterator[_Line]:
    # A line at a time, so that a stray quotation mark cannot swallow the days after it.
    for number, line in numbered:
        try:
            cells = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))
        except csv.Error:
            raise error_at("bad_file", name, number, "this line is too long.") from None
        yield _Line(number, [cell.strip(" \t\"'“”‘’=\u200b") for cell in cells[:_MOST_COLUMNS]])


def _has_date_and_word(line: _Line) -> bool:
    return any(is_answer(cell.lower()) for cell in line.cells) and any(map(readings, line.cells))


def _headings(line: _Line) -> dict[str, int]:
    """The columns that a header line names, under "date" and "word"."""
    names = [re.sub("[^a-z]", "", cell.lower()) for cell in line.cells]
    return {
        role: column
        for column, heading in reversed(list(enumerate(names)))
        for role, headings in (("date", _DATE_HEADINGS), ("word", _WORD_HEADINGS))
        if heading in headings
    }


def _columns(lines: list[_Line], name: str) -> tuple[int, int]:
    """The columns of dates and of words: as the header says, or else as their contents do."""
    rows = [line for line in lines[:_OPENING_LINES] if _has_date_and_word(line)]
    headers = [_headings(line) for line in lines[:_OPENING_LINES] if line.number < rows[0].number]
    named = max(reversed(headers), key=len, default={})
    columns = range(max(len(row.cells) for row in rows))
    counts = {
        "date": [sum(bool(readings(row.cell(c))) for row in rows) for c in columns],
        "word": [sum(is_answer(row.cell(c).lower()) for row in rows) for c in columns],
    }
    for role, count in counts.items():
        if role in named and named[role] in columns and count[named[role]]:
            continue
        if count.count(max(count)) > 1:
            why = f'several columns could hold the {role}. Add a header that calls one "{role}".'
            raise error_at("ambiguous_file", name, rows[0].number, why)
        named[role] = count.index(max(count))
    return named["date"], named["word"]


def _is_meant_as_entry(written: str, word: str, line: _Line, begun: bool) -> bool:
    """Whether a line without a date is a day gone wrong, and not a title, header or total."""
    if re.search(r"\d[-/.]\d+[-/.]\d", written) and not written[0].isalpha():
        return True
    if _has_date_and_word(line):
        return True
    return is_answer(word) and (begun or not written.isalpha()) and not _headings(line)


def _order_of(entries: list[_Entry], name: str) -> Order:
    """The one order of day and month that suits the whole file."""
    for entry in entries:
        if len(entry.days) == 1:
            return next(iter(entry.days))
    for entry in entries:
        if len(set(entry.days.values())) > 1:
            either = " or ".join(str(entry.days[order]) for order in ORDERS)
            why = f"{quoted(entry.written)} could be {either}. Pass --dates dmy or --dates mdy."
            raise error_at("ambiguous_file", name, entry.line, why)
    return ORDERS[0]


def _by_date(entries: list[_Entry], order: Order, name: str) -> dict[date, str]:
    firsts: dict[date, _Entry] = {}
    for entry in entries:
        written, day = quoted(entry.written), entry.days.get(order)
        if day is None:
            why = f"{written} is not a date in the order {order}. Write every date the same way."
            raise error_at("bad_date", name, entry.line, why)
        if not FIRST_PUZZLE <= day <= _LAST_DATE:
            why = f"there is no puzzle of {day} ({written}). The first was on {FIRST_PUZZLE}."
            raise error_at("bad_date", name, entry.line, why)
        if entry.word and firsts.setdefault(day, entry).word != entry.word:
            why = f"{day} already has another answer, on line {firsts[day].line}."
            raise error_at("bad_file", name, entry.line, why)
    return {day: entry.word for day, entry in firsts.items()}
