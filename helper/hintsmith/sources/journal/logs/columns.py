"""What each column of a log holds: as its heading says if its cells agree, or as they show."""

import re
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from hintsmith.errors import InputError
from hintsmith.rules.wording import listing
from hintsmith.sources.journal.logs import vocabulary as known
from hintsmith.sources.journal.logs.plain import PLAIN
from hintsmith.sources.journal.logs.vocabulary import read_cell, read_heading
from hintsmith.sources.tables.columns import SAMPLE, Record, Table
from hintsmith.sources.tables.dates import readings
from hintsmith.sources.tables.days import puzzle_day
from hintsmith.sources.tables.numbers import is_missing

TURNS = 6
_RESULTS = (known.WON, known.LOST, known.STOPPED, known.SCORE)
_LIKE_A_DATE = re.compile(r"\d+[-/.]\d+[-/.]\d+.*|.*\d\W.*\b20[2-9]\d|\d\d?/(?!6)\d\d?")
_JUST_WORD = re.compile(r"(?i)(the )?(word|wort|mot|palabra|parola|palavra|woord|слово)")
JUST_NUMBER = re.compile(r"(?i)\W*(no|nr|num|number)?\W*")
_COUNT = re.compile(r"\W*\d")
MOMENT = re.compile(r"1\d{9}(\d{3})?|\d{4}-\d\d-\d\dT[\d:.]+(Z|[+-]\d\d:?\d\d)")


@dataclass(eq=False)
class Column:
    at: int
    name: str  # for messages
    heading: str
    named: str | None  # the role that its heading claims
    turn: int | None
    values: list[str]
    role: str | None = None  # None if it is kept out of the games

    def __str__(self) -> str:
        return self.name

    @cached_property
    def distinct(self) -> frozenset[str]:
        return frozenset(self.values)

    def cell(self, row: Record) -> str:
        return "" if is_missing(cell := row.cell(self.at)) else cell

    def set_aside(self) -> None:
        """Keep it out of the games, as something that cannot bear on their results."""
        self.role, self.named = None, "aside"

    @cached_property
    def has_scores(self) -> bool:
        return not self.distinct.isdisjoint("23456")

    def all(self, *marks: re.Pattern[str]) -> bool:
        return all(any(mark.fullmatch(cell) for mark in marks) for cell in self.distinct)

    def mostly(self, fits: Callable[[str], object]) -> bool:
        sample = self.values[:SAMPLE]
        return 2 * sum(bool(fits(cell)) for cell in sample) >= len(sample)

    @cached_property
    def is_words(self) -> bool:
        words = self.mostly(lambda cell: read_cell(cell).is_words)
        return words and not (len(self.values) > 1 and self.all(known.YES, known.NO))

    @cached_property
    def has_letters(self) -> bool:
        words = (word for cell in self.distinct for word in read_cell(cell).words)
        return any(re.search(r"[^\W\d]", word) for word in words)

    @cached_property
    def most_words(self) -> int:
        return max(len(read_cell(cell).words) for cell in self.values)


class Log:
    """A table whose columns have their roles."""

    def __init__(self, table: Table, rows: list[Record]) -> None:
        self.reading, self.line, self.error = table.reading, table.line, table.reading.error
        self.columns = _columns(table, rows)
        self.guesses = self.having("guess")
        self.is_plain = table.header is PLAIN  # so that only we have headed its columns

    def having(self, *roles: str | None) -> list[Column]:
        return [column for column in self.columns if column.role in roles]

    def cells(self, rows: list[Record], role: str) -> list[str]:
        columns = self.having(role)
        return [column.cell(row) for row in rows for column in columns]

    def words(self, rows: list[Record]) -> tuple[str, ...]:
        """The guesses in these rows."""
        words: list[str] = []
        for row in rows:
            cells = [read_cell(column.cell(row)).words for column in self.guesses]
            if len(cells) == 2 and len(cells[1]) > 1 and cells[1][:1] == cells[0]:
                cells = cells[1:]  # the opener has a column of its own too
            if any(after and not before for before, after in pairwise(cells)):
                raise self.error(row.line, "a guess is missing: there is a word after a gap.")
            words += [word for cell in cells for word in cell]
        return tuple(words)

    def patterns(self, rows: list[Record]) -> list[str]:
        """The colours beside the guesses in these rows, or else in columns of their own."""
        # Without a word, ----- only fills an empty cell.
        cells = [cell for cell in map(read_cell, self.cells(rows, "guess")) if cell.words]
        if not any(cell.patterns for cell in cells):
            cells = list(map(read_cell, self.cells(rows, "colours")))
        return [pattern for cell in cells for pattern in cell.patterns]


