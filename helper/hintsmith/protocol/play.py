"""The answers behind our own board: the referee of Practice, and the check on Solve's colours."""

from typing import Any, cast

from hintsmith.coach.colours import likeliest_slip, tiles_of_letter
from hintsmith.errors import InputError, NoFitError
from hintsmith.game.game import Game
from hintsmith.game.position import Position, read_position
from hintsmith.game.practice import answer_for, chosen_answer, past_answer, play_guesses
from hintsmith.hints.candidates import list_candidates
from hintsmith.protocol.fields import parse_date
from hintsmith.protocol.request import TODAY, Environment, Request
from hintsmith.protocol.words import as_sent
from hintsmith.rules.notation import parse_row


def practice(start: Position, request: Request, environment: Environment) -> dict[str, object]:
    """The board after the request's guesses. The answer is told only when the game is over."""
    game = start.game
    answer = _answer(game, request, environment)
    board = play_guesses(start, answer, request.guesses).board
    lists = {"words": as_sent(request.words)} if request.lists and request.words else {}
    return {
        "rows": board.rows,
        "length": board.length,
        "turns": board.turns,
        "won": board.won,
        "answer": answer if board.over else None,
        "alphabet": game.lexicon.alphabet[1:],
        "folds": {chr(typed): chr(letter) for typed, letter in game.language.folds.items()},
        "short_guesses": game.short_guesses,
        "lang": game.language.code,
        "notes": game.notes,
        **lists,
    }


def _answer(game: Game, request: Request, environment: Environment) -> str:
    if request.answer is not None:
        return chosen_answer(game, request.answer)
    if request.seed is not None:
        return answer_for(game, str(request.seed))
    if request.date != TODAY and (day := parse_date(request.date)):
        return past_answer(game, day, environment.today(), environment.history())
    raise InputError("bad_request", "The request needs the field `seed`, `answer` or `date`.")


def colours(game: Game, request: Request) -> dict[str, object]:
    """How many words the rows leave or, if they leave none, the tiles to look at."""
    try:
        position = read_position(game, request.rows, turns=request.turns)
        position.require_candidates()
    except NoFitError as error:
        rows = [parse_row(row, game.language) for row in request.rows]
        clash = cast(dict[str, Any], error.details)
        named = tiles_of_letter(rows, clash["rows"], clash["letter"]) if clash else []
        return {"remaining": None, "suspects": named or [likeliest_slip(game, rows)]}
    return {"remaining": list_candidates(position, 0).remaining, "suspects": []}
