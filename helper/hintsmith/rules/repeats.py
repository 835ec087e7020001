"""The rules by which games colour a letter that the guess or the answer repeats.

Under the usual rule a letter is coloured as often as the answer holds it. Home-made games often
colour every copy of a letter that is in the answer at all, and some lose a green on the way.
"""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from hintsmith.errors import InputError, quoted
from hintsmith.rules.wording import listing

ANY = "any"


class Repeats(NamedTuple):
    """One rule. The answer itself is all green under each."""

    name: str
    habit: str  # what a game does under it
    # Of a letter's places in the answer, as bits, those where it shows green.
    greens: Callable[[int], int] = lambda places: places
    hides_greens: bool = False

    def __reduce__(self) -> tuple[Callable[[str], "Repeats"], tuple[str]]:
        """A worker process gets the rule by its name, and so the very same one."""
        return _named, (self.name,)


USUAL = Repeats("usual", "colours a letter as often as the answer holds it")
_EVERY = "colours every copy of a letter that is in the answer"

REPEATS = {
    rule.name: rule
    for rule in (
        USUAL,
        Repeats("every", _EVERY),
        Repeats(
            "single",
            f"{_EVERY}, and never greens one that the answer repeats",
            lambda places: places if places.bit_count() == 1 else 0,
            hides_greens=True,
        ),
        Repeats(
            "first",
            f"{_EVERY}, and greens only the first of the answer's",
            lambda places: places & -places,
            hides_greens=True,
        ),
        Repeats(
            "last",
            f"{_EVERY}, and greens only the last of the answer's",
            lambda places: 1 << places.bit_length() >> 1,
            hides_greens=True,
        ),
    )
}


def _named(name: str) -> Repeats:
    return REPEATS[name]


def repeats_named(names: Iterable[str]) -> list[Repeats]:
    """These rules in this order, each once; "any" stands for all of them."""
    rules: list[Repeats] = []
    for name in map(str.lower, names):
        if name != ANY and name not in REPEATS:
            raise InputError(
                "bad_request",
                f"There is no rule {quoted(name)} for repeated letters. "
                f"Choose {listing([*REPEATS, ANY], 'or')}.",
            )
        rules += REPEATS.values() if name == ANY else [REPEATS[name]]
    return list(dict.fromkeys(rules))
