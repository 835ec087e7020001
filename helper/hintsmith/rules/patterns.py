"""Patterns: the colours that a guess gets, as text and as a number."""

from collections.abc import Sequence

from hintsmith.rules.repeats import USUAL, Repeats

GREEN, YELLOW, GREY = "G", "Y", "B"
_DIGITS = GREY + YELLOW + GREEN


def colour(guess: Sequence[str], answer: Sequence[str], repeats: Repeats = USUAL) -> str:
    """The pattern of a guess: GEESE against THOSE is BBBGG. A short guess is left-aligned."""
    if repeats is not USUAL and tuple(guess) != tuple(answer):
        return colour_every_copy(guess, answer, repeats)
    unmatched = [tile for at, tile in enumerate(answer) if at >= len(guess) or guess[at] != tile]
    pattern = ""
    for tile, wanted in zip(guess, answer, strict=False):
        if tile == wanted:
            pattern += GREEN
        elif tile in unmatched:
            unmatched.remove(tile)
            pattern += YELLOW
        else:
            pattern += GREY
    return pattern


def colour_every_copy(guess: Sequence[str], answer: Sequence[str], repeats: Repeats) -> str:
    """The pattern under one of the other rules: by "every", GEESE against THOSE is BYYGG."""
    pattern = ""
    for place, tile in enumerate(guess):
        places = sum(1 << at for at, wanted in enumerate(answer) if wanted == tile)
        pattern += GREEN if repeats.greens(places) >> place & 1 else YELLOW if places else GREY
    return pattern


def pattern_code(pattern: str) -> int:
    """A pattern in base 3, first tile lowest, B Y G as 0 1 2: YGB is 7."""
    return sum(_DIGITS.index(mark) * 3**place for place, mark in enumerate(pattern))


def pattern_text(code: int, tiles: int) -> str:
    """The pattern of so many tiles that has this code."""
    return "".join(_DIGITS[code // 3**place % 3] for place in range(tiles))
