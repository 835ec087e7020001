"""A game's lists: the embedded ones, or someone's own."""

from dataclasses import replace
from functools import lru_cache

import numpy as np

from hintsmith.errors import InputError
from hintsmith.game.game import Game
from hintsmith.game.lexicon import Lexicon
from hintsmith.game.odds import english_weights
from hintsmith.game.usage import Usage
from hintsmith.game.variants import (
    CLASSIC,
    DICTIONARY,
    NYT,
    PLAIN_ENGLISH,
    POKEMON,
    Variant,
    variant_named,
)
from hintsmith.game.wordlist import WordList
from hintsmith.limits import MAX_TILES, MIN_TILES
from hintsmith.rules.language import ENGLISH, KATAKANA, language_named
from hintsmith.sources.embedded import embedded_openers, english_list, pokemon_names


def load_game(
    name: str | None = None,
    *,
    words: WordList | None = None,
    length: int | None = None,
    lang: str | None = None,
) -> Game:
    """A game by name, or from lists. A daily one gets its odds from `daily.on_day`."""
    variant = variant_named(name)
    if length is not None and not MIN_TILES <= length <= MAX_TILES:
        raise InputError(
            "bad_row", f"Words must have {MIN_TILES} to {MAX_TILES} letters, not {length}."
        )
    language = language_named(lang) if lang else None
    if words is not None:
        from hintsmith.sources.listgames import list_game  # most hints need no list of their own

        return list_game(words, variant, length, language)
    if variant is POKEMON:
        return _pokemon_game()
    language = variant.language or language
    if language is not None and language.built_in:
        if variant in (NYT, CLASSIC, DICTIONARY):
            why = f"The game {variant.name} is in English. For {language.name}, name no game."
            raise InputError("no_words", why)
        from hintsmith.sources.languages import language_game

        return language_game(language, length or 5)
    if language is not None and language.code not in ("en", "und"):
        raise InputError(
            "no_words",
            "Only English, French, German, Portuguese and Spanish lists are built in. "
            f"For {language.name}, give a word file.",
        )
    if variant in (CLASSIC, DICTIONARY):
        return _classic_game(variant)
    if variant is PLAIN_ENGLISH or length not in (None, 5):
        return _english_game(length or 5)
    return _nyt_lists()


@lru_cache(maxsize=1)
def _nyt_lists() -> Game:
    """The NYT's game with no odds yet, since those depend on the day."""
    english = english_list(5)
    listed = english.flagged("nyt_listed")
    lexicon = Lexicon(english.words.tolist(), 5)
    weights = listed.astype(np.int64)
    return Game(NYT, lexicon, ENGLISH, listed, weights, english.usage, openers=embedded_openers)


@lru_cache(maxsize=4)
def _english_game(length: int) -> Game:
    if length == 5:
        game = _nyt_lists()
        return replace(
            game, variant=PLAIN_ENGLISH, weights=english_weights(game.listed, game.usage)
        )
    english = english_list(length)
    lexicon, listed = Lexicon(english.words.tolist(), length), english.usage.familiar
    weights = english_weights(listed, english.usage)
    return Game(PLAIN_ENGLISH, lexicon, ENGLISH, listed, weights, english.usage)


@lru_cache(maxsize=2)
def _classic_game(variant: Variant) -> Game:
    english = english_list(5)
    accepted = english.flagged("classic_accepted")
    lexicon = Lexicon(english.words[accepted].tolist(), 5)
    listed = english.flagged("classic_answers")[accepted] if variant is CLASSIC else lexicon.full
    weights, usage = listed.astype(np.int64), english.usage.of(accepted)
    return Game(variant, lexicon, ENGLISH, listed, weights, usage, openers=embedded_openers)


@lru_cache(maxsize=1)
def _pokemon_game() -> Game:
    accepted, answers = pokemon_names()
    lexicon = Lexicon(accepted, 5)
    listed = lexicon.mask(answers)
    usage = Usage.unknown(len(lexicon))
    return Game(POKEMON, lexicon, KATAKANA, listed, listed.astype(np.int64), usage)
