"""The one way from a request to its result, whichever door it came through.

Whatever a plain hint does not need is imported when it is asked for, so that one starts quickly.
"""

from functools import partial
from typing import Any, TypeVar

from hintsmith.errors import HintsmithError, InputError
from hintsmith.game.game import Game
from hintsmith.game.noticing import under_fitting_rule
from hintsmith.game.position import Position, read_position
from hintsmith.game.variants import variant_named
from hintsmith.protocol.fields import board_count, coloured_rows, parse_date, word_length
from hintsmith.protocol.hint import choose_hint
from hintsmith.protocol.past import history_file, sent_history, with_history
from hintsmith.protocol.request import TODAY, TYPES, Environment, Request
from hintsmith.rules.repeats import USUAL, Repeats, repeats_named
from hintsmith.sources.daily import on_day
from hintsmith.sources.games import load_game
from hintsmith.strategies.strategy import items

Value = TypeVar("Value")


def answer(request: Request, environment: Environment) -> Any:
    """The result, as a dataclass or a dict. What cannot be answered raises HintsmithError."""
    if request.history:
        environment = with_history(environment, request.history)
    match request.type:
        case name if "board" in TYPES[name] and board_count(request) is not None:
            from hintsmith.protocol.matches import answer_match

            return answer_match(request, environment)
        case "hint":
            return choose_hint(position_of(request, environment), request, environment)
        case "candidates":
            from hintsmith.hints.candidates import list_candidates

            return list_candidates(position_of(request, environment), request.limit)
        case "check":
            from hintsmith.coach.check import check_guess

            word = needed(request.word, "word")
            return check_guess(position_of(request, environment), word, environment.stop)
        case "review":
            from hintsmith.protocol.coach import review

            return review(request, environment)
        case "word":
            from hintsmith.protocol.coach import look_up

            return look_up(needed(request.word, "word"), request, environment)
        case "rank":
            from hintsmith.protocol.rank import rank

            return rank(position_of(request, environment), request, environment)
        case "practice":
            from hintsmith.protocol.play import practice

            return practice(request, environment)
        case "colours":
            from hintsmith.protocol.play import colours

            return colours(game_of(request, environment), request)
        case "wordfile":
            from hintsmith.protocol.pages import word_file

            return word_file(needed(request.base64, "base64"), request)
        case "historyfile":
            return history_file(needed(request.base64, "base64"), request)
        case "journal_add" | "journal_import" | "journal_review" | "stats":
            from hintsmith.protocol.journal import answer_journal

            return answer_journal(request, environment)
        case _:
            from hintsmith.protocol.pages import hello

            return hello(environment)


def position_of(request: Request, environment: Environment) -> Position:
    """The request's rows, in its game."""
    if request.share is not None:
        from hintsmith.protocol.shared import with_shared_rows

        request = with_shared_rows(request, request.share)
    game = game_of(request, environment)
    read = partial(
        read_position,
        rows=coloured_rows(request, game) if request.type == "review" else request.rows,
        hard=request.hard,
        turns=request.turns,
        rejected=items(request.rejected),
        everyday=request.everyday,
    )
    return under_fitting_rule(game, rules_for_repeats(request, game), read)


def game_of(request: Request, environment: Environment) -> Game:
    """The request's lists and rules, with the odds of its day."""
    game = _game_on_its_day(request, environment)
    if request.listed_only:
        from hintsmith.game.practice import listed_only

        game = listed_only(game)
    return game.under(rules_for_repeats(request, game)[0])


def rules_for_repeats(request: Request, game: Game) -> list[Repeats]:
    """The rules to try. Someone who chose no game plays Wordle, at whatever length."""
    default = game.variant.repeats if request.game or request.words else USUAL.name
    return repeats_named(items(request.repeats) or [default])


def _game_on_its_day(request: Request, environment: Environment) -> Game:
    day = environment.today() if request.date == TODAY else parse_date(request.date)
    length = variant_named(request.game).length or word_length(request)
    game = load_game(request.game, words=request.words, length=length, lang=request.lang)
    if not game.variant.daily:
        return game
    wanted = request.past_answers
    if day is None or not (environment.past_answers() if wanted is None else wanted):
        return on_day(game, day)
    try:
        return on_day(game, day, environment.history())
    except HintsmithError as error:  # a hint is still worth having
        note = f"Left out the stored history: {error}"
        return on_day(game, day, sent_history(request.history), (note,))


def needed(value: Value | None, name: str) -> Value:
    if value is None:
        raise InputError("bad_request", f"The request needs the field `{name}`.")
    return value
