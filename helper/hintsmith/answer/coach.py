"""The coach's requests: `check`, `review` and `word`."""

from dataclasses import dataclass, replace

from hintsmith.answer.fields import needed
from hintsmith.answer.resolve import Question
from hintsmith.coach.check import Check, check_guess
from hintsmith.coach.match_hints import AboutBoards, standings
from hintsmith.coach.review import Review, review_game
from hintsmith.coach.word import WordFacts, best_game, word_facts
from hintsmith.coach.wordless import review_grid
from hintsmith.game.position import Position
from hintsmith.game.used import FIRST_PUZZLE
from hintsmith.sources.meanings import meaning_of


@dataclass(frozen=True)
class MatchCheck(AboutBoards, Check): ...


@dataclass(frozen=True)
class MatchReview(AboutBoards, Review): ...


def check(question: Question) -> Check:
    """The slips in a guess, and its chance of going on to win."""
    word = needed(question.request.word, "word")
    result, board = check_guess(question.match, word, question.environment.stop)
    if question.boards is not None:
        result = MatchCheck(**vars(result), boards=standings(question.match), board=board)
    return question.noted(result)


def review(question: Question) -> Review:
    """The story of a played game, with the facts of its answer."""
    request, played, end = question.request, question.played, question.match
    daily = played.date and end.game.variant.daily and question.boards is None
    number = (played.date - FIRST_PUZZLE).days if played.date and daily else None
    answer = played.answers[0] if end.boards == 1 else None
    if answer and question.share and not end.rows:
        result = review_grid(end.start, question.share.patterns, answer, number)
    else:
        result = review_game(
            end,
            request.hints,
            question.environment.stop,
            answer=answer,
            informed=question.informed_game,
            number=number,
        )
    result = replace(result, date=str(question.day) if question.day else None, hard=end.hard)
    if question.boards is not None:
        return question.noted(MatchReview(**vars(result), boards=standings(end), board=None))
    result = question.noted(result)
    if answer is None:
        return result
    dated = question.game_with(past_answers=True)
    facts = word_facts(dated if answer in dated.lexicon else end.game, answer, meaning_of)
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
    facts = word_facts(dated, needed(request.word, "word"), meaning_of)
    if request.brief:
        return facts
    start = Position(question.game, replace(question.position.board, rows=()))
    return replace(facts, best_game=best_game(start, facts.word))
