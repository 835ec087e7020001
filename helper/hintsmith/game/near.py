"""Words that a game does not accept, and the accepted words that may have been meant."""

import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from hintsmith.errors import InputError
from hintsmith.game.game import Game
from hintsmith.rules.tiles import split_tiles
from hintsmith.rules.wording import listing

_OFFERED = 3


@dataclass(frozen=True)
class Unknown:
    """A word that the list lacks."""

    row: int | None  # counted from 1; None for an answer that was not played
    word: str
    near: tuple[str, ...]


def unknown_words(game: Game, guesses: Iterable[str], answers: Iterable[str] = ()) -> list[Unknown]:
    """Those of the words that the game's list lacks, each once."""
    rows: dict[str, int | None] = {}
    for row, word in [*enumerate(guesses, 1), *((None, answer) for answer in answers)]:
        if word not in game.lexicon:
            rows.setdefault(word, row)
    return [Unknown(row, word, near_words(game, word)) for word, row in rows.items()]


def near_words(game: Game, word: str) -> tuple[str, ...]:
    """The accepted words one slip away: an accent or a swap if that is enough, else a letter."""
    tiles, lexicon = split_tiles(word), game.lexicon
    swapped = [
        "".join([*tiles[: at - 1], tiles[at], tiles[at - 1], *tiles[at + 1 :]])
        for at in range(1, len(tiles))
    ]
    plain = "".join(unicodedata.normalize("NFD", tile)[0] for tile in tiles)
    near = lexicon.mask([plain, *swapped]) & ~game.usage.unfit
    if not near.any() and len(tiles) == game.length:
        codes = np.array([lexicon.letter_codes.get(tile, -1) for tile in tiles])
        near = ((lexicon.columns != codes[:, None]).sum(axis=0) == 1) & ~game.usage.unfit
    words = np.flatnonzero(near)
    familiar_first = words[np.lexsort((game.usage.size[words], ~game.likely[words]))]
    return tuple(lexicon.words[each] for each in familiar_first[:_OFFERED])


def not_accepted(game: Game, unknown: Unknown, **details: object) -> InputError:
    """The error that names the word, and offers the near ones."""
    upper = game.language.upper
    why = f"{upper(unknown.word)} is not in {'our' if game.variant.partial else 'the word'} list."
    if unknown.near:
        why += f" Did you mean {listing(map(upper, unknown.near), 'or')}?"
    return InputError("not_accepted", why, **vars(unknown), **details)
