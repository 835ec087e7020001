"""Openers worked out ahead by tools/build_openers.py, for the lists that ship."""

import hashlib

import numpy as np

from hintsmith.game.arrays import Words
from hintsmith.game.position import Position
from hintsmith.search.opener_data import OPENERS


def opener_key(position: Position) -> str:
    """Names the lists, the mode and the turns. Not the odds, so that it outlasts the history."""
    game, board = position.game, position.board
    digest = hashlib.sha256("\n".join(game.lexicon.alphabet).encode())
    digest.update(game.lexicon.columns.astype("<u4").tobytes())
    digest.update(game.listed.tobytes() + (game.weights > 0).tobytes())
    odds = "equal" if position.weights.min() == position.weights.max() else "unequal"
    return f"{digest.hexdigest()[:16]} {odds} {'hard' if board.hard else 'normal'} {board.turns}"


def shipped_openers(position: Position) -> Words | None:
    """The best openers, best first, if this is the start of a game that has them."""
    if position.board.rows:
        return None
    found = map(position.lexicon.find, OPENERS.get(opener_key(position), ()))
    words = [word for word in found if word is not None and position.legal[word]]
    return np.array(words) if words else None
