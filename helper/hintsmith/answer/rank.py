"""The request `rank`."""

from bisect import bisect_left
from dataclasses import replace

from hintsmith.answer.fields import openers_of
from hintsmith.answer.resolve import Question
from hintsmith.errors import InputError
from hintsmith.game.position import Position
from hintsmith.hints.rank import Ranking, beside_review, ranking
from hintsmith.hints.sheet import second_words
from hintsmith.limits import MAX_WORDS
from hintsmith.search.ranking import rank_openers
from hintsmith.strategies.opening import accepted_words

_USUAL_TOP = 10
_EXPLAINED = 10  # openers; each takes a search


def rank(question: Question) -> Ranking:
    """Where the named openers stand. With none named, the best ten, and the best one's sheet."""
    position, request, environment = question.position, question.request, question.environment
    position.require_open()
    named = accepted_words(position.game, openers_of(request))
    top = (0 if named else _USUAL_TOP) if request.top is None else request.top
    if not 0 <= top <= MAX_WORDS:
        raise InputError("bad_request", f"The top list has 0 to {MAX_WORDS:,} words, not {top}.")
    if refused := position.board.rejected.intersection(named):
        shown = position.game.language.upper(min(refused))
        raise InputError("bad_word", f"{shown} was rejected, so it cannot open the game.")
    asked = [bisect_left(position.lexicon.words, word) for word in named]
    ranked = rank_openers(
        position,
        asked,
        top,
        (request.effort or "quick").lower(),
        stop=environment.stop,
        max_work=environment.max_work,
        prove=environment.prove,
    )
    result = ranking(position, ranked, asked, top, environment.stop)
    if result.past_answers and len(named) <= _EXPLAINED:
        unaware = Position(question.game_with(past_answers=False), position.board)
        openers = (
            beside_review(each, unaware) if each.word in named else each for each in result.openers
        )
        result = replace(result, openers=tuple(openers))
    if not request.sheet:
        return result
    opener = named[0] if named else result.best.word
    return replace(result, sheet=second_words(position, opener, environment.stop))
