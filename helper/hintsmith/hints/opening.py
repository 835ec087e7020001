"""A player's own opening, in place of First, Second and Best for as long as it lasts."""

from collections.abc import Sequence

from hintsmith.game.position import Position
from hintsmith.hints.hint import answer_is_plain

REASON = "From your own opening."


def opening_word(position: Position, opening: Sequence[str], kind: str) -> int | None:
    """The word that the opening gives this kind of hint here, if any.

    Words that the game does not accept are passed over: one opening serves a player on every site.
    """
    board, lexicon = position.board, position.lexicon
    words = [word for word in map(position.game.language.normalise, opening) if word in lexicon]
    played = {row.guess for row in board.rows}
    unplayed = [word for word in words if word not in played]
    if kind == "first":
        offered = words
    elif kind == "second":
        offered = [word for word in unplayed if word != words[0]]
    else:
        worth_a_turn = not board.rows or (board.turns_left > 1 and not answer_is_plain(position))
        offered = unplayed if worth_a_turn and len(board.rows) < len(words) else []
    word = lexicon.find(offered[0]) if offered else None
    return word if word is not None and position.legal[word] else None
