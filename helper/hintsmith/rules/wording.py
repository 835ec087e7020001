"""Small pieces of English that messages share."""

import math
from collections.abc import Iterable


def listing(items: Iterable[object], last: str = "and") -> str:
    """'M, P and H'."""
    *rest, final = map(str, items)
    return f"{', '.join(rest)} {last} {final}" if rest else final


def counted(count: int, noun: str) -> str:
    """'1 word', '2,309 words'."""
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def times(count: int) -> str:
    """'once', 'twice', '3 times'."""
    return {1: "once", 2: "twice"}.get(count, f"{count} times")


def percent(chance: float) -> str:
    """'33.3%', '50%': a chance that never rounds to impossible or to certain."""
    if 0 < chance < 0.001:
        return "<0.1%"
    if 0.999 < chance < 1 - 1e-9:  # a sum of chances can miss 1 by a rounding error
        return ">99.9%"
    tenths = math.floor(1000 * chance + 0.5)  # halves go up, as in the extension
    return f"{tenths / 10:g}%"


def first_few(lines: list[str], noun: str, most: int = 10) -> list[str]:
    """The lines, or the first of them and 'And 12 more games.'"""
    rest = len(lines) - most
    return lines if rest <= 0 else [*lines[:most], f"And {counted(rest, f'more {noun}')}."]
