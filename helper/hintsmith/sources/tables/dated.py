"""Tables with a day and words in each row: archives of answers, as a table or as text."""

import re
from collections.abc import Callable
from itertools import takewhile

from hintsmith.errors import InputError, quoted
from hintsmith.limits import MAX_HISTORY_LINES
from hintsmith.rules.tiles import composed
from hintsmith.sources.tables.cells import split_line, split_table
from hintsmith.sources.tables.columns import SAMPLE, Record, Table
from hintsmith.sources.tables.dates import join_named_dates, readings
from hintsmith.sources.tables.days import LABEL, NUMBER, is_dated, is_numbered, puzzle_day
from hintsmith.sources.tables.headings import ANSWER, PUZZLE
from hintsmith.sources.tables.lines import Line, content_lines
from hintsmith.sources.tables.literals import as_table, read_literal
from hintsmith.sources.tables.reading import Reading

_NUMBERED = re.compile(rf"(?<![a-z]){LABEL}({NUMBER})(?![-/.:]?\d)", re.IGNORECASE)
_TOKEN = re.compile(r"[\w№]+(?:[-/.]\w+)*")
_SENTENCE = re.compile(r"\W*[A-Z][a-z]+ [a-z]+\b")
_NO_WORD = re.compile("[A-Z][a-z]+day")
_TOTAL = re.compile(r"(?i)(?=.*\d)[^№]*\b(totals?|games|words|count)\b[^№]*")

Fits = Callable[[str], object]


def dated_table(text: str, has_words: Fits, reading: Reading) -> tuple[Table, Table]:
    """The table, and the part of it whose rows surely have a day and a cell that `has_words`."""
    check_length(text.count("\n") // 10, reading)  # JSON spreads a day over several lines
    text = composed(text, "NFKC")
    rows = read_literal(text, reading)
    literal = None if rows is None else as_table(rows, reading)
    lines = [] if literal else _lines(text, reading)
    for has_day in (is_dated, is_numbered):

        def is_data(row: Record, has_day: Callable[[Record], bool] = has_day) -> bool:
            return any(map(has_words, row.cells)) and has_day(row)

        table = literal or _split(lines, is_data, has_words, reading)
        if sound := list(filter(is_data, table.sample)):
            check_length(len(table.records), reading)
            return table, Table(sound, reading, table.header)
    why = "has no lines of a date and a word, as in 2021-06-19,cigar."
    for line in lines[-1:]:
        why += f" Line {line.number} is " + quoted(text.split("\n")[line.number - 1]) + "."
        if re.search(r"\d", line.text) and not re.search(r"20\d\d", line.text):
            why += " A date needs its year, or the puzzle's number beside it."
    raise InputError("bad_file", f"{reading.name} {why}")


def with_whole_days(text: str, reading: Reading) -> str:
    """The text with each day in one piece, so that no separator splits it and no # hides it."""
    check_length(text.count("\n"), reading)
    return join_named_dates(_NUMBERED.sub(lambda label: "№" + re.sub(r"\D", "", label[1]), text))


def check_length(lines: int, reading: Reading) -> None:
    reading.check_count(lines, MAX_HISTORY_LINES, "lines")


def _lines(text: str, reading: Reading) -> list[Line]:
    """The lines, but for totals, whose count would pass for a puzzle's number."""
    lines = content_lines(with_whole_days(text, reading), reading)
    for line in dict.fromkeys(lines[:5] + lines[-3:]):  # further in, TOTAL is an answer
        if _TOTAL.fullmatch(line.text[:200]) and not any(map(readings, _TOKEN.findall(line.text))):
            reading.leave_out(line.text, line.number, "for holding no answer")
            lines.remove(line)
    return lines


def _split(
    lines: list[Line], is_data: Callable[[Record], bool], has_words: Fits, reading: Reading
) -> Table:
    """The table, split by the first separator that parts a day from its words, or as free text."""
    for mark in ",;\t|":
        if any(is_data(split_line(line, mark)) for line in lines[:SAMPLE]):
            return split_table(lines, mark, is_data, reading)
    names = lines[0].text.split() if lines else []
    is_headed = any(map(PUZZLE.heads, names)) and any(map(ANSWER.heads, names)) and not names[3:]
    header = Record(lines[0].number, ("date", "number", "word")) if is_headed else None
    return Table([_sorted_out(line, has_words) for line in lines], reading, header)


def _sorted_out(line: Line, has_words: Fits) -> Record:
    """A line of free text as its date, its number and its words, wherever they stood."""
    tokens = _TOKEN.findall(line.text[:1000])
    words = [token for token in tokens if has_words(token) and not _NO_WORD.fullmatch(token)]
    if _SENTENCE.match(line.text):  # its word stands out or ends it, so 'Valid until' has none
        last = list(takewhile(lambda token: token in words, reversed(tokens)))
        words = list(filter(str.isupper, words)) or last[::-1]
    is_prose = any(token.isalpha() and not has_words(token) for token in tokens)
    numbers = [t for t in tokens if t[0] == "№" or (puzzle_day(t) and not is_prose)]
    day = [next(filter(readings, tokens), ""), max(numbers, key=lambda n: n[0] == "№", default="")]
    return Record(line.number, (*day, *words) if any(day) else ("", "", "", line.text + "…"))
