"""Games made from a page's or a user's word lists."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple
from weakref import WeakKeyDictionary

import numpy as np

from hintsmith.errors import InputError, quoted
from hintsmith.game.arrays import Mask, Weights
from hintsmith.game.game import Game
from hintsmith.game.lexicon import Lexicon
from hintsmith.game.odds import english_weights, whole_weights
from hintsmith.game.usage import Usage
from hintsmith.game.variants import CUSTOM, POKEMON, Variant
from hintsmith.game.wordlist import WordList
from hintsmith.limits import MAX_TILES, MAX_WORDS, MIN_GUESS_TILES, MIN_TILES
from hintsmith.rules.language import (
    BUILT_IN_LENGTHS,
    UNFOLDED,
    Language,
    guess_language,
    likely_language,
)
from hintsmith.rules.tiles import is_letters, one_character_a_tile, split_tiles
from hintsmith.rules.wording import counted
from hintsmith.sources.embedded import embedded_openers, english_list
from hintsmith.sources.languages import with_our_usage

_COMMON_SIZE = 35
# Short words overlap most: Dutch has 56% of the common English words of three letters.
_MOSTLY, _NEARLY_ALL = 0.6, 0.8
_GAMES_A_LIST = 4  # one list can give games of several lengths or languages

# A game is kept for as long as someone holds its list.
_games: WeakKeyDictionary[WordList, dict[object, Game]] = WeakKeyDictionary()


class _English(NamedTuple):
    """What the embedded lists know of a lexicon that is English."""

    usage: Usage
    nyt_listed: Mask


def list_game(
    words: WordList, variant: Variant, length: int | None, language: Language | None
) -> Game:
    """The game of these lists, under the rules of the named game if there is one."""
    games, rules = _games.setdefault(words, {}), (variant.name, length, language)
    if (game := games.get(rules)) is None:
        if len(games) >= _GAMES_A_LIST:
            games.clear()
        game = games[rules] = _make_game(words, variant, length, language)
    return game


def _make_game(
    words: WordList, variant: Variant, length: int | None, language: Language | None
) -> Game:
    if variant is CUSTOM and language is None and _is_pokemon(words):
        variant = POKEMON
    likely = None if language or words.from_page else likely_language(words.accepted)
    language = language or variant.language or guess_language("".join(words.accepted))
    accepted, listed = _normalised(words.accepted, language), _normalised(words.listed, language)
    tiles = _tile_counts(accepted + listed)
    lengths = (tiles[word] for word in listed) if listed else tiles.values()
    length = variant.length or length or _usual_length(lengths)
    shortest = MIN_GUESS_TILES if variant.short_guesses else length
    fitting = [word for word, count in tiles.items() if shortest <= count <= length]
    if len(fitting) > MAX_WORDS:
        many = f"{len(fitting):,} words of {length} letters"
        raise InputError("too_large", f"The list has {many}; the limit is {MAX_WORDS:,}.")
    lexicon = Lexicon(fitting, length)
    answers = _among(lexicon, listed) & lexicon.full
    if not lexicon.full.any() or (listed and not answers.any() and not words.from_page):
        which = "answer list" if lexicon.full.any() else "word list"
        raise InputError("no_words", f"The {which} has no words of {length} letters.")

    # A page in another language may still have a game in English.
    english = _as_english(lexicon) if language.code in ("en", "und") or variant.partial else None
    usage = english.usage if english else Usage.unknown(len(lexicon))
    notes = words.notes + _set_aside(tiles, lexicon)
    if likely and not variant.language:
        notes += (f"Accents count here. If your game ignores them, give the language, {likely}.",)
    if english and language.built_in:
        language = UNFOLDED
    elif variant.partial and length in BUILT_IN_LENGTHS and not words.frequencies:
        return replace(with_our_usage(lexicon, answers, language), notes=notes)
    daily = english is not None and variant.daily and length == 5 and not words.frequencies
    # A page that does not show its answers still draws them from the familiar words.
    open_ended = english is not None and (variant.daily or (words.from_page and not answers.any()))
    if english and daily and not answers.any():
        answers = english.nyt_listed
    if open_ended and not answers.any():
        answers = usage.familiar
    if not answers.any():
        answers = lexicon.full
    if words.frequencies:
        weights = _frequency_weights(words.frequencies, lexicon, answers, language)
    else:
        weights = english_weights(answers, usage) if open_ended else answers.astype(np.int64)
    if not daily:
        variant = variant._replace(name=CUSTOM.name, daily=False, partial=False)
    if language.built_in:
        language = language.spelling(_spellings(words, language))
    return Game(
        variant, lexicon, language, answers, weights, usage, notes=notes, openers=embedded_openers
    )


def _spellings(words: WordList, language: Language) -> dict[str, str]:
    """The list's own spelling of each typed word. Of several, the one without accents."""
    spelt = sorted(map(language.spell, (*words.accepted, *words.listed)), reverse=True)
    return dict(zip(_normalised(spelt, language), spelt, strict=True))


