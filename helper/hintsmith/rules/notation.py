"""Rows as people type them: later:BYBYY, LATER=01011, later:⬛🟨⬛🟨🟨."""

from collections.abc import Sequence

from hintsmith.errors import InputError, quoted
from hintsmith.limits import MAX_TILES
from hintsmith.rules.board import Row
from hintsmith.rules.language import Language
from hintsmith.rules.patterns import GREEN, GREY, YELLOW
from hintsmith.rules.tiles import is_letters, split_tiles

RowLike = str | Sequence[str]

# Orange and blue are the high-contrast theme's green and yellow.
_MARKS = {
    **dict.fromkeys("gG2🟩🟧", GREEN),
    **dict.fromkeys("yY1🟨🟦", YELLOW),
    **dict.fromkeys("bB0-._xX⬛⬜◼◻", GREY),
    # What a phone's autocorrect makes of "--" and "...".
    "—": GREY * 2,
    "…": GREY * 3,
    **dict.fromkeys(" \N{NO-BREAK SPACE}\N{VARIATION SELECTOR-15}\N{VARIATION SELECTOR-16}", ""),
}
_MAX_CHARACTERS = 8 * MAX_TILES  # room for every tile to carry marks


def parse_word(text: str, language: Language) -> str:
    """A word in its normal spelling."""
    text = text.strip()
    word = language.normalise(text[:_MAX_CHARACTERS])
    if not is_letters(word):
        raise InputError("bad_word", f"{quoted(text)} is not a word: use letters only.")
    if len(text) > _MAX_CHARACTERS or len(split_tiles(word)) > MAX_TILES:
        raise InputError("bad_word", f"{quoted(text)} is past the limit of {MAX_TILES} letters.")
    return word


def parse_pattern(text: str) -> str:
    """A pattern in any notation, as G, Y and B."""
    if len(text) > _MAX_CHARACTERS:
        raise InputError("bad_row", f"{quoted(text)} is past the limit of {MAX_TILES} colours.")
    try:
        return "".join(map(_MARKS.__getitem__, text.strip()))
    except KeyError as unknown:
        raise InputError(
            "bad_row",
            f"{quoted(unknown.args[0])} in {quoted(text)} is not a colour. "
            "Use G for green, Y for yellow and B for grey.",
        ) from None


def parse_row(row: RowLike, language: Language) -> Row:
    """A row from 'later:BYBYY' or ('later', 'BYBYY')."""
    match row.replace("=", ":").replace("：", ":").split(":") if isinstance(row, str) else row:
        case [word, colours] if isinstance(word, str) and isinstance(colours, str):
            parsed = Row(parse_word(word, language), parse_pattern(colours))
        case _:
            how = "Give a word and its colours, as later:BYBYY."
            raise InputError("bad_row", f"{quoted(row)} is not a row. {how}")
    if len(parsed.tiles) != len(parsed.pattern):
        raise InputError(
            "bad_row",
            f"{language.upper(parsed.guess)} has {len(parsed.tiles)} letters, "
            f"but {quoted(colours)} gives {len(parsed.pattern)} colours.",
        )
    if colours != parsed.pattern:  # G, Y and B have one meaning
        _require_one_meaning(parsed, colours.strip(), language)
    return parsed


def _require_one_meaning(row: Row, written: str, language: Language) -> None:
    """Raise if the colours could also be letters: a green's capital, a yellow's small letter."""
    signs = written.replace("…", "...").replace("—", "--").replace(" ", "")
    greys = {sign.lower() for sign in signs if _MARKS[sign] == GREY}
    if len(greys) < 2 or len(signs) != len(row.tiles):
        return
    pairs = list(zip(signs, row.tiles, strict=True))
    if all(sign in "._-0xX⬛⬜" or sign.lower() == tile for sign, tile in pairs):
        meant = "".join(GREY if s.lower() != t else YELLOW if s == t else GREEN for s, t in pairs)
        if meant != row.pattern:
            word = language.upper(row.guess)
            raise InputError(
                "bad_row",
                f"{quoted(written)} has two signs for grey. Did you mean {word}:{meant}, or "
                f"{word}:{row.pattern}? Use G for green, Y for yellow and B for grey.",
            )
