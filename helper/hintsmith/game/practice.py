"""The referee of the practice game. It keeps no state: each request names the answer anew."""

import hashlib
from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from functools import lru_cache

import numpy as np

from hintsmith.errors import InputError
from hintsmith.game.archive import History
from hintsmith.game.game import Game
from hintsmith.game.position import Position
from hintsmith.rules.notation import parse_word
from hintsmith.rules.tiles import split_tiles


@lru_cache(maxsize=4)
def listed_only(game: Game) -> Game:
    """The same game for a player who knows that the answer is a listed word."""
    return replace(game, weights=game.weights * game.listed)


def answer_for(game: Game, seed: str) -> str:
    """A listed word, drawn by its odds."""
    return answers_for(game, seed, 1)[0]


def answers_for(game: Game, seed: str, boards: int) -> list[str]:
    """A different listed word for each board."""
    weights, answers = listed_only(game).weights.copy(), []
    if np.count_nonzero(weights) < boards:
        raise InputError("no_words", f"{boards} boards need a list with that many answers.")
    digest = seed.encode()
    for _ in range(boards):
        running, digest = np.cumsum(weights), hashlib.sha256(digest).digest()
        word = np.searchsorted(running, int.from_bytes(digest) % int(running[-1]), side="right")
        weights[word] = 0
        answers.append(game.lexicon.words[word])
    return answers


def chosen_answer(game: Game, word: str) -> str:
    """A word of someone's choosing, if it is one that could be guessed."""
    answer = _accepted(game, word)
    if len(split_tiles(answer)) != game.length:
        raise InputError("bad_word", f"An answer has {game.length} letters.")
    return answer


def past_answer(game: Game, day: date, today: date, history: History) -> str:
    """The NYT's answer on an earlier day."""
    if not game.variant.daily:
        raise InputError("bad_date", "Only the NYT's game of five letters has dates.")
    if day >= today:
        raise InputError("bad_date", "Only a day before today can be practised.")
    if day not in history.answers:
        raise InputError("unknown_day", f"The answer of {day} is not among your past answers.")
    return chosen_answer(game, history.answers[day])


def _accepted(game: Game, text: str) -> str:
    word = parse_word(text, game.language)
    if word not in game.lexicon:
        raise InputError("not_accepted", f"{game.language.upper(word)} is not in the word list.")
    return word


def next_guess(game: Game, guess: str, over: bool) -> str:
    """The guess as the list spells it, if the game takes it."""
    if over:
        raise InputError("game_over", "The game is over.")
    return _accepted(game, guess)


def play_guesses(position: Position, answer: str, guesses: Sequence[str]) -> Position:
    """The position after these guesses. One that the game would refuse raises InputError."""
    for guess in guesses:
        word = next_guess(position.game, guess, position.board.over)
        if position.board.hard and not position.legal[position.lexicon.find(word)]:
            raise InputError("hard_mode", "In hard mode, greens stay and yellows are reused.")
        position = position.play(word, answer)
    return position
