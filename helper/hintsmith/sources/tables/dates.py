"""Dates as spreadsheets and people write them."""

import re
from datetime import date, timedelta
from typing import Literal

Order = Literal["dmy", "mdy", "ymd"]
ORDERS: tuple[Order, ...] = ("dmy", "mdy", "ymd")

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
_A_MONTH = "|".join(f"{name}|{name[:3]}" for name in [*_MONTHS.split(), "sept"])
_A_DAY = r"\d\d?(?:st|nd|rd|th)?"
_SPACED = re.compile(
    rf"(?<![-/.\w])(?:{_A_DAY} (?:{_A_MONTH})\.?|(?:{_A_MONTH})\.?(?: +{_A_DAY})?)"
    r"(?:,? +20\d\d)?(?![-/.]?\w)",
    re.IGNORECASE,
)


def join_named_dates(text: str) -> str:
    """The text with 'March 14, 2026' as 'March-14-2026'. The year or the day may be missing."""
    return _SPACED.sub(lambda found: re.sub("[., ]+(?=.)", "-", found[0]), text)


def readings(text: str) -> dict[Order, date]:
    """The date that the text spells under each order of its parts; none if it is no date."""
    if len(text) > 60:
        return {}
    text = _TIME.sub("", _WEEKDAY.sub("", " ".join(text.lower().strip("*@†").split())))
    if match := _YEAR_LAST.fullmatch(text):
        first, _, second, last = match.groups()
        year_first = _date(first, second, last) if len(first) == len(last) == 2 else None
        days = _date(last, second, first), _date(last, first, second), year_first
    else:
        days = (day := _plain_date(text)), day, day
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
        return date(int(year) + (2000 if len(year) == 2 else 0), int(month), int(day))
    except ValueError:
        return None
