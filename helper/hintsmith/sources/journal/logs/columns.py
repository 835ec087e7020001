"""What each column of a log holds: as its heading says if its cells agree, or as they show."""

import re
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from hintsmith.errors import InputError, quoted
from hintsmith.rules.wording import listing
from hintsmith.sources.journal.logs import vocabulary as known
from hintsmith.sources.journal.logs.vocabulary import read_cell, read_heading
from hintsmith.sources.tables.columns import SAMPLE, Record, Table
from hintsmith.sources.tables.dates import readings
from hintsmith.sources.tables.days import puzzle_day
from hintsmith.sources.tables.numbers import is_missing

TURNS = 6
_RESULTS = (known.WON, known.LOST, known.STOPPED, known.SCORE)
_LIKE_A_DATE = re.compile(r"\d+[-/.]\d+[-/.]\d+.*|.*\d\W.*\b20[2-9]\d|\d\d?/(?!6)\d\d?")
_JUST_WORD = re.compile(r"(?i)(the )?(word|wort|mot|palabra|parola|palavra|woord|слово)")
MOMENT = re.compile(r"1\d{9}(\d{3})?|\d{4}-\d\d-\d\dT[\d:.]+(Z|[+-]\d\d:?\d\d)")


@dataclass(eq=False)
class Column:
    at: int
    heading: str
    named: str | None  # the role that its heading claims
    turn: int | None
    values: list[str]
    role: str | None = None  # None if it is kept out of the games

    def __str__(self) -> str:
        return f"column {quoted(self.heading) if self.heading else self.at + 1}"

    @cached_property
    def distinct(self) -> frozenset[str]:
        return frozenset(self.values)

    def cell(self, row: Record) -> str:
        return "" if is_missing(cell := row.cell(self.at)) else cell

    def set_aside(self) -> None:
        """Keep it out of the games, as something that cannot bear on their results."""
        self.role, self.named = None, "note"

    @cached_property
    def has_scores(self) -> bool:
        return any(known.SCORE.fullmatch(cell) and cell[0] != "1" for cell in self.distinct)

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
    headings = {at: table.heading(at).strip() for at in sorted(values)}
    columns = [Column(at, text, *read_heading(text), values[at]) for at, text in headings.items()]
    for column in columns:
        column.role = _role(column)
    guesses = _named_guesses(columns, table) or _unnamed_guesses(columns, table, rows)
    if len(lists := [column for column in guesses if column.most_words > 1]) > 1:
        why = f"{listing(lists[:3])} each hold several words. Keep one player's guesses."
        raise table.reading.error(table.line, why)
    for column in guesses:
        column.role = "guess"
    return guesses + [column for column in columns if column not in guesses]


def _role(column: Column) -> str | None:
    """Any role but that of the guesses, which go by the columns together."""
    named, flags = column.named, (known.YES, known.NO)
    if named in ("note", "player", "hints"):
        return None if named == "note" else named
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
    if named in ("result", "answer") and column.all(*_RESULTS, *flags):
        return "result"
    if named == "loss" and column.all(*flags, known.LOST):
        return "loss"
    if named == "hard" and column.all(known.YES, known.HARD, known.EASY, re.compile("[xX]|on")):
        return "hard"
    if not column.heading and column.all(re.compile("(?i)hard( mode)?|normal|easy")):
        return "hard"
    # A bare number under an unknown heading could count anything.
    is_plain = any(map(str.isdecimal, column.values)) and named is None and bool(column.heading)
    if named in ("guess", None) and column.all(*_RESULTS) and not is_plain:
        return "result" if named or not _numbers_the_rows(column) else None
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
    is_named = column.named in ("number", "game") or re.fullmatch(
        r"(?i)\W*(no|nr|num)?\W*", column.heading
    )
    is_labelled = column.mostly(lambda cell: not cell[0].isdigit())
    is_sure = column.named == "number" and any(map(puzzle_day, column.distinct))
    if not is_sure and not ((is_named or is_labelled) and column.mostly(puzzle_day)):
        return False
    return min(int(re.sub(r"\D", "", cell)) for cell in column.values if puzzle_day(cell)) >= 100


def _numbers_the_rows(column: Column) -> bool:
    return column.at == 0 and all(map(str.isdecimal, column.values))


