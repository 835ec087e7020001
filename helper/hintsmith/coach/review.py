"""The review of a game: each row's figures, the lesson, and Best's own game."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from itertools import pairwise
from math import fsum
from statistics import fmean

from hintsmith.coach.focus import best_known, focus_of
from hintsmith.coach.grades import forgive, percentile_of, played_by_best
from hintsmith.coach.grid import grid_text, share_line
from hintsmith.coach.ledger import Ledger, game_sum, ledger_of, luck_word
from hintsmith.coach.lesson import lesson_of
from hintsmith.coach.match_hints import words_left
from hintsmith.coach.mistakes import Mistake, mistake_in
from hintsmith.coach.word import BestRow, best_game
from hintsmith.errors import InputError
from hintsmith.game.game import Game
from hintsmith.game.match import Match
from hintsmith.game.position import Position
from hintsmith.hints.best import shown
from hintsmith.hints.hint import Remaining
from hintsmith.hints.judge import Move, weigh
from hintsmith.limits import Stop, never

WORDS_SHOWN = 6


@dataclass(frozen=True)
class ReviewedRow:
    """A row with its figures, which are None for a guess that is unknown or not in the list."""

    guess: str | None  # None in a grid without its words, as are `before` and `after`
    pattern: str  # in a match, all the boards', with / between them
    before: Remaining | None
    after: Remaining | None
    hinted: bool
    best: str | None = None
    skill: float | None = None  # the cost behind the score
    luck: float | None = None  # a percentile
    win_chance: float | None = None  # with best play after the guess
    best_win_chance: float | None = None
    score: int | None = None
    guesses_lost: float | None = None  # expected, against Best
    risk: float | None = None  # the chance of losing, beyond Best's
    luck_guesses: float | None = None  # those that it was expected to leave, less those it left
    total: float | None = None  # the guesses expected of the whole game, after it
    luck_word: str | None = None
    left: tuple[str, ...] = ()  # the likeliest words after it
    lesson_code: str | None = None  # None for a sound guess
    lesson: str | None = None
    could_be: tuple[str, ...] = ()  # for a guess that is not known: words that give its colours
    could_be_count: int | None = None
    patterns: tuple[str | None, ...] | None = None  # in a match, each board's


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
    par: float | None = None
    guesses_lost: float | None = None
    luck_guesses: float | None = None
    total: float | None = None  # par + guesses_lost - luck_guesses
    sum_text: str | None = None
    luck: float | None = None
    luck_word: str | None = None
    past_answers: bool = False  # whether the guesses were held to them
    answer: str | None = None
    best_game: tuple[BestRow, ...] = ()
    meaning: str | None = None  # these four are the answer's WordFacts
    used_before: bool | None = None
    used_on: tuple[str, ...] = ()
    unknown_days: int | None = None
    note: str | None = None
    date: str | None = None  # these two may have come from a share text
    hard: bool = False


def review_game(
    end: Match,
    hints: Collection[int] | None = None,
    stop: Stop = never,
    *,
    answer: str | None = None,
    informed: Game | None = None,
    number: int | None = None,
) -> Review:
    """Each guess set beside Best's, with the game's lesson and the text to copy.

    `hints` numbers the rows that had one, from 1; None if that is not known. `answer` is a single
    board's. `informed` is the game with past answers, and can only raise a grade.
    """
    hinted = hints or ()
    if not end.rows:
        why = "A review needs a game's words, or its rows, as later:BYBYY."
        raise InputError("bad_request", why)
    end.require_candidates()
    if informed and played_by_best(end, informed, stop):  # such a game is held to Best's own par
        end, informed = Match(Position(informed, end.start.board), 1, end.turns, end.rows), None
    steps = [end.with_rows(end.rows[:count]) for count in range(len(end.rows) + 1)]
    rows, moves, mistakes, outlooks = [], [], {}, {}
    for played, (before, after) in enumerate(pairwise(steps)):
        reviewed = _plain_row(before, after, answer, played + 1 in hinted)
        word, positions = end.lexicon.find(after.rows[-1].guess), before.open.values()
        if word is not None and positions and all(len(p.candidates) for p in positions):
            move = weigh(before, word, stop)
            outlooks[played] = move.judgement.overlooked or move.judgement.best
            move = forgive(move, informed, reviewed.hinted, stop)
            if mistake := mistake_in(move, after.won):
                mistakes[move.number] = mistake
            moves.append(move)
            reviewed = _with_figures(reviewed, move, percentile_of(before, after.rows[-1]), mistake)
        rows.append(reviewed)

    costs = [row.guesses_lost or 0.0 for row in rows]
    ledger = ledger_of(steps, outlooks, costs, stop) if moves else None
    luck = luck_word(ledger.luck) if ledger else None
    score = round(fmean(move.score for move in moves)) if moves else None
    lesson = lesson_of(end, moves, mistakes, score, luck, hinted)
    share = share_line(end, hints, score, luck)
    boards = [end.own_board(board) for board in range(1, end.boards + 1)]
    review = Review(
        won=end.won,
        rows=tuple(rows),
        lesson=lesson.text,
        share=share,
        lesson_code=lesson.code,
        lesson_row=lesson.row,
        grid=grid_text(end.game, boards, number, share),
        score=score,
        guesses_lost=round(fsum(costs), 3) if moves else None,
        luck=round(fmean(row.luck for row in rows if row.luck is not None), 1) if moves else None,
        luck_word=luck,
        past_answers=end.game.past_answers,
        answer=answer,
        best_game=best_game(end.start, answer) if answer else (),
    )
    return _with_sum(review, ledger, end) if ledger else review


def _with_sum(review: Review, ledger: Ledger, end: Match) -> Review:
    figures = zip(review.rows, ledger.lucks, ledger.totals[1:], strict=True)
    unscored = [number for number, row in enumerate(review.rows, 1) if row.score is None]
    return replace(
        review,
        rows=tuple(
            replace(row, luck_guesses=luck, luck_word=luck_word(luck), total=total)
            for row, luck, total in figures
        ),
        par=ledger.par,
        luck_guesses=ledger.luck,
        total=ledger.total,
        sum_text=game_sum(ledger, end, unscored),
    )


def _plain_row(before: Match, after: Match, answer: str | None, hinted: bool) -> ReviewedRow:
    """A row without its figures. Rare words are named only where the answer is one of them."""
    guess, pattern = after.board.rows[-1]
    row = ReviewedRow(guess, pattern, words_left(before), words_left(after), hinted)
    if after.boards > 1:
        return replace(row, patterns=after.rows[-1].patterns)
    position = after.open.get(1) or Position(after.game, after.own_board(1))
    rare = answer is not None and not after.game.likely[after.lexicon.find(answer)]
    left = best_known(position, position.candidates if rare else focus_of(position), WORDS_SHOWN)
    return replace(row, after=Remaining.of(position), left=tuple(left))


def _with_figures(
    row: ReviewedRow, move: Move, luck: float, mistake: Mistake | None
) -> ReviewedRow:
    return replace(
        row,
        best=move.match.lexicon.words[move.best_word],
        skill=move.cost,
        luck=luck,
        win_chance=shown(move.judgement.played)[1],
        best_win_chance=shown(move.judgement.best)[1],
        score=move.score,
        guesses_lost=move.guesses_lost,
        risk=move.risk,
        lesson_code=mistake.code if mistake else None,
        lesson=mistake.text if mistake else None,
    )
