"""A played guess as the review grades it, and the percentile of its colours."""

import math
from dataclasses import replace
from statistics import fmean

from hintsmith.game.game import Game
from hintsmith.game.match import Match
from hintsmith.game.position import Position
from hintsmith.hints.judge import FINE, Move, weigh
from hintsmith.limits import Stop
from hintsmith.rules.board import Row
from hintsmith.rules.match_rows import HIDDEN, MatchRow
from hintsmith.rules.patterns import GREEN
from hintsmith.search.choice import best_word
from hintsmith.search.judge import Judgement
from hintsmith.search.match.choice import match_word


def forgive(move: Move, informed: Game | None, hinted: bool, stop: Stop) -> Move:
    """The move as a hint may have seen it, if that makes it Best's own or a poor one fine.

    A hint may have known the past answers, as `informed` does, or have had other words to choose.
    """
    if move.score == 100:
        return move
    if move.match.boards > 1:  # its play-outs may have had other luck when they gave the hint
        own = move.sound and move.word == match_word(move.match, stop=stop)
        best = move.judgement.best
        return replace(move, judgement=Judgement(move.word, best, best)) if own else move
    board = move.position.board
    views = [Position(informed, board)] if informed else []
    if hinted:
        other = replace(board, everyday=not board.everyday)
        views += [Position(game, other) for game in (informed, move.match.game) if game]
    others = (weigh(Match.of(view), move.word, stop) for view in views)
    seen = min(others, key=lambda other: other.cost, default=move)
    return seen if not seen.cost or (move.number > 1 and move.score < FINE <= seen.score) else move


def played_by_best(end: Match, game: Game, stop: Stop) -> bool:
    """Whether every guess on the one board was Best's hint in this game."""
    board = end.own_board(1)
    for count, row in enumerate(board.rows):
        position = Position(game, replace(board, rows=board.rows[:count], turns=end.turns))
        if row.guess != game.lexicon.words[best_word(position, stop=stop)]:
            return False
    return True


def percentile_of(before: Match, row: MatchRow) -> float:
    """How well a row's colours fell, from 0 to 100, as a mean over the boards that were open."""
    shown = ((position, row.patterns[number - 1]) for number, position in before.open.items())
    lucks = [
        _percentile(p, Row(row.guess, marks)) for p, marks in shown if marks and marks != HIDDEN
    ]
    return round(fmean(lucks or [50]), 1)


def _percentile(position: Position, row: Row) -> float:
    """How often, in percent, the guess would have left more words than it did; ties count half."""
    odds, left = {}, {}
    for pattern, group in position.groups(row.guess).items():
        weights = position.weights_of(group).astype(float)
        odds[pattern] = float(weights.sum() / position.weights.sum())
        # The number of words in the group, where one with little chance counts for little.
        count = round(weights.sum() ** 2 / (weights**2).sum(), 6)
        left[pattern] = 0 if pattern == GREEN * position.board.length else count
    if (seen := left.get(row.pattern)) is None:  # colours that none of the game's answers gives
        return 0.0
    worse = (odds[p] * (100 if left[p] > seen else 50) for p in odds if left[p] >= seen)
    return round(math.fsum(worse), 1)
