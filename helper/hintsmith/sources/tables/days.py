"""Each row's day, from a column of dates or of puzzle numbers."""

import re
from collections.abc import Sequence
from datetime import date, timedelta
from itertools import pairwise

from hintsmith.errors import quoted
from hintsmith.game.used import FIRST_PUZZLE
from hintsmith.rules.wording import listing
from hintsmith.sources.tables.columns import Record, Table
from hintsmith.sources.tables.dates import ORDERS, Order, readings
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
        days = [cell for row in table.sample for cell in row.cells if readings(cell)]
        if table.named(MONTH):  # the dates may be in pieces, and a large number is none of them
            days = [cell for cell in days if not cell.isdecimal()]
        self.dates = table.column(DATE, readings) if days else None
        numbers = [at for at in table.mostly(puzzle_day) if self._counts_puzzles(table, at)]
        numbers = [at for at in numbers if at in table.named(PUZZLE)] or numbers
        if self.dates is None and (len(numbers) != 1 or table.named(MONTH)):
            why = 'no column holds whole dates. If one numbers the puzzles, head it "number".'
            raise self._reading.error(table.line, why)
        self.numbers = numbers[0] if numbers else None

    def written(self, row: Record) -> str:
        """The row's date. Its number stands in for one that is missing, or could be two days."""
        written = "" if self.dates is None else row.cell(self.dates)
        day = None if self.numbers is None else puzzle_day(row.cell(self.numbers))
        if day and day not in (readings(written).values() or [day]):
            why = f"puzzle {(day - FIRST_PUZZLE).days} was on {day}, not on {quoted(written)}."
            raise self._reading.error(
                row.line, f"{why} Correct the dates or the numbers.", "bad_date"
            )
        return str(day or written)

    def read(self, rows: Sequence[Record]) -> list[date]:
        """Each row's day, under the one order of day, month and year that suits them all."""
        orders = [self._reading.order] if self._reading.order else list(ORDERS)
        years = range(FIRST_PUZZLE.year, self._reading.this_year + 1)
        for found in (readings(row.cell(self.dates)) for row in rows if self.dates is not None):
            orders = [order for order in orders if order in found] or orders
            orders = [o for o in orders if o in found and found[o].year in years] or orders
        return [self._day(row, orders) for row in rows]

    def _day(self, row: Record, orders: list[Order]) -> date:
        found, written = readings(self.written(row)), quoted(self.written(row))
        days = sorted({found[order] for order in orders if order in found}, reverse=True)
        if len(days) > 1:
            why = f"{written} could be {listing(days, 'or')}. Pass --dates {listing(orders, 'or')}."
            raise self._reading.error(row.line, why, needs="dates", orders=orders)
        if not days:
            why = f"{written} is not a date" + (f" in the order {orders[0]}." if found else ".")
            raise self._reading.error(row.line, f"{why} Write it as 2026-08-01.", "bad_date")
        if days[0] < FIRST_PUZZLE or days[0].year > 2099:
            why = f"there is no puzzle of {days[0]} ({written}). The first was on {FIRST_PUZZLE}."
            raise self._reading.error(row.line, why, "bad_date")
        return days[0]

    def _counts_puzzles(self, table: Table, column: int) -> bool:
        """Whether the column is near the dates; with none, is named so or goes day by day."""
        days = [(day, row) for row in table.sample if (day := puzzle_day(row.cell(column)))]
        is_named = column in table.named(PUZZLE) or not table.values(column)[0][0].isdigit()
        if self.dates is None:
            steps = [abs((after - before).days) for (before, _), (after, _) in pairwise(days)]
            return is_named or 10 * steps.count(1) >= 8 * len(steps)
        # Numbers from 1 count the rows, and other small ones may be days of the month.
        least = (min(day for day, _ in days) - FIRST_PUZZLE).days
        reach = 0 if least == 1 else 366 if is_named and least > 31 else 1
        dated = [(day, found) for day, row in days if (found := readings(row.cell(self.dates)))]
        gaps = [min(abs((day - each).days) for each in found.values()) for day, found in dated]
        return 2 * sum(gap <= reach for gap in gaps) >= len(gaps) > 0
