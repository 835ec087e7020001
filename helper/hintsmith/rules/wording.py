"""Small pieces of English that messages share."""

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
