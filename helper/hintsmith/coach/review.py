"""The review of a game: each row's figures, the lesson, and Best's own game."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from math import fsum
from statistics import fmean

from hintsmith.coach.faults import Fault, fault_in
from hintsmith.coach.focus import focus_of, likeliest
from hintsmith.coach.grades import Move, forgive, luck_of, luck_word, weigh
from hintsmith.coach.grid import grid_text, share_line
from hintsmith.coach.lesson import lesson_of
from hintsmith.coach.word import BestRow, answer_fits, best_game
from hintsmith.errors import InputError, NoFitError
from hintsmith.game.game import Game
from hintsmith.game.position import Position
from hintsmith.hints.best import shown
from hintsmith.hints.hint import Remaining
from hintsmith.limits import Stop
from hintsmith.rules.board import Row
from hintsmith.rules.contradictions import check_rows
from hintsmith.rules.repeats import USUAL

WORDS_SHOWN = 6


@dataclass(frozen=True)
class ReviewedRow:
    """The figures are None for a guess that is not in the word list, or not known."""

    guess: str | None  # None in a grid without its words, as are `before` and `after`
    pattern: str
    before: Remaining | None
    after: Remaining | None
    hinted: bool
    best: str | None = None
    skill: float | None = None  # guesses lost and risk in one figure
    luck: float | None = None  # a percentile
    win_chance: float | None = None  # with best play after the guess
    best_win_chance: float | None = None
    score: int | None = None
    guesses_lost: float | None = None  # expected, against Best
    risk: float | None = None  # the chance of losing, beyond Best's
    luck_word: str | None = None
    left: tuple[str, ...] = ()  # the likeliest words after it
    lesson_code: str | None = None  # None for a sound guess
    lesson: str | None = None
    could_be: tuple[str, ...] = ()  # for a guess that is not known: words that give its colours
    could_be_count: int | None = None


@dataclass(frozen=True)
class Review:
    won: bool
    rows: tuple[ReviewedRow, ...]
    lesson: str
    share: str  # our line, which holds no words
    lesson_code: str = ""
    lesson_row: int | None = None
    grid: str = ""  # the game's share text, with our line under it
    score: int | None = None
    guesses_lost: float | None = None
    luck: float | None = None
    luck_word: str | None = None
    past_answers: bool = False  # whether the guesses were held to them
    answer: str | None = None
    best_game: tuple[BestRow, ...] = ()
    meaning: str | None = None  # these four are the answer's WordFacts
    used_before: bool | None = None
    used_on: tuple[str, ...] = ()
    unknown_days: int | None = None


def review_game(
    end: Position,
    hints: Collection[int] | None = None,
    stop: Stop | None = None,
    *,
    answer: str | None = None,
    informed: Game | None = None,
    number: int | None = None,
) -> Review:
    """`hints` numbers the rows that had one, from 1; None if that is not known.

    `informed` is the same game with past answers in its odds. It can only raise a grade.
    """
    board, hinted = end.board, hints or ()
    _require_reviewable(end, hinted, answer)
    answer = board.rows[-1].guess if board.won else answer
    position = start = Position(end.game, replace(board, rows=()))
    rows, moves, faults = [], [], {}
    for row in board.rows:
        after = position.after(row)
        reviewed = _plain_row(position, after, row, answer, len(after.board.rows) in hinted)
        if (word := end.lexicon.find(row.guess)) is not None:
            move = weigh(position, word, stop)
            if informed:
                move = forgive(move, Position(informed, position.board), stop)
            if fault := fault_in(move, after.board.won):
                faults[move.number] = fault
            moves.append(move)
            reviewed = with_figures(reviewed, move, luck_of(position, row), fault)
        rows.append(reviewed)
        position = after

    lucks = [row.luck for row in rows if row.luck is not None]
    luck = luck_word(lucks) if moves else None
    score = round(fmean(move.score for move in moves)) if moves else None
    lesson = lesson_of(board, moves, faults, score, luck, hinted)
    share = share_line(board, hints, score, luck)
    return Review(
        won=board.won,
        rows=tuple(rows),
        lesson=lesson.text,
        share=share,
        lesson_code=lesson.code,
        lesson_row=lesson.row,
        grid=grid_text(end.game, board, number, share),
        score=score,
        guesses_lost=round(fsum(move.guesses_lost for move in moves), 3) if moves else None,
        luck=round(fmean(lucks), 1) if moves else None,
        luck_word=luck,
        past_answers=end.game.past_answers,
        answer=answer,
        best_game=best_game(start, answer) if answer else (),
    )


def require_hinted_rows(rows: int, hints: Collection[int]) -> None:
    """Raise unless there are rows, and among them each that had a hint."""
    if not rows:
        raise InputError(
            "bad_request", "A review needs a game's words, or its rows, as later:BYBYY."
        )
    for number in hints:
        if not 1 <= number <= rows:
            raise InputError("bad_request", f"There is no row {number} to have had a hint.")


def _require_reviewable(end: Position, hints: Collection[int], answer: str | None) -> None:
    rows, language = end.board.rows, end.game.language
    require_hinted_rows(len(rows), hints)
    for number, row in enumerate(rows, 1):
        if answer and (true := Row.played(row.guess, answer, end.game.repeats)) != row:
            raise NoFitError(
                "contradiction",
                f"If the answer is {language.upper(answer)}, then row {number} should be "
                f"{true.pattern}, not {row.pattern}.",
                rows=[number],
            )
    answer = rows[-1].guess if end.board.won else answer
    if answer and not answer_fits(end, answer):
        if end.game.repeats is USUAL:
            check_rows(rows, end.board.length, language)
        raise NoFitError(
            "no_candidates", f"The answer, {language.upper(answer)}, is not in this word list."
        )
    end.require_candidates()


def _plain_row(
    before: Position, after: Position, row: Row, answer: str | None, hinted: bool
) -> ReviewedRow:
    """Rare words are named among those left only where the answer is one of them."""
    rare = answer is not None and not after.game.likely[after.lexicon.find(answer)]
    left = likeliest(after, after.candidates if rare else focus_of(after), WORDS_SHOWN)
    return ReviewedRow(*row, Remaining.of(before), Remaining.of(after), hinted, left=tuple(left))


def with_figures(row: ReviewedRow, move: Move, luck: float, fault: Fault | None) -> ReviewedRow:
    return replace(
        row,
        best=move.position.lexicon.words[move.best_word],
        skill=move.skill,
        luck=luck,
        win_chance=shown(move.judgement.played)[1],
        best_win_chance=shown(move.judgement.best)[1],
        score=move.score,
        guesses_lost=move.guesses_lost,
        risk=move.risk,
        luck_word=luck_word([luck]),
        lesson_code=fault.code if fault else None,
        lesson=fault.text if fault else None,
    )
