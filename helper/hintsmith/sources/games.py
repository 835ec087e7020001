"""The games that can be asked for by name."""

import datetime
from dataclasses import replace
from functools import lru_cache
from typing import TYPE_CHECKING

import numpy as np

from hintsmith.errors import InputError, quoted
from hintsmith.game.game import POKEMON_TURNS, Game
from hintsmith.game.lexicon import Lexicon
from hintsmith.game.odds import english_weights
from hintsmith.game.usage import Usage
from hintsmith.limits import MAX_TILES, MIN_TILES
from hintsmith.rules.language import ENGLISH, KATAKANA, Language, language_named
from hintsmith.rules.wording import listing
from hintsmith.sources.daily import daily_game
from hintsmith.sources.embedded import english_list, pokemon_names
from hintsmith.sources.history import History

if TYPE_CHECKING:
    from hintsmith.game.wordlist import WordList

GAMES = ("nyt", "classic", "dictionary", "english", "pokemon")


def load_game(
    name: str | None = None,
    *,
    words: "WordList | None" = None,
    length: int | None = None,
    lang: str | None = None,
    date: datetime.date | None = None,
    past_answers: bool | None = None,
    history: History | None = None,
) -> Game:
    """A game by name, or from lists.

    Only `nyt` looks at the last three, and at past answers only when the date is known.
    Unless they are given, `past_answers` is as the settings say and `history` is the stored one.
    """
    if name is not None and name not in GAMES:
        raise InputError(
            "unknown_game", f"There is no game {quoted(name)}. Choose {listing(GAMES, 'or')}."
        )
    if length is not None and not MIN_TILES <= length <= MAX_TILES:
        raise InputError(
            "bad_row", f"Words must have {MIN_TILES} to {MAX_TILES} letters, not {length}."
        )
    language = language_named(lang) if lang else None
    if words is None:
        game = _embedded_game(name, length, language)
    else:
        from hintsmith.sources.listgames import list_game  # most hints need no list of their own

        game = list_game(words, name, length, language)
    return daily_game(game, date, past_answers, history) if game.name == "nyt" else game


def _embedded_game(name: str | None, length: int | None, language: Language | None) -> Game:
    if name == "pokemon":
        return _pokemon_game()
    if language is not None and language.code not in ("en", "und"):
        raise InputError(
            "no_words",
            f"Only English lists are built in. For {language.name}, give a word file.",
        )
    if name in ("classic", "dictionary"):
        return _classic_game(name)
    if name == "english" or length not in (None, 5):
        return _english_game(length or 5)
    return _nyt_lists()


@lru_cache(maxsize=1)
def _nyt_lists() -> Game:
    """With no odds yet: those depend on the day."""
    english = english_list(5)
    listed = english.flagged("nyt_listed")
    lexicon = Lexicon(english.words.tolist(), 5)
    return Game("nyt", lexicon, ENGLISH, listed, listed.astype(np.int64), english.usage)


@lru_cache(maxsize=4)
def _english_game(length: int) -> Game:
    if length == 5:
        game = _nyt_lists()
        return replace(game, name="english", weights=english_weights(game.listed, game.usage))
    english = english_list(length)
    lexicon, listed = Lexicon(english.words.tolist(), length), english.usage.familiar
    weights = english_weights(listed, english.usage)
    return Game("english", lexicon, ENGLISH, listed, weights, english.usage)


@lru_cache(maxsize=2)
def _classic_game(name: str) -> Game:
    english = english_list(5)
    accepted = english.flagged("classic_accepted")
    lexicon = Lexicon(english.words[accepted].tolist(), 5)
    listed = english.flagged("classic_answers")[accepted] if name == "classic" else lexicon.full
    return Game(name, lexicon, ENGLISH, listed, listed.astype(np.int64), english.usage.of(accepted))


@lru_cache(maxsize=1)
def _pokemon_game() -> Game:
    accepted, answers = pokemon_names()
    lexicon = Lexicon(accepted, 5)
    listed = lexicon.mask(answers)
    usage = Usage.unknown(len(lexicon))
    return Game("pokemon", lexicon, KATAKANA, listed, listed.astype(np.int64), usage, POKEMON_TURNS)
