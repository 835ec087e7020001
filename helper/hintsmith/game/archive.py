"""The NYT's answers by date."""

from collections.abc import Mapping
from datetime import date

# The NYT changed these days' words at short notice, and a page that was open kept the second.
TWO_ANSWERS = {
    date(2022, 2, 15): ("aroma", "agora"),
    date(2022, 3, 30): ("stove", "harry"),
    date(2022, 5, 9): ("shine", "fetus"),
}


class History:
    """Answers by date. It is never changed, so that games can be remembered by its identity."""

    def __init__(self, answers: Mapping[date, str], notes: tuple[str, ...] = ()) -> None:
        self.answers: Mapping[date, str] = dict(answers)
        self.notes = notes  # what a reader left out, as sentences


NO_HISTORY = History({})
