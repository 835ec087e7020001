"""The text to copy: the game's usual grid, and our line under it. Neither holds a word."""

from collections.abc import Collection, Sequence

from hintsmith.game.game import Game
from hintsmith.game.match import Match
from hintsmith.rules.board import Board
from hintsmith.rules.patterns import GREEN, GREY, YELLOW
from hintsmith.rules.wording import counted

_SQUARES = str.maketrans({GREEN: "🟩", YELLOW: "🟨", GREY: "⬛"})


def share_line(
    end: Board | Match,
    hints: Collection[int] | None,
    score: int | None = None,
    luck: str | None = None,
) -> str:
    """'Hintsmith 4/6 · no hint used · score 87 · lucky'. What is not known is not claimed."""
    parts = [f"Hintsmith {_result(end)}"]
    if hints is not None:
        parts.append(f"a hint on {counted(len(set(hints)), 'row')}" if hints else "no hint used")
    if score is not None:
        parts.append(f"score {score}")
    if luck is not None:
        parts.append("average luck" if luck == "average" else luck)
    return " · ".join(parts)


def grid_text(game: Game, boards: Sequence[Board], number: int | None, line: str) -> str:
    """Each board's squares, and our line. The daily game also has its heading."""
    blocks = ["\n".join(row.pattern.translate(_SQUARES) for row in each.rows) for each in boards]
    if game.variant.daily and len(boards) == 1:
        title = "Wordle" if number is None else f"Wordle {number:,}"
        blocks.insert(0, f"{title} {_result(boards[0])}")
    return "\n\n".join([*filter(None, blocks), line])


def _result(end: Board | Match) -> str:
    """'4/6', with X for a lost game, ? for an unfinished one, and * for hard mode."""
    unsolved = "X" if end.over else "?"
    return f"{len(end.rows) if end.won else unsolved}/{end.turns}{'*' if end.hard else ''}"
