"""Dates as spreadsheets and people write them."""

import re
from collections.abc import Sequence
from datetime import date, timedelta
from typing import Literal

from hintsmith.errors import quoted
from hintsmith.game.past import FIRST_PUZZLE
from hintsmith.sources.tables.columns import Record
from hintsmith.sources.tables.reading import Reading

Order = Literal["dmy", "mdy"]
ORDERS: tuple[Order, ...] = ("dmy", "mdy")

_MONTHS = "january february march april may june july august september october november december"
_SERIAL_ZERO = date(1899, 12, 30)  # spreadsheets count days from here

_WEEKDAY = re.compile(r"^(mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? ")
# Any time in no zone, or midnight in any zone. Another moment may fall on either of two days.
_TIME = re.compile(
    r"(,? |t)(\d\d?:\d\d(:\d\d(\.\d+)?)?( ?[ap]m)?|00:00(:00(\.0+)?)? ?(z|utc|[+-]\d\d:?\d\d))$"
)
_YEAR_FIRST = re.compile(r"(\d{4})(?:[-/.年] ?(\d\d?)[-/.月] ?(\d\d?)[.日]?|(\d\d)(\d\d))")
_YEAR_LAST = re.compile(r"(\d\d?)([-/.]) ?(\d\d?)\2 ?(\d{4}|\d\d)")
_DAY = r"(?P<day>\d\d?)(?:st|nd|rd|th)?"
_MONTH = r"(?P<month>[a-z]{3,9})"
_YEAR = r"(?P<year>\d{4}|\d\d)"
_NAMED = [re.compile("[-/., ]+".join(p)) for p in ((_DAY, _MONTH, _YEAR), (_MONTH, _DAY, _YEAR))]


def read_days(
    rows: Sequence[Record], column: int, order: Order | None, reading: Reading
) -> list[date]:
    """Each row's day, under the one order of day and month that suits them all."""
    spelt = [readings(row.cell(column)) for row in rows]
    order = order or next((min(found) for found in spelt if len(found) == 1), None)
    days = []
    for row, found in zip(rows, spelt, strict=True):
        written, day = quoted(row.cell(column)), found.get(order or "dmy")
        if not order and len(set(found.values())) > 1:
            why = f"{written} could be {found['dmy']} or {found['mdy']}."
            raise reading.error(row.line, f"{why} Pass --dates dmy or --dates mdy.")
        if day is None:
            why = f"{written} is not a date{f' in the order {order}' * bool(found)}."
            raise reading.error(row.line, f"{why} Write it as 2026-08-01.", "bad_date")
        if day < FIRST_PUZZLE or day.year > 2099:
            why = f"there is no puzzle of {day} ({written}). The first was on {FIRST_PUZZLE}."
            raise reading.error(row.line, why, "bad_date")
        days.append(day)
    return days


def readings(text: str) -> dict[Order, date]:
    """The date that the text spells under each order of day and month; none if it is no date."""
    if len(text) > 60:
        return {}
    text = _TIME.sub("", _WEEKDAY.sub("", " ".join(text.lower().split())))
    if match := _YEAR_LAST.fullmatch(text):
        first, _, second, year = match.groups()
        days = _date(year, second, first), _date(year, first, second)
    else:
        days = (_plain_date(text),) * 2
    return {order: day for order, day in zip(ORDERS, days, strict=True) if day}


def _plain_date(text: str) -> date | None:
    if match := _YEAR_FIRST.fullmatch(text):
        return _date(*filter(None, match.groups()))
    if re.fullmatch(r"[4-7]\d{4}([.,]0+)?", text):
        return _SERIAL_ZERO + timedelta(int(text[:5]))
    for pattern in _NAMED:
        if match := pattern.fullmatch(text):
            for number, name in enumerate(_MONTHS.split(), 1):
                if name.startswith(match["month"]):
                    return _date(match["year"], str(number), match["day"])
    return None


def _date(year: str, month: str, day: str) -> date | None:
    try:
        return date(int(year) + 2000 * (len(year) == 2), int(month), int(day))
    except ValueError:
        return None
