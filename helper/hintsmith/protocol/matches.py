"""The answers to requests about several boards."""

from functools import partial
from typing import Any

from hintsmith.coach.match import check_match_guess, review_match
from hintsmith.coach.match_hints import across_boards, match_best, match_candidates
from hintsmith.errors import InputError
from hintsmith.game.match import Match, read_match
from hintsmith.game.noticing import under_fitting_rule
from hintsmith.protocol.answer import game_of, needed, rules_for_repeats
from hintsmith.protocol.fields import board_count
from hintsmith.protocol.hint import choose_hint
from hintsmith.protocol.request import Environment, Request
from hintsmith.rules.language import UNFOLDED
from hintsmith.rules.match_rows import split_row
from hintsmith.rules.notation import parse_word
from hintsmith.rules.tiles import split_tiles
from hintsmith.strategies.strategy import items


def answer_match(request: Request, environment: Environment) -> Any:
    """A hint, the words left, a check or a review."""
    match = match_of(request, environment)
    if request.board is not None and request.board not in match.open:
        raise InputError(
            "bad_request", f"Board {request.board} is not one to be solved.", board=request.board
        )
    match request.type:
        case "candidates":
            return match_candidates(match, request.board, request.limit)
        case "check":
            return check_match_guess(match, needed(request.word, "word"), environment.stop)
        case "review":
            return review_match(match, request.hints, environment.stop)
    match.require_open()
    board = request.board or match.nearest()
    result = choose_hint(match.open[board], request, environment, partial(match_best, match))
    return across_boards(match, board, result, _notes(match, request))


def match_of(request: Request, environment: Environment) -> Match:
    """The request's rows, in its game. No day's answers bear on a match."""
    if request.share is not None:
        raise InputError("bad_share", "A match is reviewed from its rows, not from a share text.")
    length = request.length
    if length is None and request.rows:
        length = len(split_tiles(parse_word(split_row(request.rows[0])[0], UNFOLDED)))
    name = request.game or (None if request.words else "english")
    game = game_of(request._replace(rows=(), game=name, length=length, date=None), environment)
    boards = board_count(request)
    read = partial(
        read_match,
        rows=request.rows,
        boards=1 if boards is None else boards,
        turns=request.turns,
        rejected=items(request.rejected),
        everyday=request.everyday,
    )
    return under_fitting_rule(game, rules_for_repeats(request, game), read)


def _notes(match: Match, request: Request) -> list[str]:
    notes = {
        "Passed over hard mode, which a match does not have.": request.hard,
        "Too few turns are left to solve every board.": match.spare < 0,
    }
    return [note for note, holds in notes.items() if holds]
