"""A word's meaning, told without the word or its stem."""

import re
from collections.abc import Collection, Sequence

_BLANK = "___"
_ENDINGS = "s es d ed r er est ing e y ly n en al ic ish ful less"
_GLUE = {"the", "and", "for", "her", "one", "are"}  # they begin and end many words by chance
_STEM = 3  # letters, at least
_ENOUGH_WORDS = 2


def riddle(word: str, meanings: Sequence[str], rivals: Collection[str] = ()) -> str | None:
    """The meaning that needs the fewest blanks: 'a writing tablet made of ___' for SLATE.

    The rivals are blanked too, as any of them might be the answer.
    """
    riddles = []
    for meaning in meanings:
        inflected = re.match(r"([A-Z]+): ", meaning)
        stem, gloss = (inflected[1], meaning[inflected.end() :]) if inflected else (word, meaning)
        pieces = re.split(r"([A-Za-z]+)", gloss)
        for at in range(1, len(pieces), 2):
            other = pieces[at].lower()
            if other in rivals or _akin(other, word) or _akin(other, stem.lower()):
                pieces[at] = _BLANK
        blanks = pieces.count(_BLANK)
        if len(pieces) // 2 - 2 * blanks >= _ENOUGH_WORDS or not blanks:
            riddles.append((blanks, "".join(pieces)))
    return min(riddles, key=lambda entry: entry[0])[1] if riddles else None


def _akin(other: str, word: str) -> bool:
    """Whether one is built on the other, or they start alike. When in doubt, they are akin."""
    if other in _GLUE and other != word:
        return False
    stems = {word.removesuffix(ending) for ending in _ENDINGS.split()} | {word}
    stems |= {stem[:-1] for stem in stems if stem[-2:-1] == stem[-1:] or stem.endswith("i")}
    return (
        word in other
        or any(other.startswith(stem) for stem in stems if len(stem) >= _STEM)
        or other[: _STEM + 1] == word[: _STEM + 1]
        or (len(other) >= _STEM and (word.startswith(other) or word.endswith(other)))
    )
