"""What there is to say of one word: its meaning, its past, and how Best would find it."""

import datetime
from collections.abc import Callable
from dataclasses import dataclass, replace

from hintsmith.coach.riddle import Meaning
from hintsmith.errors import InputError
from hintsmith.game.game import Game
from hintsmith.game.near import not_accepted, unknown_words
from hintsmith.game.position import Position, require_length
from hintsmith.hints.hint import Remaining
from hintsmith.rules.notation import parse_word

Meanings = Callable[[str], Meaning | None]  # of an English word


@dataclass(frozen=True)
class BestRow:
    """A row of Best's own game."""

    guess: str
    pattern: str
    after: Remaining


@dataclass(frozen=True)
class WordFacts:
    word: str
    meaning: str | None
    everyday: bool
    used_before: bool | None  # None in a game without a past, or on an unknown date
    used_on: tuple[str, ...]  # the dates that are known; the embedded answers have none
    unknown_days: int | None  # earlier days whose answer is not known, and might be this word
    best_game: tuple[BestRow, ...] = ()


def word_facts(game: Game, text: str, meanings: Meanings) -> WordFacts:
    """A word's meaning and past: all its facts but Best's game, which takes a search."""
    text = parse_word(text, game.language)
    require_length(game, text)
    if (word := game.lexicon.find(text)) is None:
        raise InputError("bad_word", not_accepted(game, *unknown_words(game, [text])).message)
    meaning = meanings(text) if game.english else None
    facts = WordFacts(
        text, meaning.text if meaning else None, bool(game.everyday[word]), None, (), None
    )
    if (past := game.past) is None:
        return facts
    days = map(datetime.date.fromordinal, past.days[past.answers == word].tolist())
    used = bool(past.used[word])
    return replace(
        facts, used_before=used, used_on=tuple(map(str, days)), unknown_days=past.unseen_days
    )


def best_game(position: Position, answer: str) -> tuple[BestRow, ...]:
    """The rows that Best plays from here. A word too short to be the answer has none."""
    from hintsmith.search.choice import best_word  # a meaning alone needs no search

    rows = []
    while answer_fits(position, answer) and not position.board.over:
        position = position.play(position.lexicon.words[best_word(position)], answer)
        rows.append(BestRow(*position.board.rows[-1], Remaining.of(position)))
    return tuple(rows)


def answer_fits(position: Position, answer: str) -> bool:
    """Whether the word is accepted, of full length, and fits every row."""
    word = position.lexicon.find(answer)
    return word is not None and word in position.fitting