def _is_pokemon(words: WordList) -> bool:
    """Whether the lists are katakana with answers of five, which only that game has."""
    return (
        not words.from_page
        and {len(word) for word in words.listed} == {5}
        and all("ァ" <= letter <= "ー" for word in words.listed for letter in word)
    )


def _normalised(words: Sequence[str], language: Language) -> list[str]:
    if not words:
        return []
    # One call on the joined text is many times faster than one a word.
    text = "\n".join(words)
    if (normalised := language.normalise(text)) == text:
        return list(words)  # and so no second copy of every word
    normal = normalised.split("\n")
    return normal if len(normal) == len(words) else [language.normalise(w) for w in words]


def _tile_counts(words: list[str]) -> dict[str, int]:
    """Each word's number of tiles; 0 for what is not a word."""
    text = "".join(words)
    characters = "" if text.isascii() else "".join(set(text))
    if one_character_a_tile(characters):
        if text.isalpha():
            return dict(zip(words, map(len, words), strict=True))
        return {w: len(w) if w.isalpha() else 0 for w in words}
    # Each character is judged once, and not once in every word.
    others = {c for c in characters if not is_letters("a" + c)}
    return {
        w: len(split_tiles(w)) if w[:1].isalpha() and others.isdisjoint(w) else 0
        for w in dict.fromkeys(words)
    }


def _among(lexicon: Lexicon, words: list[str]) -> Mask:
    """Which of the lexicon's words are among these; quicker than `Lexicon.mask` for a long list."""
    if not words:
        return np.zeros(len(lexicon), bool)
    among = set(words)
    return np.array([word in among for word in lexicon.words], bool)


def _usual_length(lengths: Iterable[int]) -> int:
    """The game's length: five, unless the list has few such words; then its commonest."""
    counts = Counter({n: c for n, c in Counter(lengths).items() if MIN_TILES <= n <= MAX_TILES})
    if not counts:
        raise InputError(
            "no_words", f"The word list has no words of {MIN_TILES} to {MAX_TILES} letters."
        )
    commonest, most = counts.most_common(1)[0]
    return 5 if counts[5] * 10 >= most else commonest


def _as_english(lexicon: Lexicon) -> _English | None:
    """What we know of a list that is mostly English or has nearly all common words; else None."""
    english = english_list(lexicon.length)
    common = english.words[english.usage.size <= _COMMON_SIZE].tolist()
    has_common = lexicon.mask(common).sum() >= _NEARLY_ALL * len(common)
    if not has_common and len(english.words) < _MOSTLY * len(lexicon):  # spares a long look-up
        return None
    known, at = english.look_up(lexicon.words)
    if not has_common and known.mean() < _MOSTLY:
        return None
    listed = english.flagged("nyt_listed")[at] if lexicon.length == 5 else False
    return _English(english.usage.lent(known, at), known & listed)


def _frequency_weights(
    frequencies: Mapping[str, float], lexicon: Lexicon, answers: Mask, language: Language
) -> Weights:
    """The odds that frequencies give. An answer with none gets half the least one given."""
    scale = max(frequencies.values()) or 1  # so that huge counts cannot overflow the sum
    totals = dict.fromkeys(lexicon.words, 0.0)
    words = _normalised(list(frequencies), language)
    for word, frequency in zip(words, frequencies.values(), strict=True):
        if word in totals:
            totals[word] += frequency / scale
    odds = np.array(list(totals.values()))
    least = max(odds[odds > 0].min(initial=1) / 2, np.finfo(float).tiny)
    return whole_weights(np.maximum(odds, least) * answers, answers)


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
