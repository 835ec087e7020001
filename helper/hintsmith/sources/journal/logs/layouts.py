"""A log of games as rows of cells, whether it is JSON, a spreadsheet's text or plain lines."""

import json
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import islice
from typing import Any

from hintsmith.errors import InputError
from hintsmith.sources.journal.logs import vocabulary as known
from hintsmith.sources.journal.logs.plain import DAY, plain_table
from hintsmith.sources.journal.logs.vocabulary import read_cell, read_heading
from hintsmith.sources.tables.cells import split_line, split_lines
from hintsmith.sources.tables.columns import SAMPLE, Record, Table
from hintsmith.sources.tables.dated import check_length, with_whole_days
from hintsmith.sources.tables.dates import readings
from hintsmith.sources.tables.days import is_dated
from hintsmith.sources.tables.lines import Line, content_lines
from hintsmith.sources.tables.literals import as_table, read_value
from hintsmith.sources.tables.reading import Reading

MAX_LOG_CELLS = 500_000
_DEEPEST = 10
_MARKS = "\t;|,"
_RULE = re.compile(r'[\s,;|:="-]*')  # an empty row, or the line below a header
_COMMENT = re.compile(r'\s*(#(?![,;\t|])|//|```|"?sep=)')


def games_table(text: str, reading: Reading) -> Table:
    """The log's rows, below any titles and header."""
    check_length(text.count("{") // 5, reading)  # before any time goes into JSON
    value = read_value(text, reading)
    if isinstance(value, list) and value and not any(isinstance(row, dict) for row in value):
        rows = (row if isinstance(row, list) else [row] for row in value)
        records = [Record(at, tuple(map(_text, row))) for at, row in enumerate(rows, 1)]
        table = _below_titles(records, False, reading)
    elif value is not None:
        table = as_table(list(_records([("", value)], _DEEPEST)), reading)
    else:
        # A day that heads its game, as in Markdown, is no comment.
        text = re.sub(r"(?m)^(?:#+|--) +(?=\S+$)", "", with_whole_days(text, reading))
        table = _separated(text, reading) or _plain(text, reading)
    check_length(len(table.records), reading)
    if sum(len(row.cells) for row in table.records) > MAX_LOG_CELLS:
        why = f"{reading.name} is past the limit of {MAX_LOG_CELLS:,} cells."
        raise InputError("too_large", why)
    return table


def is_table(text: str) -> bool:
    """Whether a text with squares in it is a log all the same, and not a run of share texts."""
    lines = [Line(1, line[:1000]) for line in text.lstrip().split("\n", 10)[:10]]
    rows = [split_line(line, mark) for line in lines for mark in _MARKS]
    is_json = re.match(r'[\s\[]*\{\s*"', text) and re.search(r'(?i)"(guess|word|board)\w*"', text)
    has_days = re.search(r"(?m)^\W*\d+[-/.]\d+[-/.]\d+\W+[a-zA-Z]{5}\b", text[:1000])
    has_columns = any(sum(map(bool, row.cells)) > 3 for row in rows[: len(_MARKS)])
    is_log = (has_days or has_columns) and not re.search("(?i)rdle ", text)
    return bool(is_json or is_log or any(map(_named, rows)))


def _records(values: Iterable[tuple[str, Any]], depth: int) -> Iterator[dict[str, str]]:
    """Every game among JSON values, however deep. Each comes with any day that it stands under."""
    values = [(day, _unwrapped(value)) for day, value in values]
    records = [_record(day, value, depth) for day, value in values]
    if any(_are_guesses(*field) for record in records for field in record.items()):
        yield from filter(None, records)
        return
    for day, value in values if depth else ():
        if isinstance(value, list):
            yield from _records(((day, item) for item in value), depth - 1)
        elif isinstance(value, dict) and _is_by_day(value):
            yield from _records(((str(name), item) for name, item in value.items()), depth - 1)
        elif isinstance(value, dict):
            for item in value.values():
                yield from _records([(day, item)], depth - 1)


def _unwrapped(value: Any) -> Any:
    """The value, or the JSON that it spells, as a browser's storage holds it."""
    if isinstance(value, str) and value.startswith("{"):
        with suppress(ValueError, RecursionError):
            return json.loads(value, parse_int=str, parse_float=str)
    return value


def _record(day: str, value: Any, depth: int) -> dict[str, str]:
    dated = {"": day} if day else {}
    if isinstance(value, dict):
        return {} if _is_by_day(value) else dated | dict(_fields(value, "", depth))
    return dated | {"guesses": _text(value)} if day and _text(value) else {}


def _fields(record: dict[Any, Any], path: str, depth: int) -> Iterator[tuple[str, str]]:
    """A record's cells by their paths. Guesses that are records give a cell for each field."""
    for name, item in record.items():
        is_records = isinstance(item, list) and any(isinstance(each, dict) for each in item)
        if re.fullmatch("stat(istic)?s", str(name)):  # of all games, and not of this one
            yield f"{path}{name}", "…"
        elif isinstance(item, dict) and depth:
            yield from () if _is_by_day(item) else _fields(item, f"{path}{name}.", depth - 1)
        elif not is_records:
            yield f"{path}{name}", _text(item)
        elif read_heading(str(name)).role == "guess":
            rows = [each for each in item[:SAMPLE] if isinstance(each, dict)]
            names = list(islice(rows[0] if rows else (), SAMPLE))
            for key in names:
                turns = [_text(each.get(key)) for each in rows]
                if "".join(sorted(turns)) in "0123456" and min(turns) in ("0", "1"):
                    rows = [rows[turns.index(turn)] for turn in sorted(turns)]
            for key in names:
                cell = _text([each.get(key) for each in rows])
                is_guess = read_heading(str(key)).role == "guess" and read_cell(cell).is_words
                kind = "guesses" if is_guess else f"{key} of each"
                yield f"{path}{kind}", cell


def _is_by_day(record: dict[Any, Any]) -> bool:
    return any(_is_day(str(name)) for name in islice(record, SAMPLE))


def _are_guesses(name: str, cell: str) -> bool:
    pieces, (role, turn) = read_cell(cell), read_heading(name)
    is_list = len(pieces.words) > 1 and {len(word) for word in pieces.words} == {5}
    return pieces.is_words and (role == "guess" or bool(turn) or (not role and is_list))


def _text(value: Any, depth: int = _DEEPEST) -> str:
    if isinstance(value, list) and depth:
        items = list(filter(None, (_text(item, depth - 1) for item in value)))
        return ("" if all(len(item) == 1 for item in items) else " ").join(items)
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, str):
        return {"(true)": "yes", "(false)": "no"}.get(value.lower(), value)  # a script's names
    return ""


