"""Games made from a page's or a user's word lists."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import lru_cache

import numpy as np

from hintsmith.errors import InputError, quoted
from hintsmith.game.arrays import Mask, Weights
from hintsmith.game.game import Game
from hintsmith.game.lexicon import Lexicon
from hintsmith.game.odds import english_weights, whole_weights
from hintsmith.game.usage import Usage
from hintsmith.game.wordlist import WordList
from hintsmith.limits import MAX_TILES, MIN_GUESS_TILES, MIN_TILES
from hintsmith.rules.language import KATAKANA, Language, guess_language
from hintsmith.rules.tiles import is_letters, one_character_a_tile, split_tiles
from hintsmith.rules.wording import counted
from hintsmith.sources.embedded import english_list

POKEMON_TURNS = 10
_COMMON_SIZE = 35


@lru_cache(maxsize=4)
def list_game(
    words: WordList, name: str | None, length: int | None, language: Language | None
) -> Game:
    """The game of these lists, under the rules of the named game if there is one."""
    pokemon = name == "pokemon" or (name is None and language is None and _is_pokemon(words))
    language = language or (KATAKANA if pokemon else guess_language("".join(words.accepted)))
    accepted, listed = _normalised(words.accepted, language), _normalised(words.listed, language)
    tiles = _tile_counts(list(dict.fromkeys(accepted + listed)))
    length = 5 if pokemon else length or _usual_length([tiles[w] for w in listed or accepted])
    shortest = MIN_GUESS_TILES if pokemon else length
    lexicon = Lexicon((w for w, count in tiles.items() if shortest <= count <= length), length)
    answers = lexicon.mask(listed) & lexicon.full
    if not lexicon.full.any() or (listed and not answers.any() and not words.from_page):
        which = "answer list" if lexicon.full.any() else "word list"
        raise InputError("no_words", f"The {which} has no words of {length} letters.")

    english = language.code in ("en", "und") and _is_english(lexicon)
    usage = english_list(length).usage_of(lexicon.words) if english else Usage.unknown(len(lexicon))
    # A page that does not show its answers still draws them from the familiar words.
    open_ended = english and (name == "nyt" or (words.from_page and not answers.any()))
    if not answers.any():
        answers = _presumed_answers(lexicon, usage, name) if open_ended else lexicon.full
    if words.frequencies:
        weights = _frequency_weights(words.frequencies, lexicon, answers, language)
    else:
        weights = english_weights(answers, usage) if open_ended else answers.astype(np.int64)
    notes = words.notes + _set_aside(tiles, lexicon)
    turns = POKEMON_TURNS if pokemon else 6
    name = "nyt" if name == "nyt" and open_ended and not words.frequencies else "custom"
    return Game(name, lexicon, language, answers, weights, usage, turns, notes=notes)


def _is_pokemon(words: WordList) -> bool:
    """Katakana lists with answers of five, which only that game has."""
    return (
        not words.from_page
        and {len(word) for word in words.listed} == {5}
        and all("ァ" <= letter <= "ー" for word in words.listed for letter in word)
    )


def _normalised(words: Sequence[str], language: Language) -> list[str]:
    if not words:
        return []
    # One call on the joined text is many times faster than one a word.
    normal = language.normalise("\n".join(words)).split("\n")
    return normal if len(normal) == len(words) else [language.normalise(w) for w in words]


def _tile_counts(words: list[str]) -> dict[str, int]:
    """Each word's number of tiles; 0 for what is not a word."""
    simple = one_character_a_tile("".join(words))
    return {w: len(w if simple else split_tiles(w)) if is_letters(w) else 0 for w in words}


def _usual_length(lengths: list[int]) -> int:
    """Five, unless the list has few such words; then its commonest length."""
    counts = Counter(length for length in lengths if MIN_TILES <= length <= MAX_TILES)
    if not counts:
        raise InputError(
            "no_words", f"The word list has no words of {MIN_TILES} to {MAX_TILES} letters."
        )
    commonest, most = counts.most_common(1)[0]
    return 5 if counts[5] * 10 >= most else commonest


def _is_english(lexicon: Lexicon) -> bool:
    """Mostly words that we know, or most of the common ones among many more."""
    english = english_list(lexicon.length)
    known, at = english.look_up(lexicon.words)
    common = english.usage.size <= _COMMON_SIZE
    return bool(known.mean() >= 0.6 or common[at[known]].sum() >= 0.5 * common.sum())


def _presumed_answers(lexicon: Lexicon, usage: Usage, name: str | None) -> Mask:
    answers = usage.familiar
    if name == "nyt" and lexicon.length == 5:
        english = english_list(5)
        known, at = english.look_up(lexicon.words)
        answers = known & english.flagged("nyt_listed")[at]
    return answers if answers.any() else lexicon.full


def _frequency_weights(
    frequencies: Mapping[str, float], lexicon: Lexicon, answers: Mask, language: Language
) -> Weights:
    """An answer with no frequency stays possible, at half the least one given."""
    odds = np.zeros(len(lexicon))
    scale = max(frequencies.values()) or 1  # so that huge counts cannot overflow the sum
    words = _normalised(list(frequencies), language)
    for word, frequency in zip(words, frequencies.values(), strict=True):
        if (index := lexicon.find(word)) is not None:
            odds[index] += frequency / scale
    least = odds[odds > 0].min(initial=1)
    return whole_weights(np.where(answers, np.maximum(odds, least / 2), 0))


def _set_aside(tiles: Mapping[str, int], lexicon: Lexicon) -> tuple[str, ...]:
    if len(tiles) == len(lexicon):
        return ()
    kept = set(lexicon.words)
    left = [word for word in tiles if word not in kept]
    kinds = {
        f"for not having {lexicon.length} letters": [word for word in left if tiles[word]],
        "for holding more than letters": [word for word in left if not tiles[word]],
    }
    return tuple(
        f"Set aside {counted(len(words), 'word')}, such as {quoted(words[0])}, {why}."
        for why, words in kinds.items()
        if words
    )
