"""The text to copy: the game's usual grid, and our line under it. Neither holds a word."""

from collections.abc import Collection

from hintsmith.game.game import Game
from hintsmith.rules.board import Board
from hintsmith.rules.patterns import GREEN, GREY, YELLOW
from hintsmith.rules.wording import counted

_SQUARES = str.maketrans({GREEN: "🟩", YELLOW: "🟨", GREY: "⬛"})


def share_line(
    board: Board, hints: Collection[int] | None, score: int | None = None, luck: str | None = None
) -> str:
    """'Hintsmith 4/6 · no hint used · score 87 · lucky'. What is not known is not claimed."""
    parts = [f"Hintsmith {_result(board)}"]
    if hints is not None:
        parts.append(f"a hint on {counted(len(set(hints)), 'row')}" if hints else "no hint used")
    if score is not None and luck is not None:
        parts += [f"score {score}", "average luck" if luck == "average" else luck]
    return " · ".join(parts)


def grid_text(game: Game, board: Board, number: int | None, line: str) -> str:
    """Only the daily game has a heading, with the puzzle's number if that is known."""
    squares = "\n".join(row.pattern.translate(_SQUARES) for row in board.rows)
    heading = f"Wordle {'' if number is None else f'{number:,} '}{_result(board)}"
    return "\n\n".join([heading, squares, line] if game.variant.daily else [squares, line])


def _result(board: Board) -> str:
    guesses = len(board.rows) if board.won else "X" if board.over else "?"
    return f"{guesses}/{board.turns}{'*' if board.hard else ''}"
