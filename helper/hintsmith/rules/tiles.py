"""Tiles: letters as a player sees them."""

import unicodedata
from functools import cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    import regex

# Characters that can join a neighbour in one grapheme.
_JOINERS = (
    r"[\p{GCB=Extend}\p{GCB=ZWJ}\p{GCB=SpacingMark}\p{GCB=Prepend}"
    r"\p{GCB=L}\p{GCB=V}\p{GCB=T}\p{GCB=RI}]"
)


@cache
def _compiled(pattern: str) -> "regex.Pattern[str]":
    import regex  # slow to import, and English never needs it

    return regex.compile(pattern)


def one_character_a_tile(text: str) -> bool:
    """Whether every character of the text is a tile of its own, as in most alphabets."""
    return text.isascii() or _compiled(_JOINERS).search(text) is None


def split_tiles(word: str) -> tuple[str, ...]:
    """The graphemes of a word: 'ha̱shi' has five."""
    return tuple(word if one_character_a_tile(word) else _compiled(r"\X").findall(word))


def is_letters(text: str) -> bool:
    """Whether the text is letters, with any marks that they carry."""
    return text.isalpha() or (
        text[:1].isalpha() and all(unicodedata.category(c)[0] in "LM" for c in text)
    )


def script_of(tile: str) -> str:
    """'LATIN', 'CYRILLIC', 'KATAKANA' and so on."""
    return unicodedata.name(tile[0], "").replace("-", " ").partition(" ")[0]
