"""The functions that `import hintsmith` offers."""

from collections.abc import Iterable
from typing import Unpack

from hintsmith.errors import InputError
from hintsmith.hints.ask import ask
from hintsmith.hints.candidates import Candidate, list_candidates
from hintsmith.hints.hint import Hint
from hintsmith.library.options import Options, open_position
from hintsmith.rules.language import KATAKANA, guess_language, language_named
from hintsmith.rules.notation import RowLike, parse_word
from hintsmith.rules.patterns import colour
from hintsmith.rules.tiles import split_tiles


def hint(rows: Iterable[RowLike] = (), kind: str | None = None, **options: Unpack[Options]) -> Hint:
    """A word to play: `hint(["later:BYBYY"], "second").word` is 'sonic'."""
    return ask(open_position(rows, **options), kind)


def candidates(rows: Iterable[RowLike] = (), **options: Unpack[Options]) -> list[Candidate]:
    """Every word that could still be the answer, likeliest first."""
    return list_candidates(open_position(rows, **options)).candidates


def pattern(guess: str, answer: str, *, lang: str | None = None, game: str | None = None) -> str:
    """The colours that a guess gets: `pattern("later", "frame")` is 'BYBYY'."""
    pokemon = game == "pokemon"
    language = language_named(lang) if lang else None
    language = language or (KATAKANA if pokemon else guess_language(guess + answer))
    guessed, wanted = (split_tiles(parse_word(word, language)) for word in (guess, answer))
    # Only the game of katakana names takes short guesses.
    may_be_short = pokemon or all("ァ" <= tile <= "ー" for tile in wanted)
    if len(guessed) > len(wanted) or (len(guessed) < len(wanted) and not may_be_short):
        raise InputError(
            "bad_word", f"The guess has {len(guessed)} letters, but the answer has {len(wanted)}."
        )
    return colour(guessed, wanted)
