"""The coach's requests: `check`, `review` and `word`."""

from dataclasses import replace
from typing import Any

from hintsmith.answer.fields import needed
from hintsmith.answer.resolve import Question
from hintsmith.coach.check import check_guess
from hintsmith.coach.review import review_game
from hintsmith.coach.word import WordFacts, best_game, word_facts
from hintsmith.coach.wordless import review_grid
from hintsmith.game.position import Position, require_length
from hintsmith.game.used import FIRST_PUZZLE
from hintsmith.rules.notation import parse_word
from hintsmith.sources.meanings import meanings_of


def check(question: Question) -> Any:
    """The slips in a guess, and its chance of going on to win."""
    word, stop = needed(question.request.word, "word"), question.environment.stop
    if question.boards is not None:
        from hintsmith.coach.match import check_match_guess

        return check_match_guess(question.match, word, stop)
    return check_guess(question.position, word, stop)


def review(question: Question) -> Any:
    """The story of a played game, with the facts of its answer."""
    request, environment = question.request, question.environment
    if question.boards is not None:
        from hintsmith.coach.match import review_match

        return review_match(question.match, request.hints, environment.stop)
    end = question.position
    usual = question.game_with(request.past_answers).under(end.game.repeats)
    dated = question.game_with(past_answers=True)
    first = FIRST_PUZZLE.toordinal()
    number = dated.past.day - first if dated.past and dated.past.day >= first else None
    answer = None if request.answer is None else parse_word(request.answer, end.game.language)
    if answer:
        require_length(end.game, answer)
    if answer and question.grid is not None:
        result = review_grid(end, question.grid, answer, number)
    else:
        result = review_game(
            end,
            request.hints,
            environment.stop,
            answer=answer,
            informed=usual if usual.past_answers != end.game.past_answers else None,
            number=number,
        )
    if result.answer is None:
        return result
    facts = word_facts(dated, result.answer, meanings_of)
    return replace(
        result,
        meaning=facts.meaning,
        used_before=facts.used_before,
        used_on=facts.used_on,
        unknown_days=facts.unknown_days,
    )


def word(question: Question) -> WordFacts:
    """A word's meaning and past, told even where past answers do not shape the odds."""
    request = question.request
    dated = question.game_with(past_answers=True)
    facts = word_facts(dated, needed(request.word, "word"), meanings_of)
    if request.brief:
        return facts
    start = Position(question.game, replace(question.position.board, rows=()))
    return replace(facts, best_game=best_game(start, facts.word))
