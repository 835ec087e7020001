"""The games that can be asked for by name, and what sets each apart."""

from typing import NamedTuple

from hintsmith.errors import InputError, quoted
from hintsmith.rules.language import ACCENTED, KATAKANA, Language, language_named
from hintsmith.rules.repeats import ANY, USUAL
from hintsmith.rules.wording import listing


class Variant(NamedTuple):
    """What a game is, whichever lists it is played with."""

    name: str
    turns: int = 6
    length: int | None = None  # where the rows cannot tell it, as a guess may be shorter
    language: Language | None = None  # where the words do not decide
    daily: bool = False  # whether the odds follow the NYT's editor from day to day
    repeats: str = USUAL.name  # the rule for repeated letters, where it is known
    partial: bool = False  # whether our list stands in for the game's own, and may lack its words

    @property
    def short_guesses(self) -> bool:
        return self.length is not None


NYT = Variant("nyt", daily=True)
CLASSIC = Variant("classic")
DICTIONARY = Variant("dictionary")
PLAIN_ENGLISH = Variant("english", repeats=ANY)
POKEMON = Variant("pokemon", turns=10, length=5, language=KATAKANA)
CUSTOM = Variant("custom", repeats=ANY)  # of someone's own lists

GAMES = {each.name: each for each in (NYT, CLASSIC, DICTIONARY, PLAIN_ENGLISH, POKEMON)}


def variant_of(language: Language) -> Variant:
    """The game of a built-in language, which has the language's tag for its name."""
    return Variant(language.code, language=language, repeats=ANY, partial=True)


def variant_named(name: str | None) -> Variant:
    """One of GAMES, or a built-in language's; with no name, the lists will decide."""
    if name is not None and name[:2].lower() in ACCENTED and name[2:3] in "-+":
        return variant_of(language_named(name))
    if name is not None and name.lower() not in GAMES:
        raise InputError(
            "unknown_game", f"There is no game {quoted(name)}. Choose {listing(GAMES, 'or')}."
        )
    return CUSTOM if name is None else GAMES[name.lower()]
