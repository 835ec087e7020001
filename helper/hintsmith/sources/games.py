"""The games that can be asked for by name."""

import datetime
from dataclasses import replace
from functools import lru_cache

import numpy as np

from hintsmith.errors import InputError, quoted
from hintsmith.game.game import Game
from hintsmith.game.lexicon import Lexicon
from hintsmith.game.odds import english_weights
from hintsmith.game.usage import Usage
from hintsmith.game.wordlist import WordList
from hintsmith.limits import MAX_TILES, MIN_TILES
from hintsmith.rules.language import ENGLISH, KATAKANA, language_named
from hintsmith.rules.wording import listing
from hintsmith.sources.embedded import english_list, pokemon_names
from hintsmith.sources.listgames import POKEMON_TURNS, list_game

GAMES = ("nyt", "classic", "dictionary", "english", "pokemon")


def load_game(
    name: str | None = None,
    *,
    words: WordList | None = None,
    length: int | None = None,
    lang: str | None = None,
    date: datetime.date | None = None,
    past_answers: bool = True,
) -> Game:
    """A game by name, or from lists. Past answers count only when the date is known."""
    if name is not None and name not in GAMES:
        raise InputError(
            "unknown_game", f"There is no game {quoted(name)}. Choose {listing(GAMES, 'or')}."
        )
    if length is not None and not MIN_TILES <= length <= MAX_TILES:
        raise InputError(
            "bad_row", f"Words must have {MIN_TILES} to {MAX_TILES} letters, not {length}."
        )
    language = language_named(lang) if lang else None
    if words is not None:
        return list_game(words, name, length, language)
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
    return _nyt_game()


@lru_cache(maxsize=3)
def _english_game(length: int) -> Game:
    english = english_list(length)
    listed = english.flagged("nyt_listed") if length == 5 else english.usage.familiar
    lexicon = Lexicon(english.words.tolist(), length)
    weights = english_weights(listed, english.usage)
    return Game("english", lexicon, ENGLISH, listed, weights, english.usage)


@lru_cache(maxsize=1)
def _nyt_game() -> Game:
    return replace(_english_game(5), name="nyt")


@lru_cache(maxsize=2)
def _classic_game(name: str) -> Game:
    english = english_list(5)
    accepted = english.flagged("classic_accepted")
    lexicon = Lexicon(english.words[accepted].tolist(), 5)
    listed = english.flagged("classic_answers")[accepted] if name == "classic" else lexicon.full
    usage = Usage(english.usage.size[accepted], english.usage.inflection[accepted])
    return Game(name, lexicon, ENGLISH, listed, listed.astype(np.int64), usage)


@lru_cache(maxsize=1)
def _pokemon_game() -> Game:
    accepted, answers = pokemon_names()
    lexicon = Lexicon(accepted, 5)
    listed = lexicon.mask(answers)
    usage = Usage.unknown(len(lexicon))
    return Game("pokemon", lexicon, KATAKANA, listed, listed.astype(np.int64), usage, POKEMON_TURNS)
