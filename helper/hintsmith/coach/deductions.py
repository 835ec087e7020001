"""Things that a board proves but does not show."""

from collections.abc import Iterator

import numpy as np

from hintsmith.game.arrays import Words
from hintsmith.game.position import Position
from hintsmith.rules.clues import Clues


def place_name(place: int, length: int) -> str:
    """'1st', '2nd' and so on, to 'last'."""
    if place == length - 1:
        return "last"
    return f"{place + 1}{('st', 'nd', 'rd')[place] if place < 3 else 'th'}"


def forced_places(clues: Clues) -> dict[int, str]:
    """Yellow letters that have one place left. This needs no word list."""
    taken = {place: letter for letter, place in clues.greens}
    forced: dict[int, str] = {}
    for _ in range(clues.length):  # each one found can force another
        for letter, (copies, _row) in clues.at_least.items():
            places = (p for p in range(clues.length) if (letter, p) not in clues.banned)
            free = [place for place in places if taken.get(place, letter) == letter]
            if len(free) == copies:
                found = dict.fromkeys((place for place in free if place not in taken), letter)
                forced |= found
                taken |= found
    return forced


def by_logic(position: Position) -> Iterator[str]:
    """What follows from the colours alone."""
    clues, upper = position.clues, position.game.language.upper
    for place, letter in forced_places(clues).items():
        name = place_name(place, clues.length)
        if clues.at_least[letter][0] == 1:
            yield f"The {upper(letter)} can only be {name}."
        else:
            yield f"One {upper(letter)} has to be {name}."


def shared_by(position: Position, words: Words, subject: str) -> Iterator[str]:
    """What all these words have in common that no row shows, said of the subject."""
    clues, lexicon, upper = position.clues, position.lexicon, position.game.language.upper
    columns = lexicon.columns[:, words]  # (place, word)
    shown = {place for _, place in clues.greens}
    for place in np.flatnonzero((columns == columns[:, :1]).all(axis=1)).tolist():
        letter = lexicon.alphabet[columns[place, 0]]
        if place not in shown and letter in clues.at_least:
            yield f"In {subject}, {upper(letter)} is {place_name(place, clues.length)}."
    for code in dict.fromkeys(columns[:, 0].tolist()):
        letter = lexicon.alphabet[code]
        known = clues.at_least.get(letter, (0, 0))[0]
        if (columns == code).sum(axis=0).min() > known:
            yield f"{'Another' if known else 'The letter'} {upper(letter)} is in {subject}."
    if (lexicon.distinct[:, words] != columns).any(axis=0).all() and not any(
        copies > 1 for copies, _ in clues.at_least.values()
    ):
        yield f"In {subject}, some letter is used more than once."
