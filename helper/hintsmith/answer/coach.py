"""The coach's requests: `check`, `review` and `word`."""

from dataclasses import dataclass, replace

from hintsmith.answer.fields import needed
from hintsmith.answer.resolve import Question
from hintsmith.coach.check import Check, check_guess
from hintsmith.coach.match_hints import AboutBoards, standings
from hintsmith.coach.review import Review, review_game
from hintsmith.coach.word import WordFacts, best_game, word_facts
from hintsmith.coach.wordless import review_grid
from hintsmith.errors import InputError
from hintsmith.game.match import Match
from hintsmith.game.position import Position, require_length
from hintsmith.game.used import FIRST_PUZZLE
from hintsmith.rules.notation import parse_word
from hintsmith.rules.wording import counted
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
    request, end = question.request, question.match
    dated = question.game_with(past_answers=True)
    first = FIRST_PUZZLE.toordinal()
    number = dated.past.day - first if dated.past and dated.past.day >= first else None
    answers = _answers(request.answer, end)
    if answers and question.grid is not None:
        result = review_grid(end.start, question.grid, answers[0], number)
    else:
        result = review_game(
            end,
            request.hints,
            question.environment.stop,
            answers=answers,
            informed=question.informed_game,
            number=number,
        )
    result = replace(result, date=str(question.day) if question.day else None, hard=end.hard)
    if question.boards is not None:
        return question.noted(MatchReview(**vars(result), boards=standings(end), board=None))
    if result.answer is None:
        return result
    facts = word_facts(dated, result.answer, meaning_of)
    return replace(
        result,
        meaning=facts.meaning,
        used_before=facts.used_before,
        used_on=facts.used_on,
        unknown_days=facts.unknown_days,
    )


def _answers(text: str | None, match: Match) -> list[str]:
    """The answers that a request gives: none, or one for each board, with / between them."""
    if text is None:
        return []
    answers = [parse_word(each, match.game.language) for each in text.split("/")]
    for answer in answers:
        require_length(match.game, answer)
    if len(answers) != match.boards:
        wanted = counted(match.boards, "answer")
        raise InputError("bad_request", f"Give {wanted}: one for each board, with / between them.")
    return answers


def word(question: Question) -> WordFacts:
    """A word's meaning and past, told even where past answers do not shape the odds."""
    request = question.request
    dated = question.game_with(past_answers=True)
    facts = word_facts(dated, needed(request.word, "word"), meaning_of)
    if request.brief:
        return facts
    start = Position(question.game, replace(question.position.board, rows=()))
    return replace(facts, best_game=best_game(start, facts.word))
