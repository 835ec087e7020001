"""Each row's day, from a column of dates or of puzzle numbers."""

import re
from collections.abc import Sequence
from datetime import date, timedelta
from itertools import pairwise

from hintsmith.errors import quoted
from hintsmith.game.used import FIRST_PUZZLE
from hintsmith.sources.tables.columns import Record, Table
from hintsmith.sources.tables.dates import Order, readings
from hintsmith.sources.tables.headings import DATE, MONTH, PUZZLE

LABEL = r"(?:(?:day|wordle|puzzle|game|number|no\.?) ?#?|[#№]) ?"
NUMBER = r"\d[,.]?\d{3}|\d{1,3}"


def puzzle_day(cell: str) -> date | None:
    """The day of '1729', '#1,729' or 'Day 1729'."""
    number = re.fullmatch(rf"(?:{LABEL})?({NUMBER})[.*@]?", cell, re.IGNORECASE)
    return number and FIRST_PUZZLE + timedelta(int(re.sub(r"\D", "", number[1])))


def is_dated(row: Record) -> bool:
    return any(map(readings, row.cells))


def is_numbered(row: Record) -> bool:
    return any(map(puzzle_day, row.cells))


class Days:
    """Where a table says its days. `table` holds only rows that have one."""

    def __init__(self, table: Table) -> None:
        self._reading = table.reading
        self.dates = table.column(DATE, readings) if any(map(is_dated, table.sample)) else None
        numbers = [at for at in table.mostly(puzzle_day) if self._counts_puzzles(table, at)]
        numbers = [at for at in numbers if at in table.named(PUZZLE)] or numbers
        if self.dates is None and (len(numbers) != 1 or table.named(MONTH)):
            why = 'no column holds whole dates. If one numbers the puzzles, head it "number".'
            raise table.reading.error(table.line, why)
        self._numbers = numbers[0] if numbers else None

    def written(self, row: Record) -> str:
        """The row's date. Its number stands in for one that is missing, or could be two days."""
        written = "" if self.dates is None else row.cell(self.dates)
        day = None if self._numbers is None else puzzle_day(row.cell(self._numbers))
        return str(day) if day and day in (readings(written).values() or [day]) else written

    def read(self, rows: Sequence[Record], order: Order | None) -> list[date]:
        """Each row's day, under the one order of day and month that suits them all."""
        dated = (readings(row.cell(self.dates)) for row in rows if self.dates is not None)
        order = order or next((min(found) for found in dated if len(found) == 1), None)
        days = []
        for row in rows:
            found = readings(self.written(row))
            written, day = quoted(self.written(row)), found.get(order or "dmy")
            if not order and len(set(found.values())) > 1:
                why = f"{written} could be {found['dmy']} or {found['mdy']}."
                why += " Pass --dates dmy or --dates mdy."
                raise self._reading.error(row.line, why, needs="dates")
            if day is None:
                why = f"{written} is not a date" + (f" in the order {order}." if found else ".")
                raise self._reading.error(row.line, f"{why} Write it as 2026-08-01.", "bad_date")
            if day < FIRST_PUZZLE or day.year > 2099:
                why = f"there is no puzzle of {day} ({written}). The first was on {FIRST_PUZZLE}."
                raise self._reading.error(row.line, why, "bad_date")
            days.append(day)
        return days

    def _counts_puzzles(self, table: Table, column: int) -> bool:
        """Whether the column agrees with the dates; with none, is named so or goes day by day."""
        days = [(day, row) for row in table.sample if (day := puzzle_day(row.cell(column)))]
        if self.dates is not None:
            dated = [(day, found) for day, row in days if (found := readings(row.cell(self.dates)))]
            return bool(dated) and all(day in found.values() for day, found in dated)
        if column in table.named(PUZZLE) or not table.values(column)[0][0].isdigit():
            return True
        steps = [abs((after - before).days) for (before, _), (after, _) in pairwise(days)]
        return 10 * steps.count(1) >= 8 * len(steps)
