"""The answers behind our own board: the referee of Practice, and the check on Solve's colours."""

from typing import Any, cast

from hintsmith.answer.resolve import Question
from hintsmith.coach.colours import likeliest_slip, tiles_of_letter
from hintsmith.errors import InputError, NoFitError
from hintsmith.game.game import Game
from hintsmith.game.match import Match, read_match
from hintsmith.game.near import unknown_words
from hintsmith.game.position import read_position
from hintsmith.game.practice import (
    answer_for,
    answers_for,
    chosen_answer,
    next_guess,
    past_answer,
    play_guesses,
)
from hintsmith.hints.candidates import list_candidates
from hintsmith.protocol.request import TODAY, Request
from hintsmith.protocol.words import as_sent
from hintsmith.rules.board import Board
from hintsmith.rules.notation import parse_row


def practice(question: Question) -> dict[str, object]:
    """The game after the request's guesses. The answers are told only when it is over."""
    request, game = question.request, question.game
    if request.boards is None or request.boards == 1:
        answer = _answer(question)
        board = play_guesses(question.position, answer, request.guesses).board
        played = _played(board, answer=answer if board.over else None)
    else:
        played = _match(game, request, request.boards)
    lists = {"words": as_sent(request.words)} if request.lists and request.words else {}
    return {
        **played,
        "length": game.length,
        "alphabet": game.lexicon.alphabet[1:],
        "folds": {chr(key): game.language.normalise(chr(key)) for key in game.language.folds},
        "short_guesses": game.short_guesses,
        "lang": game.language.code,
        "notes": game.notes,
        **lists,
    }


def _played(game: Board | Match, **told: object) -> dict[str, object]:
    return {"rows": game.rows, "turns": game.turns, "won": game.won, **told}


def _match(game: Game, request: Request, boards: int) -> dict[str, object]:
    if request.seed is None or request.answer is not None:
        raise InputError("bad_request", "Several boards take neither a date nor a chosen answer.")
    match = read_match(game, (), boards, turns=request.turns)
    answers = answers_for(game, str(request.seed), boards)
    for guess in request.guesses:
        match = match.play(next_guess(game, guess, match.over), answers)
    return _played(match, answer=None, answers=answers if match.over else None)


def _answer(question: Question) -> str:
    game, request, environment = question.game, question.request, question.environment
    if request.answer is not None:
        return chosen_answer(game, request.answer)
    if request.seed is not None:
        return answer_for(game, str(request.seed))
    if request.date != TODAY and question.day:
        return past_answer(game, question.day, environment.today(), environment.history())
    raise InputError("bad_request", "The request needs the field `seed`, `answer` or `date`.")


def colours(question: Question) -> dict[str, object]:
    """The words that the rows leave or else the tiles to look at, and any guess that we lack."""
    request, game = question.request, question.game
    verdict: dict[str, object]
    try:
        position = read_position(
            game, request.rows, turns=request.turns, rejected=question.proposal.rejected
        )
        position.require_fit()
        verdict = {"remaining": list_candidates(position, 0).remaining, "suspects": []}
    except NoFitError as error:
        rows = [parse_row(row, game.language) for row in request.rows]
        clash = cast(dict[str, Any], error.details)
        named = tiles_of_letter(rows, clash["rows"], clash["letter"]) if clash else []
        verdict = {"remaining": None, "suspects": named or [likeliest_slip(game, rows)]}
    taken = set(map(game.language.normalise, question.proposal.accepted))
    unknown = unknown_words(game, [parse_row(row, game.language).guess for row in request.rows])
    return verdict | {"unknown": [each for each in unknown if each.word not in taken]}