def _separated(text: str, reading: Reading) -> Table | None:
    """The table that a separator makes of the text, if one parts its headings or its days."""
    numbered = enumerate(text.split("\n"), 1)
    # The last line of a quoted cell may hold nothing but the quotation mark.
    lines = [Line(at, line) for at, line in numbered if line == '"' or not _RULE.fullmatch(line)]
    comments = [line for line in lines if _COMMENT.match(line.text)]
    lines = [line for line in lines if not _COMMENT.match(line.text)]
    has_days = any(
        len(day.lstrip("№")) > 2 for line in lines[:SAMPLE] for day in DAY.findall(line.text)
    )

    def evidence(mark: str) -> int:
        rows = [split_line(line, mark) for line in lines[:SAMPLE] if mark in line.text]
        games = [row for row in rows if any(read_cell(cell).is_words for cell in row.cells)]
        dated = [row for row in games if any(map(_is_day, row.cells))]
        return SAMPLE * max(map(_named, rows[:10]), default=0) + len(dated if has_days else games)

    if not evidence(mark := max(_MARKS, key=evidence)):
        return None
    for line in comments:
        if any(read_cell(cell).is_words for cell in line.text.split(mark)[1:]):
            reading.leave_out(line.text, line.number, "as a comment")
    return _below_titles(split_lines(lines, mark, reading), has_days, reading)


def _below_titles(records: list[Record], has_days: bool, reading: Reading) -> Table:
    for at, header in enumerate(records[:10]):
        if _named(header):
            return Table(records[at + 1 :], reading, header, records[:at])
    start = next((at for at, row in enumerate(records) if _is_game(row, has_days)), 0)
    if start and sum(map(bool, records[start - 1].cells)) > 1:  # in words that we do not know
        return Table(records[start:], reading, records[start - 1], records[: start - 1])
    return Table(records[start:], reading, None, records[:start])


def _is_day(cell: str) -> bool:
    return bool(readings(cell) or (DAY.search(cell) and not re.search("[a-zA-Z]{5}", cell)))


def _named(row: Record) -> int:
    """How many columns a header names; 0 for a row that is none."""
    cells = [(read_cell(cell), read_heading(cell).role) for cell in row.cells if cell]
    named = [(cell, role) for cell, role in cells if role and cell.words]
    if len(cells) < 2 or is_dated(row) or any(re.fullmatch(r"№?\d{3,}", c) for c in row.cells):
        return 0
    # GUESS and SCORE could be played, but not DATE or GUESSES.
    sure = [role for cell, role in named if not cell.is_words]
    others = sum(cell.is_words and not role for cell, role in cells)
    most = sum(bool(role) for _, role in cells) > max(1, others) and len(named) > others
    is_header = "guess" in sure or "date" in sure or (most and (sure or not others))
    return len(named) if is_header else 0


def _is_game(row: Record, has_days: bool) -> bool:
    if has_days:
        return any(DAY.search(cell) for cell in row.cells) and sum(map(bool, row.cells)) > 1
    is_title = known.TITLE.fullmatch(row.text)
    return not is_title and any(read_cell(cell).is_words for cell in row.cells)


def _plain(text: str, reading: Reading) -> Table:
    lines = content_lines(text, reading)
    for line in lines[:3]:
        if _named(split_line(line, " ")) > 2 and ":" not in line.text:
            why = "spaces cannot tell these columns apart. Put commas between them."
            raise reading.error(line.number, why)
    return plain_table(lines, reading)
