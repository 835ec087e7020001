"""Following one's own opening, in place of First, Second, Best or a strategy."""

from collections.abc import Sequence

from hintsmith.errors import InputError
from hintsmith.game.game import Game
from hintsmith.game.position import Position, require_length
from hintsmith.game.spoilers import answer_is_plain
from hintsmith.rules.notation import parse_word
from hintsmith.strategies.strategy import Choice, Draw, Rule

REASON = "From your own opening."


def opening_word(position: Position, opening: Sequence[str], kind: str = "best") -> int | None:
    """The next unplayed word, while it is legal. Second leaves the first one to First.

    Best and the strategies stop when the opening's rows are up, or no turn can be spared.
    """
    board = position.board
    played = {row.guess for row in board.rows}
    unplayed = [word for word in opening[kind == "second" :] if word not in played]
    if not unplayed or (kind == "best" and board.rows and not _worth_a_turn(position, opening)):
        return None
    word = position.lexicon.find(unplayed[0])
    return word if word is not None and position.legal[word] else None


def _worth_a_turn(position: Position, opening: Sequence[str]) -> bool:
    board = position.board
    return len(board.rows) < len(opening) and board.turns_left > 1 and not answer_is_plain(position)


def open_with(opening: Sequence[str], rule: Rule, position: Position) -> Choice | Draw:
    """The opening, and then the rule."""
    if len(position.board.rows) < len(opening):
        word = opening_word(position, accepted_words(position.game, opening))
        if word is not None:
            return Choice(position.lexicon.words[word], REASON)
    return rule(position)


def accepted_words(game: Game, words: Sequence[str]) -> list[str]:
    """The words in their normal spelling; an error unless the game accepts them all."""
    normal = [parse_word(word, game.language) for word in words]
    for word in normal:
        if word not in game.lexicon:
            require_length(game, word)
            raise InputError("bad_word", f"The game does not accept {game.language.upper(word)}.")
    return normal
