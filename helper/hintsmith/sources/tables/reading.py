"""What a reader has to tell of one file: what it left out, and why it stopped."""

from hintsmith.errors import InputError, quoted
from hintsmith.limits import MAX_ENTRIES
from hintsmith.sources.tables.dates import Order

HEADING = "as a title or heading"
TEXT = "as text rather than a list of words"


class Reading:
    """Everything that is not taken goes through `leave_out`, so that none of it is silent."""

    def __init__(self, name: str, order: Order | None = None, this_year: int = 2099) -> None:
        self.name = name
        self.order, self.this_year = order, this_year  # which settle a date such as 26-03-24
        self.place = "line"  # or "entry", in JSON
        self._left_out: dict[str, tuple[int, str]] = {}  # by reason: how many, and the first
        self._remarks: list[str] = []

    def leave_out(self, text: str, line: int, why: str) -> None:
        count, first = self._left_out.get(why) or (0, f"{quoted(text)} ({self.place} {line})")
        self._left_out[why] = (count + 1, first)

    def note(self, remark: str) -> None:
        self._remarks.append(remark)

    @property
    def notes(self) -> tuple[str, ...]:
        left_out = [
            f"left out {first}" + (f" and {count - 1:,} more " if count > 1 else " ") + why
            for why, (count, first) in self._left_out.items()
        ]
        return tuple(f"{self.name}: {remark}." for remark in self._remarks + left_out)

    def error(
        self, line: int, why: str, code: str = "ambiguous_file", **details: object
    ) -> InputError:
        if self.place == "line":
            details["line"] = line
        return InputError(code, f"{self.name}, {self.place} {line}: {why}", **details)

    def check_count(self, count: int, limit: int = MAX_ENTRIES, unit: str = "words") -> None:
        """Refuse a file that is far too long before any time goes into it."""
        if count > limit:
            raise InputError("too_large", f"{self.name} is past the limit of {limit:,} {unit}.")
