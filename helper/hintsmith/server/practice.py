"""The practice page's side of the protocol: the helper is its referee."""

from hintsmith.game.position import Position
from hintsmith.game.practice import answer_for, play_guesses


def practice_reply(start: Position, seed: str, guesses: list[str]) -> dict[str, object]:
    """The board after these guesses. The answer is told only when the game is over."""
    game = start.game
    answer = answer_for(game, seed)
    board = play_guesses(start, answer, guesses).board
    return {
        "rows": board.rows,
        "length": board.length,
        "turns": board.turns,
        "won": board.won,
        "answer": answer if board.over else None,
        "alphabet": game.lexicon.alphabet[1:],
        "short_guesses": game.short_guesses,
        "lang": game.language.code,
        "notes": game.notes,
    }
