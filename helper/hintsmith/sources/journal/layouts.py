"""A log of games as rows of cells, whether it is JSON, a spreadsheet's text or plain lines."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import islice
from typing import Any

from hintsmith.sources.journal import vocabulary as known
from hintsmith.sources.journal.vocabulary import read_cell, read_heading
from hintsmith.sources.tables.cells import split_line, split_lines
from hintsmith.sources.tables.columns import SAMPLE, Record, Table
from hintsmith.sources.tables.dated import check_length, with_whole_days
from hintsmith.sources.tables.dates import readings
from hintsmith.sources.tables.days import is_dated, puzzle_day
from hintsmith.sources.tables.lines import Line, content_lines
from hintsmith.sources.tables.literals import as_table, read_value
from hintsmith.sources.tables.reading import Reading

_DEEPEST = 10
_NO_ROW = re.compile(r'[\s,;|:="-]*|\s*(#(?![,;\t|])|//|```|"?sep=).*')  # a rule or a comment
_WEEKDAY = r"(?:mon|tues?|wed(?:nes)?|thur?s?|fri|sat(?:ur)?|sun)(?:day)?"
_BESIDE_A_DAY = re.compile(rf"(?i)\b(?:{_WEEKDAY}|\d\d?:\d\d(?::\d\d)?(?: ?[ap]m)?)\b")
_DAY = re.compile(r"№\d+|(?<![\w/])(?:\w+[-/.]\w+[-/.]\d+|\d{3,8}(?![\w/:]))")
_NO_YEAR = re.compile(r"(?i)([a-z]{3,9}-\d\d?|\d\d?-[a-z]{3,9}|\d\d?/\d\d?)(?=\W+[a-z]{5})")
_ANSWER = re.compile(r"(?i)\b(?:the )?(?:answer|solution)(?: was| is)?\W+([a-z]{5})\b")
# From the strongest: where a line's guesses could end and a remark begin.
_BREAKS = (r"\s[-–—#]\s|:\s|\s{2,}|\t", r"[,;|]")


def games_table(text: str, reading: Reading) -> Table:
    """The log's rows, below any titles and header."""
    value = read_value(text, reading)
    if isinstance(value, list) and value and not any(isinstance(row, dict) for row in value):
        rows = (row if isinstance(row, list) else [row] for row in value)
        records = [Record(at, tuple(map(_text, row))) for at, row in enumerate(rows, 1)]
        table = _below_titles(records, False, reading)
    elif value is not None:
        table = as_table(list(_records(value, "", _DEEPEST)), reading)
    else:
        # A day that heads its game, as in Markdown, is no comment.
        text = re.sub(r"(?m)^(?:#+|--) +(?=\S+$)", "", with_whole_days(text, reading))
        table = _separated(text, reading) or _plain(content_lines(text, reading), reading)
    check_length(len(table.records), reading)
    return table


def is_table(text: str) -> bool:
    """Whether a text with squares in it is a log all the same, and not a run of share texts."""
    lines = [Line(1, line) for line in text.split("\n", 10)[:10]]
    rows = [split_line(line, mark) for line in lines for mark in "\t;|,"]
    is_json = re.match(r'[\s\[]*\{\s*"', text) and re.search(r'(?i)"(guess|word|board)\w*"', text)
    has_days = re.search(r"(?m)^\W*\d+[-/.]\d+[-/.]\d+\W+[a-zA-Z]{5}\b", text[:1000])
    return bool(is_json or any(map(_named, rows)) or (has_days and "Wordle " not in text))


def _records(value: Any, key: str, depth: int) -> Iterator[dict[str, Any]]:
    """Every game in JSON, however deep, with the key that it stands under."""
    if isinstance(value, str) and value.startswith("{"):  # as a browser's storage holds it
        with suppress(ValueError, RecursionError):
            value = json.loads(value, parse_int=str, parse_float=str)
    if isinstance(value, dict) and depth:
        keyed = _is_by_day(value)
        fields = {} if keyed else dict(_fields(value, "", depth))
        if any(_are_guesses(name, cell) for name, cell in fields.items()):
            yield {"date": key} | fields if key else fields
        else:
            for name, item in value.items():
                yield from _records(item, str(name) if keyed else key, depth - 1)
    elif isinstance(value, list) and depth and any(isinstance(item, dict) for item in value):
        for item in value:
            yield from _records(item, key, depth - 1)
    elif key and read_cell(_text(value)).is_words:
        yield {"date": key, "guesses": _text(value)}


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
    pieces = read_cell(cell)
    return pieces.is_words and (read_heading(name).role == "guess" or len(pieces.words) > 1)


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
    lines = [Line(at, line) for at, line in numbered if line == '"' or not _NO_ROW.fullmatch(line)]
    has_days = any(_DAY.search(line.text) for line in lines[:SAMPLE])

    def evidence(mark: str) -> int:
        rows = [split_line(line, mark) for line in lines[:SAMPLE] if mark in line.text]
        games = [row for row in rows if any(read_cell(cell).is_words for cell in row.cells)]
        dated = [row for row in games if any(map(_is_day, row.cells))]
        return SAMPLE * max(map(_named, rows[:10]), default=0) + len(dated if has_days else games)

    if not evidence(mark := max("\t;|,", key=evidence)):
        return None
    return _below_titles(split_lines(lines, mark, reading), has_days, reading)


def _below_titles(records: list[Record], has_days: bool, reading: Reading) -> Table:
    header = max(records[:10], key=_named)
    if _named(header):
        start = records.index(header) + 1
        return Table(records[start:], reading, header, records[: start - 1])
    start = next((at for at, row in enumerate(records) if _is_game(row, has_days)), 0)
    if start and sum(map(bool, records[start - 1].cells)) > 1:  # in words that we do not know
        return Table(records[start:], reading, records[start - 1], records[: start - 1])
    return Table(records[start:], reading, None, records[:start])