def _columns(table: Table, rows: list[Record]) -> list[Column]:
    """The columns that hold anything, each with its role. The guesses' are in the order of play."""
    values = defaultdict(list)
    for row in rows:
        for at, cell in enumerate(row.cells[:SAMPLE]):
            if not is_missing(cell):
                values[at].append(cell)
    columns = []
    for at in sorted(values):
        is_remark = table.header is PLAIN and at >= table.width
        name = f"remark {at + 1 - table.width}" if is_remark else table.name(at)
        heading = table.heading(at).strip()
        columns.append(column := Column(at, name, heading, *read_heading(heading), values[at]))
        column.role = _role(column)
    free = [c for c in columns if c.role is None and c.named not in ("note", "aside")]
    wordy = [column for column in free if column.is_words]
    unnamed = [column for column in wordy if column.most_words > 1 or not wordy[1:]]
    if not (guesses := _named_guesses(free, table) or unnamed):
        why = "has no lines of a date and its guesses, as in 2026-03-14,slate clone ankle."
        why += ' In a table, head them "guesses", or "guess 1" and so on.'
        raise InputError("bad_file", f"{table.reading.name} {why}")
    if len(lists := [column for column in guesses if column.most_words > 1]) > 1:
        why = f"{listing(lists[:3])} each hold several words. Keep one player's guesses."
        raise table.reading.error(table.line, why)
    for column in guesses:
        column.role = "guess"
    return guesses + [column for column in columns if column not in guesses]


def _role(column: Column) -> str | None:
    """Any role but that of the guesses, which go by the columns together."""
    named, flags = column.named, (known.YES, known.NO)
    if named in ("note", "aside", "player", "block", "hints"):
        return None if named in ("note", "aside") else named
    if named == "guess" and column.turn is not None:  # ----- may stand for no guess
        return "result" if column.all(known.LOST) else None
    if column.mostly(_is_colours):
        return "colours"
    if named == "date" or column.mostly(lambda cell: _is_date(cell, column)):
        return "date"
    if named == "game" and column.mostly(lambda cell: not re.search(r"\d", cell)):
        return "game"
    if named in ("answer", "number") and column.is_words and not column.mostly(puzzle_day):
        return "answer"
    if named in ("result", "loss", "answer") and column.all(*_RESULTS, *flags):
        return "result"
    if named == "hard" and column.all(known.YES, known.HARD, known.EASY, re.compile("[xX]|on")):
        return "hard"
    # A bare number under an unknown heading could count anything.
    is_bare = column.heading and any(map(str.isdecimal, column.values))
    if column.all(*_RESULTS) and (named == "guess" or not (named or is_bare)):
        return "result"
    return "number" if _is_puzzles(column) else None


def _is_colours(cell: str) -> bool:
    """Whether it has colours and no guess, as a row of them or a pasted share text has."""
    pieces = read_cell(cell)
    guessed = any(read_cell(word).is_words for word in pieces.words)
    return bool(pieces.patterns) and not guessed and (cell.isdecimal() or not readings(cell))


def _is_date(cell: str, column: Column) -> bool:
    if cell.isdecimal() and column.heading and column.named != "number":
        return bool(MOMENT.fullmatch(cell))  # and any other large number is no day
    return bool(readings(cell) or _LIKE_A_DATE.fullmatch(cell[:60]) or MOMENT.fullmatch(cell))


def _is_puzzles(column: Column) -> bool:
    """Whether it could number the puzzles. Nobody's log began before the hundredth."""
    numbers = [int(re.sub(r"\D", "", cell)) for cell in column.values if puzzle_day(cell)]
    is_open = column.named == "game" or JUST_NUMBER.fullmatch(column.heading)
    fits = column.mostly(lambda cell: puzzle_day(cell) and (is_open or not cell[0].isdigit()))
    return (fits or column.named == "number") and min(numbers, default=0) >= 100


def _named_guesses(columns: list[Column], table: Table) -> list[Column]:
    """The columns that are headed as guesses, and those that the only such one spills into."""
    free = [column for column in columns if column.has_letters]
    found = [c for c in free if c.named == "guess" and (c.turn or not c.mostly(_COUNT.match))]
    # In any language, columns of words that differ only in their numbers.
    numbered = [c for c in free if c.turn and not c.named and c.is_words]
    if not found and len({re.sub(r"\d", "", c.heading) for c in numbered}) == 1 < len(numbered):
        found = numbered
    for column in found[:] if found[1:] else ():
        if _JUST_WORD.fullmatch(column.heading) and column.most_words == 1:
            column.role = "answer"
            found.remove(column)
    if (
        len(found) == 1 == found[0].most_words
        and found[0].turn is None
        and table.header is not PLAIN
    ):
        start = found[0].at + 1
        if columns[-1].at >= table.width and table.heading(start):
            why = "some rows have more cells than the header. Put the guesses in one cell."
            raise table.reading.error(table.line, why)
        beside = enumerate((c for c in free if c.at >= start and not c.heading), start)
        found += [column for at, column in beside if column.at == at]
    turns = sorted(column.turn for column in found if column.turn is not None)
    if turns and (turns[0] > 1 or turns != list(range(turns[0], turns[0] + len(turns)))):
        why = f"{listing(found[:7])} do not name each turn once. Keep one player's guesses."
        raise table.reading.error(table.line, why)
    return sorted(found, key=lambda column: 1.5 if column.turn is None else column.turn)
