"""Reading a picture in the tests, and judging the result."""

import numpy as np

from hintsmith.errors import InputError
from hintsmith.rules.language import ENGLISH
from hintsmith.screenshots.reading import read_picture
from hintsmith.sources.games import load_game
from hintsmith.sources.pictures import embedded_network


def read(picture, language=ENGLISH):
    """The reading of a Pillow picture, or None if it has no board. Only English gets a list."""

    def games(length):
        return load_game(length=length) if language is ENGLISH else None

    try:
        return read_picture(np.asarray(picture.convert("RGB")), embedded_network(), language, games)
    except InputError as error:
        if error.code != "no_board":
            raise
        return None


def verdict(reading, rows, typed=None):
    """One of right, right but unsure, unsure, declined, and wrong, which was given as sure."""
    if reading is None:
        return "declined"
    if list(reading.rows) == rows and typed in (None, reading.typed):
        return "right but unsure" if reading.unsure else "right"
    return "unsure" if reading.unsure else "wrong"
