"""Entries made without a review, so that tests of the journal need no search."""

from datetime import date, timedelta

from hintsmith.coach.journal import FIGURES, Entry
from hintsmith.rules.patterns import colour

START = date(2026, 3, 1)
MISSES = ["later", "sonic", "dumpy", "whack", "begin", "fjord"]


def day(number):
    return START + timedelta(number)


def entry(number, guesses=3, opener="later", **fields):
    """The game of a day, won in so many guesses; in seven it is lost."""
    words = [*[opener, *MISSES[1:]][: guesses - 1], "frame"][:6]
    rows = tuple((word, colour(word, "frame")) for word in words)
    figures = {"reviewed": True, "figures": FIGURES, "score": 80, "luck": 50}
    return Entry(str(day(number)), rows, **figures | fields)
