"""A column of frequencies, written the English or the continental way."""

import math
import re
from collections.abc import Sequence

from hintsmith.errors import quoted
from hintsmith.sources.tables.reading import Reading

_MISSING = frozenset({"", "-", "--", "–", "—", "?", "na", "n/a", "#n/a", "nan", "null", "none"})
_GROUPING = re.compile(r"(?<=\d)[\s'’_](?=\d{3})")
_LARGEST = 1e300  # so that sums stay finite


def _spelling(thousands: str, point: str) -> re.Pattern[str]:
    whole = rf"(?:[1-9]\d{{0,2}}(?:[{thousands}]\d{{2,3}})*[{thousands}]\d{{3}}|\d+)"
    return re.compile(rf"[+-]?(?:{whole}(?:[{point}]\d*)?|[{point}]\d+)(?:[eE][+-]?\d+)?")


_SPELLINGS = {".": _spelling(",", "."), ",": _spelling(".", ",")}


def is_missing(cell: str) -> bool:
    return cell.lower() in _MISSING


def is_number(cell: str) -> bool:
    return any(_number(cell, point) is not None for point in _SPELLINGS)


def read_numbers(
    cells: Sequence[tuple[int, str]], continental: bool, reading: Reading
) -> dict[int, float]:
    """The number on each line. `continental` says that 1.234 could be a thousand and more."""
    cells = [entry for entry in cells if entry[1].lower() not in _MISSING]
    english, other = _column(cells, "."), None
    if continental or len(english) < len(cells):
        other = _column(cells, ",")
    if len(english) < len(cells) and other is not None and len(other) < len(cells):
        line, cell = cells[max(len(english), len(other))]
        why = "is not written like the numbers above it" if is_number(cell) else "is not a number"
        raise reading.error(line, f"the frequency {quoted(cell)} {why}.")
    if other is not None and len(english) == len(other):
        _require_same_odds(cells, english, other, reading)
    numbers = english if other is None or len(english) == len(cells) else other
    for (line, cell), number in zip(cells, numbers, strict=True):
        if not 0 <= number <= _LARGEST:
            why = "is negative" if number < 0 else "is too large"
            raise reading.error(line, f"the frequency {quoted(cell)} {why}. Give counts.")
    return {line: number for (line, _), number in zip(cells, numbers, strict=True)}


def _column(cells: Sequence[tuple[int, str]], point: str) -> list[float]:
    """The numbers, as far as this spelling reads them."""
    numbers = []
    for _, cell in cells:
        if (number := _number(cell, point)) is None:
            break
        numbers.append(number)
    return numbers


def _number(cell: str, point: str) -> float | None:
    if cell.replace(".", "", point == ".").isdecimal():
        return float(cell)
    digits = _GROUPING.sub("", cell.removesuffix("%").strip()).replace("−", "-")
    if len(digits) > 400 or not _SPELLINGS[point].fullmatch(digits):
        return None
    number = float(digits.replace("," if point == "." else ".", "").replace(",", "."))
    return number / 100 if cell.endswith("%") else number


def _require_same_odds(
    cells: Sequence[tuple[int, str]], english: list[float], other: list[float], reading: Reading
) -> None:
    """Refuse a column whose two readings differ in their ratios, which are all that matters."""
    ratios = [one / two for one, two in zip(english, other, strict=True) if two]
    if all(math.isclose(ratio, ratios[0]) for ratio in ratios):
        return
    for (line, cell), one, two in zip(cells, english, other, strict=True):
        if one != two:
            raise reading.error(
                line,
                f"{quoted(cell)} could be {min(one, two):g} or {max(one, two):g}. "
                "Save the numbers without thousands separators.",
            )
