"""The `nyt` game on one day: its lists, with the odds that the days before it give."""

from dataclasses import replace
from datetime import date
from functools import lru_cache

import numpy as np

from hintsmith.game.archive import History
from hintsmith.game.arrays import Mask, Words
from hintsmith.game.game import Game
from hintsmith.game.odds import nyt_weights
from hintsmith.game.shares import DEFAULTS, estimate_shares
from hintsmith.game.used import Days, Past
from hintsmith.sources.embedded import english_list, look_up

# A puzzle of unknown date may be old or new, so it gets the shares of the period between.
_MIDDLING_DATE = DEFAULTS[1].since


def past_of(game: Game, day: date, history: History) -> Past:
    """What the history and the embedded answers may tell a puzzle of this day."""
    return Past.before(day, *_in_lexicon(game, history))


@lru_cache(maxsize=16)
def on_day(
    game: Game, day: date | None, history: History | None = None, notes: tuple[str, ...] = ()
) -> Game:
    """The game with that day's odds. Without a history, no past answers count."""
    day = day or _MIDDLING_DATE
    past = past_of(game, day, history) if history else Past.unknown(day, len(game.lexicon))
    weights = nyt_weights(game.listed, game.usage, past, estimate_shares(game.listed, past))
    in_use = bool(past.used.any())
    known = past if history else None
    return replace(game, weights=weights, past_answers=in_use, past=known, notes=game.notes + notes)


@lru_cache(maxsize=4)
def _in_lexicon(game: Game, history: History) -> tuple[Days, Words, Mask]:
    """The dated answers that the game accepts, and which of its words are undated answers."""
    english, words = english_list(5), game.lexicon.words
    embedded = english.flagged("past_answers")
    # Making an array of the words is the slow step, and the embedded list has one already.
    if game.usage is english.usage:
        among, undated = english.words, embedded
    else:
        known, at = english.look_up(words)
        among, undated = np.array(words, "U6"), known & embedded[at]
    accepted, answers = look_up(list(history.answers.values()), among)
    days = np.array([day.toordinal() for day in history.answers], np.int64)
    return days[accepted], answers[accepted], undated
