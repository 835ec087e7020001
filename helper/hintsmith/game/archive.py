"""The NYT's answers by date."""

from collections.abc import Mapping
from datetime import date


class History:
    """Answers by date. It is never changed, so that games can be remembered by its identity."""

    def __init__(self, answers: Mapping[date, str], notes: tuple[str, ...] = ()) -> None:
        self.answers: Mapping[date, str] = dict(answers)
        self.notes = notes  # what a reader left out, as sentences


NO_HISTORY = History({})