def _named_guesses(columns: list[Column], table: Table) -> list[Column]:
    """The columns that are headed as guesses, and those that the only such one spills into."""
    free = [c for c in columns if c.role is None and c.has_letters]
    free = [
        c for c in free if c.turn or not c.mostly(re.compile(r"\W*\d").match)
    ]  # counts, or turns
    found = [column for column in free if column.named == "guess"]
    # In any language, columns of words that differ only in their numbers.
    numbered = [c for c in free if c.turn and not c.named and c.is_words]
    if not found and len({re.sub(r"\d", "", c.heading) for c in numbered}) == 1 < len(numbered):
        found = numbered
    for column in found[:] if found[1:] else ():
        if _JUST_WORD.fullmatch(column.heading) and column.most_words == 1:
            column.role = "answer"
            found.remove(column)
    if len(found) == 1 and found[0].most_words == 1 and found[0].turn is None:
        for column in columns[columns.index(found[0]) + 1 :]:
            if column.heading and columns[-1].at >= table.width:
                why = "some rows have more cells than the header. Put the guesses in one cell."
                raise table.reading.error(table.line, why)
            if column.heading or column.role or not column.has_letters:
                break
            found.append(column)
    turns = sorted(column.turn for column in found if column.turn is not None)
    if turns and (turns[0] > 1 or turns != list(range(turns[0], turns[0] + len(turns)))):
        why = f"{listing(found[:7])} do not name each turn once. Keep one player's guesses."
        raise table.reading.error(table.line, why)
    return sorted(found, key=lambda column: 1.5 if column.turn is None else column.turn)


def _unnamed_guesses(columns: list[Column], table: Table, rows: list[Record]) -> list[Column]:
    """The one column with several words in a cell, or else a run of columns with a word each."""
    free = [column for column in columns if column.role is None and column.named != "note"]
    wordy = [column for column in free if column.is_words]
    wordy = wordy or [c for c in free if c.mostly(re.compile(r"\w{5}( \w{5})+").fullmatch)]
    if not wordy:
        why = "has no lines of a date and its guesses, as in 2026-03-14,slate clone ankle."
        raise InputError("bad_file", f"{table.reading.name} {why}")
    if lists := [column for column in wordy if column.most_words > 1]:
        found = lists
    elif any(column.heading for column in wordy) and len(wordy) > 1:
        raise _unclear(table, table.line)
    else:
        # In rows of unequal length, a column holds guesses in some and the score in others.
        found = [c for c in columns if c.at >= wordy[0].at and c.role in (None, "result")]
        found = [c for c in found if any(read_cell(cell).is_words for cell in c.values)]
        found = [c for c in columns if found[0].at <= c.at <= found[-1].at and c.role != "colours"]
        found = [column for column in found if not _follows_a_gap(column, found, rows)]
        after = [c for c in free if c.at == found[-1].at + 1 and not _follows_a_gap(c, found, rows)]
        found += [
            c for c in after if c.all(re.compile(r"\w{4,6}")) and not c.all(known.YES, known.NO)
        ]
        cells = {cell.lower() for column in columns for cell in column.distinct}
        if {"true", "false"} <= cells and any("false" in c.distinct for c in found):
            raise _unclear(table, table.line)
    for row in rows if not found[0].heading else ():
        words = [word for column in found for word in read_cell(column.cell(row)).words]
        if not _are_written_alike(words, in_one_cell=bool(lists)):
            raise _unclear(table, row.line)
    return found


def _follows_a_gap(column: Column, run: list[Column], rows: list[Record]) -> bool:
    before = [other for other in run if other.at < column.at]
    filled = (row for row in rows if read_cell(column.cell(row)).words)
    return any(not read_cell(other.cell(row)).words for row in filled for other in before)


def _are_written_alike(words: list[str], in_one_cell: bool) -> bool:
    """Whether none stands out as a name would. Phones capitalise, and a win may shout."""
    text = "".join(words)
    if text.isupper() or text.islower() or all(map(str.istitle, words)):
        return True
    rest = words[:-1] if words[-1].isupper() else words
    return in_one_cell and "".join(rest)[1:].islower()


def _unclear(table: Table, line: int) -> InputError:
    why = 'it is not clear which words are guesses. Head them "guesses", or "guess 1" and so on.'
    return table.reading.error(line, why)
