"""The review of a game: skill and luck for each row. docs/coach.md has the formulas."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, replace

import numpy as np

from hintsmith.coach.lesson import Move, lesson
from hintsmith.errors import InputError, NoFitError
from hintsmith.game.position import Position
from hintsmith.hints.best import shown
from hintsmith.hints.hint import Remaining
from hintsmith.rules.board import Board, Row
from hintsmith.rules.contradictions import check_rows
from hintsmith.rules.patterns import GREEN
from hintsmith.rules.wording import counted
from hintsmith.search.judge import Judgement, judge
from hintsmith.search.problem import Outlook


@dataclass(frozen=True)
class ReviewedRow:
    """The figures are None for a guess that is not in the word list."""

    guess: str
    pattern: str
    before: Remaining
    after: Remaining
    hinted: bool
    best: str | None = None
    skill: float | None = None  # expected guesses given away against Best
    luck: float | None = None  # a percentile
    win_chance: float | None = None  # with best play after the guess
    best_win_chance: float | None = None


@dataclass(frozen=True)
class Review:
    won: bool
    rows: tuple[ReviewedRow, ...]
    lesson: str
    share: str  # holds no words


def review_game(
    end: Position, hints: Collection[int] | None = None, stop: Callable[[], bool] | None = None
) -> Review:
    """`hints` numbers the rows that had one, from 1; None if that is not known."""
    _require_reviewable(end, hints or ())
    position = Position(end.game, replace(end.board, rows=()))
    rows, moves = [], []
    for number, row in enumerate(end.board.rows, 1):
        after = position.after(row)
        left = Remaining.of(position), Remaining.of(after)
        reviewed = ReviewedRow(*row, *left, hinted=number in (hints or ()))
        if (word := end.lexicon.find(row.guess)) is not None:
            judgement = judge(position, word, stop=stop)
            skill, luck = _skill(judgement, end.board.turns), _luck(position, row)
            moves.append(Move(number, position, word, judgement, skill, luck))
            reviewed = _with_figures(reviewed, moves[-1])
        rows.append(reviewed)
        position = after
    return Review(end.board.won, tuple(rows), lesson(moves), _share(end.board, moves, hints))


def _require_reviewable(end: Position, hints: Collection[int]) -> None:
    rows, language = end.board.rows, end.game.language
    if not rows:
        raise InputError("bad_request", "A review needs the rows of a game, as later:BYBYY.")
    for number in hints:
        if not 1 <= number <= len(rows):
            raise InputError("bad_request", f"There is no row {number} to have had a hint.")
    if end.board.won and rows[-1].guess not in end.lexicon:
        check_rows(rows, end.board.length, language)
        answer = language.upper(rows[-1].guess)
        raise NoFitError("no_candidates", f"The answer, {answer}, is not in this word list.")
    end.require_candidates()


def _with_figures(row: ReviewedRow, move: Move) -> ReviewedRow:
    judgement = move.judgement
    # Of equally good words, the player's own is named.
    equal = not move.skill and judgement.played.win_chance >= judgement.best.win_chance
    return replace(
        row,
        best=row.guess if equal else move.position.lexicon.words[judgement.best_word],
        skill=move.skill,
        luck=move.luck,
        win_chance=shown(judgement.played)[1],
        best_win_chance=shown(judgement.best)[1],
    )


def _skill(judgement: Judgement, turns: int) -> float:
    """A lost game costs a whole game's turns more, or a reckless guess would look thrifty."""

    def cost(outlook: Outlook) -> float:
        return outlook.expected_guesses + turns * (1 - outlook.win_chance)

    return round(max(0.0, cost(judgement.played) - cost(judgement.best)), 3)


def _luck(position: Position, row: Row) -> float:
    """How often the guess would have left more words than it did; ties count half."""
    odds, left = {}, {}
    for pattern, group in position.groups(row.guess).items():
        weights = position.weights_of(group).astype(float)
        odds[pattern] = weights.sum() / position.weights.sum()
        # The number of words in the group, where one with little chance counts for little.
        count = round(weights.sum() ** 2 / (weights**2).sum(), 6)
        left[pattern] = 0 if pattern == GREEN * position.board.length else count
    if (seen := left.get(row.pattern)) is None:  # colours that none of the game's answers gives
        return 0.0
    return round(float(sum(50 * odds[p] * (1 + np.sign(left[p] - seen)) for p in odds)), 1)


def _share(board: Board, moves: list[Move], hints: Collection[int] | None) -> str:
    score = len(board.rows) if board.won else "X" if board.over else "?"
    parts = [f"Hintsmith {score}/{board.turns}{'*' if board.hard else ''}"]
    if hints is not None:
        parts.append(f"a hint on {counted(len(set(hints)), 'row')}" if hints else "no hint used")
    if moves:
        parts.append(f"{sum(move.skill for move in moves):.2f} guesses behind Best")
        parts.append(f"luck {sum(move.luck for move in moves) / len(moves):.0f}")
    return " · ".join(parts)
