"""The review of a friend's grid: what its colours and the answer tell without the guesses."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

import numpy as np

from hintsmith.coach.grid import grid_text, share_line
from hintsmith.coach.review import WORDS_SHOWN, Review, ReviewedRow
from hintsmith.coach.word import answer_fits, best_game
from hintsmith.errors import InputError, NoFitError
from hintsmith.game.lexicon import BLANK
from hintsmith.game.position import Position
from hintsmith.rules.board import Board, Row
from hintsmith.rules.patterns import GREEN, GREY, pattern_code
from hintsmith.rules.wording import counted, listing


def review_grid(
    start: Position, patterns: Sequence[str], answer: str, number: int | None = None
) -> Review:
    """The words that could have given each row. Score and luck would need the true ones."""
    game, lexicon, upper = start.game, start.lexicon, start.game.language.upper
    if not answer_fits(start, answer):
        raise NoFitError("no_candidates", f"The answer, {upper(answer)}, is not in this word list.")
    if len(patterns) > start.board.turns or GREEN * game.length in patterns[:-1]:
        raise InputError("bad_share", "The grid goes on after the game's end. Paste one game.")
    codes = lexicon.patterns(np.arange(len(lexicon)), np.array([lexicon.find(answer)]))[:, 0]
    lengths = (lexicon.columns != BLANK).sum(axis=0)
    rows = []
    for row_number, pattern in enumerate(patterns, 1):
        words = np.flatnonzero((codes == pattern_code(pattern)) & (lengths == len(pattern)))
        if not len(words):
            raise NoFitError(
                "impossible_pattern",
                f"If the answer is {upper(answer)}, no accepted word gets the colours of row "
                f"{row_number}. Check that it is this grid's answer.",
                rows=[row_number],
            )
        fit = words[~game.usage.unfit[words]]
        known = fit[game.everyday[fit]] if game.everyday[fit].any() else fit
        known = known[np.lexsort((game.usage.size[known], ~game.listed[known]))][:WORDS_SHOWN]
        could_be = tuple(lexicon.words[word] for word in known)
        row = ReviewedRow(None, pattern, None, None, hinted=False)
        rows.append(replace(row, could_be=could_be, could_be_count=len(words)))

    board = replace(start.board, rows=tuple(Row("", pattern) for pattern in patterns))
    best, line = best_game(start, answer), share_line(board, None)
    theirs = f"Solved in {len(rows)}" if board.won else f"Not solved in {counted(len(rows), 'row')}"
    ours = f"takes {len(best)}" if best[-1].guess == answer else "does not find it"
    return Review(
        won=board.won,
        rows=tuple(rows),
        lesson=" ".join([f"{theirs}, where Best {ours}.", *_remarks(board)]),
        share=line,
        lesson_code="grid_only",
        grid=grid_text(game, [board], number, line),
        past_answers=game.past_answers,
        answer=answer,
        best_game=best,
    )


def _remarks(board: Board) -> Iterator[str]:
    patterns = [row.pattern for row in board.rows]
    if len(patterns) > 1:
        found = len(patterns[0]) - patterns[0].count(GREY)
        yield f"The opener found {found or 'none'} of the {board.length} letters."
    for number, (before, after) in enumerate(pairwise(patterns), 2):
        lost_green = any(was == GREEN != now for was, now in zip(before, after, strict=False))
        if lost_green or after.count(GREY) > before.count(GREY):
            yield f"Row {number} set a clue aside: a test word, or a slip."
            break
    close = [n for n, each in enumerate(patterns, 1) if each.count(GREEN) == board.length - 1]
    if len(close) > 1:
        yield f"Rows {listing(close)} were look-alikes, one letter from the answer."
