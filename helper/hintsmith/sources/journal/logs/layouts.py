"""A log of games as a table with a header, from JSON, a spreadsheet's text or plain lines."""

import json
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import islice
from typing import Any

from hintsmith.errors import InputError, quoted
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
_RULE = re.compile(r'(?!"$)[\s,;|:="-]*')  # an empty row, or the line below a header
_COMMENT = re.compile(r'\s*(#(?![,;\t|])|//|```|"?sep=)')


def games_table(text: str, reading: Reading) -> Table:
    """The log's rows, below any titles and header."""
    check_length(text.count("{") // 5, reading)  # before any time goes into JSON
    value = read_value(text, reading)
    if isinstance(value, list) and not any(isinstance(row, dict) for row in value):
        rows = (row if isinstance(row, list) else [row] for row in value)
        text, value = "\n".join("\t".join(map(_text, row)) for row in rows), None
    if value is not None:
        table = as_table(list(_records([("", value)], _DEEPEST)), reading)
    else:
        # A day that heads its game, as in Markdown, is no comment.
        text = re.sub(r"(?m)^(?:#+|--) +(?=\S+$)", "", with_whole_days(text, reading))
        table = _headed(text, reading) or plain_table(content_lines(text, reading), reading)
    check_length(len(table.records), reading)
    reading.check_count(sum(len(row.cells) for row in table.records), MAX_LOG_CELLS, "cells")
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
            for key in islice(rows[0] if rows else (), SAMPLE):
                cell = _text([each.get(key) for each in rows])
                if read_heading(str(key)).role != "guess":
                    yield f"{path}{key} of each", cell
                elif not cell.isdecimal():
                    yield f"{path}guesses", cell
                elif cell not in "0123456":  # the turns
                    raise InputError("ambiguous_file", f"Put {quoted(name)} in the order of play.")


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
    return value.strip("()") if isinstance(value, str) else ""  # as a script's (True)


def _is_day(name: str) -> bool:
    return bool(readings(name) or (DAY.search(name) and not re.search("[a-zA-Z]{5}", name)))


def _headed(text: str, reading: Reading) -> Table | None:
    """The table below a header that is among the text's first lines, if there is one."""
    every = [Line(*each) for each in enumerate(text.split("\n"), 1)]
    lines = [
        line for line in every if not (_RULE.fullmatch(line.text) or _COMMENT.match(line.text))
    ]
    tried = [(_named(split_line(line, mark)), line, mark) for line in lines[:10] for mark in _MARKS]
    count, header, mark = max(tried, key=lambda each: each[0], default=(0, Line(1, ""), ""))
    if not count:
        for line in lines[:3]:
            if _named(split_line(line, " ")) > 2 and ":" not in line.text:
                why = "spaces cannot tell these columns apart. Put commas between them."
                raise reading.error(line.number, why)
        return None
    for line in every[header.number :]:
        if _COMMENT.match(line.text):
            reading.leave_out(line.text, line.number, "as a comment")
    titles = [split_line(line, mark) for line in lines[: lines.index(header)]]
    names, *rows = split_lines(lines[len(titles) :], mark, reading)
    return Table(rows, reading, names, titles)


def _named(row: Record) -> int:
    """How many columns a header names; 0 for a row that is none."""
    cells = [(read_cell(cell), read_heading(cell)) for cell in row.cells if cell]
    if len(cells) < 2 or is_dated(row) or any(re.fullmatch(r"№?\d{3,}", c) for c in row.cells):
        return 0
    named = [(cell, role) for cell, (role, turn) in cells if cell.words and (role or turn)]
    # GUESS and SCORE could be played, but not DATE or GUESSES.
    is_sure = any(role in ("guess", "date") and not cell.is_words for cell, role in named)
    has_game = any(cell.is_words and not heading.role for cell, heading in cells)
    has_several = len(named) > 1 or sum(bool(heading.role) for _, heading in cells) > 2
    return len(named) if is_sure or (has_several and not has_game) else 0
