"""A word's meaning, told without the word or its stem."""

import re
from collections.abc import Collection
from typing import NamedTuple

_BLANK = "___"
_ENDINGS = "s es d ed r er est ing e y ly n en al ic ish ful less"
_GLUE = {"the", "and", "for", "her", "one", "are"}  # they begin and end many words by chance
_STEM = 3  # letters, at least
_ENOUGH_WORDS = 2


class Meaning(NamedTuple):
    """What a word means."""

    kind: str  # such as "an animal" or "a verb"
    text: str  # one that starts as "ROSE: " is that of the word's stem


def riddle(word: str, meaning: Meaning, rivals: Collection[str] = ()) -> str | None:
    """The meaning with the word blanked, 'a tablet made of ___', unless too little is left.

    The rivals are blanked too, as any of them might be the answer.
    """
    inflected = re.match(r"([A-Z]+): ", meaning.text)
    stem = inflected[1].lower() if inflected else word
    pieces = re.split(r"([A-Za-z]+)", meaning.text[inflected.end() if inflected else 0 :])
    for at in range(1, len(pieces), 2):
        other = pieces[at].lower()
        if other in rivals or _akin(other, word) or _akin(other, stem):
            pieces[at] = _BLANK
    blanks = pieces.count(_BLANK)
    telling = not blanks or len(pieces) // 2 - 2 * blanks >= _ENOUGH_WORDS
    return "".join(pieces) if telling else None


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
