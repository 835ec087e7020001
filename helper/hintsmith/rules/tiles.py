"""Tiles: letters as a player sees them."""

import re
import sys
import unicodedata
from functools import cache, lru_cache
from importlib import import_module
from typing import Any, Literal

_LONGER_THAN_A_WORD = re.compile(r"([^\0-\x7f]{100})")


def composed(text: str, form: Literal["NFC", "NFKC"] = "NFC") -> str:
    """The text in a normal form of Unicode, with each accent joined to its letter."""
    # Python sorts a run of marks in quadratic time, so a run that no word has is cut up first.
    pieces = _LONGER_THAN_A_WORD.split(text)
    return "".join(unicodedata.normalize(form, piece) for piece in pieces)


@cache
def _segmenter() -> Any:
    return import_module("js").Intl.Segmenter.new()


def _graphemes(text: str) -> list[str]:
    if sys.platform == "emscripten":  # `regex` has no build for the browser, which has its own
        return [part.segment for part in _segmenter().segment(text)]
    import regex  # slow to import, and English never needs it

    return regex.findall(r"\X", text)


@lru_cache(maxsize=4096)
def _joins(character: str) -> bool:
    """Whether it can share a grapheme with a neighbour. All that can do so with themselves."""
    return len(_graphemes(2 * character)) == 1


def one_character_a_tile(text: str) -> bool:
    """Whether every character of the text is a tile of its own, as in most alphabets."""
    return text.isascii() or not any(map(_joins, set(text)))


def split_tiles(word: str) -> tuple[str, ...]:
    """The graphemes of a word: 'ha̱shi' has five."""
    return tuple(word if one_character_a_tile(word) else _graphemes(word))


def is_letters(text: str) -> bool:
    """Whether the text is letters, with any marks that they carry."""
    return text.isalpha() or (
        text[:1].isalpha() and all(unicodedata.category(c)[0] in "LM" for c in text)
    )


def script_of(tile: str) -> str:
    """'LATIN', 'CYRILLIC', 'KATAKANA' and so on."""
    return unicodedata.name(tile[0], "").replace("-", " ").partition(" ")[0]
