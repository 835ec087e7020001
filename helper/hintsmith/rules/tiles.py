"""Tiles: letters as a player sees them."""

import unicodedata

# Characters that can join a neighbour in one grapheme.
_JOINERS = (
    r"[\p{GCB=Extend}\p{GCB=ZWJ}\p{GCB=SpacingMark}\p{GCB=Prepend}"
    r"\p{GCB=L}\p{GCB=V}\p{GCB=T}\p{GCB=RI}]"
)


def one_character_a_tile(text: str) -> bool:
    """Whether every character of the text is a tile of its own, as in most alphabets."""
    if text.isascii():
        return True
    import regex  # slow to import, and English never needs it

    return regex.search(_JOINERS, text) is None


def split_tiles(word: str) -> tuple[str, ...]:
    """The graphemes of a word: 'ha̱shi' has five."""
    if one_character_a_tile(word):
        return tuple(word)
    import regex

    return tuple(regex.findall(r"\X", word))


def is_letters(text: str) -> bool:
    """Whether the text is letters, with any marks that they carry."""
    return text.isalpha() or (
        text[:1].isalpha() and all(unicodedata.category(c)[0] in "LM" for c in text)
    )
