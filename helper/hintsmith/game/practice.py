"""The referee of the practice game. It keeps no state: the seed picks the answer each time."""

import hashlib
from collections.abc import Sequence

import numpy as np

from hintsmith.errors import InputError
from hintsmith.game.game import Game
from hintsmith.game.position import Position
from hintsmith.rules.notation import parse_word


def answer_for(game: Game, seed: str) -> str:
    """A listed word, drawn by its odds."""
    running = np.cumsum(game.weights * game.listed)
    draw = int.from_bytes(hashlib.sha256(seed.encode()).digest()) % int(running[-1])
    return game.lexicon.words[int(np.searchsorted(running, draw, side="right"))]


def play_guesses(position: Position, answer: str, guesses: Sequence[str]) -> Position:
    """The position after these guesses. One that the game would refuse raises InputError."""
    game = position.game
    for guess in guesses:
        word = parse_word(guess, game.language)
        if position.board.over:
            raise InputError("game_over", "The game is over.")
        if word not in game.lexicon:
            raise InputError(
                "not_accepted", f"{game.language.upper(word)} is not in the word list."
            )
        if position.board.hard and not position.legal[position.lexicon.find(word)]:
            raise InputError("hard_mode", "In hard mode, greens stay and yellows are reused.")
        position = position.play(word, answer)
    return position