def _is_day(cell: str) -> bool:
    return bool(readings(cell) or (_DAY.search(cell) and not re.search("[a-zA-Z]{5}", cell)))


def _named(row: Record) -> int:
    """How many columns a header names; 0 for a row that is none."""
    roles = [read_heading(cell).role for cell in row.cells]
    cells = list(zip(map(read_cell, row.cells), roles, strict=True))
    named = sum(bool(role and cell.words) for cell, role in cells)
    others = sum(cell.is_words and not role for cell, role in cells)
    is_plain = any(
        role in ("guess", "date") and len(cell.words[0]) != 5 for cell, role in cells if cell.words
    )
    is_header = (named > others and sum(map(bool, roles)) > 1) or (is_plain and row.cells[1:])
    return named if is_header and not is_dated(row) else 0


def _is_game(row: Record, has_days: bool) -> bool:
    if has_days:
        return any(_DAY.search(cell) for cell in row.cells) and sum(map(bool, row.cells)) > 1
    return any(read_cell(cell).is_words for cell in row.cells)


@dataclass
class _Said:
    """What plain lines say of one game."""

    line: int
    date: str = ""
    number: str = ""
    turn: int | None = None
    guesses: str = ""
    is_whole: bool = False  # whether one line had all its guesses
    answer: str = ""
    remarks: list[str] = field(default_factory=list)

    @property
    def has_day(self) -> bool:
        return bool(self.date or self.number)

    def add(self, later: "_Said") -> None:
        """Take in a further line: the next guess, or else a remark."""
        due, pieces = len(read_cell(self.guesses).words) + 1, read_cell(later.guesses)
        is_due = not (self.is_whole or (later.is_whole and due > 1)) and later.turn in (None, due)
        if is_due or not pieces.words:
            self.guesses, self.is_whole = (
                f"{self.guesses} {later.guesses}",
                self.is_whole or later.is_whole,
            )
        else:
            self.remarks.append(later.guesses)
        self.answer, self.remarks = self.answer or later.answer, self.remarks + later.remarks


def _plain(lines: list[Line], reading: Reading) -> Table:
    """Plain lines as a table. Below its day, a game may take a line for each word and remark."""
    games: list[_Said] = []
    end = 0  # the last line of the latest game
    for line in lines:
        said, game = _sorted_out(line), games[-1] if games else None
        # A day may head its game from above an empty line.
        follows = game and line.number - end <= (1 if game.guesses else 2)
        if known.TOTAL.fullmatch(line.text) or re.fullmatch(r"\W*\d\d?", line.text):
            reading.leave_out(line.text, line.number, "as a total")
            continue
        if said.has_day:
            games.append(said)
        elif game and follows and (game.has_day or not said.is_whole or not game.is_whole):
            game.add(said)
        elif read_cell(said.guesses).is_words and not (game is None and _is_title(line, lines)):
            games.append(said)
        elif not games and _named(split_line(line, " ")) > 2:
            why = "spaces cannot tell these columns apart. Put commas between them."
            raise reading.error(line.number, why)
        else:
            reading.leave_out(line.text, line.number, "for holding no game")
            continue
        end = line.number
    if any(game.has_day for game in games):
        for stray in (game for game in games if not game.has_day):
            raise reading.error(stray.line, "these words have no day. Put it before them.")
    rows = [Record(g.line, (g.date, g.number, g.guesses, g.answer, *g.remarks)) for g in games]
    return Table(rows, reading, Record(lines[0].number if lines else 1, ("", "", "", "answer")))


def _is_title(line: Line, lines: list[Line]) -> bool:
    """Whether it is a heading, or has a title's capitals as the last line has not."""
    has_capitals = line.text.split()[0].istitle() and not lines[-1].text.split()[0].istitle()
    return has_capitals or bool(read_heading(line.text).role)


def _sorted_out(line: Line) -> _Said:
    text = re.sub(r"^\s*[-*•]\s", "", _BESIDE_A_DAY.sub("", line.text[:1000])).strip()
    said = _Said(line.number)
    if turn := re.match(r"(\d\d?)[.)]\s", text):
        said.turn, text = int(turn[1]), text[turn.end() :]
    for day in _DAY.finditer(text):
        if not puzzle_day(day[0]):
            said.date = said.date or day[0]
        elif day[0][0] == "№" or day.start() == 0:
            said.number = said.number or day[0]
    text = text.replace(said.date, "", 1).replace(said.number, "", 1)
    if not (said.date or said.number) and (part := _NO_YEAR.match(text)):
        said.date, text = part[0], text[part.end() :]  # for the message to name
    if answer := _ANSWER.search(text):
        said.answer, text = answer[1], text.replace(answer[0], "")
    said.remarks = list(filter(None, re.findall(r"\((.*?)\)", text)))
    text = re.sub(r"\(.*?\)", "", text)
    label = re.match(r"\W*([^\W\d][\w ]*):\s", text)
    if label and not read_cell(text).patterns:
        text, role = text[label.end() :], read_heading(label[1]).role
        if role not in ("guess", "date", "result"):
            said.remarks.append(text if role else label[1])
            text = "" if role else text
    for breaks in _BREAKS:
        pieces = [piece.strip() for piece in re.split(breaks, text)]
        longest = max(pieces, key=lambda piece: len(read_cell(piece).words))
        if len(read_cell(longest).words) > 1:
            pieces.remove(longest)
            said.remarks, text = [*said.remarks, *filter(None, pieces)], longest
    said.guesses = text.strip(" :")
    said.is_whole = len(read_cell(text).words) > 1
    return said
