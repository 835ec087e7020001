"""A published figure, ours, and what an independent re-implementation got."""

from dataclasses import dataclass

from hintsmith.game.wordlist import WordList
from hintsmith.sources.embedded import pokemon_names

# The lists behind the published Pokémon figures lack these four names.
_MISSING_NAMES = ("ピカチュウ", "カラカラ", "ミュウツー", "ミュウ")


@dataclass(frozen=True)
class Claim:
    what: str
    published: str
    ours: str
    expected: str | None = None  # None where there is nothing to compare with
    holds: bool = True
    why: str = ""  # for a difference from the published figure


def exact(what: str, published: str, ours: object, expected: str, why: str = "") -> Claim:
    return Claim(what, published, str(ours), expected, str(ours) == expected, why)


def published_pokemon() -> WordList:
    """The 843 accepted names and 279 answers of the article."""
    accepted, answers = (
        tuple(name for name in names if name not in _MISSING_NAMES) for names in pokemon_names()
    )
    return WordList(accepted, answers)
