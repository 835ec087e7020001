"""Word lists from a page or a user, before they are made into a game."""

from collections.abc import Mapping
from dataclasses import dataclass

from hintsmith.errors import InputError
from hintsmith.limits import MAX_ENTRIES


@dataclass(frozen=True, eq=False)
class WordList:
    """Words as they were written: any case, any length, perhaps repeated."""

    accepted: tuple[str, ...]
    listed: tuple[str, ...] = ()  # empty when the answers are not known; accepted in any case
    frequencies: Mapping[str, float] | None = None  # by the word as written; used as odds
    from_page: bool = False
    notes: tuple[str, ...] = ()  # what the reader left out, as sentences

    def __post_init__(self) -> None:
        most = max(len(self.accepted), len(self.listed))
        if most > MAX_ENTRIES:
            raise InputError(
                "too_large", f"The list has {most:,} words; the limit is {MAX_ENTRIES:,}."
            )
