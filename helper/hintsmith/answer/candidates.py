"""The request `candidates`."""

from hintsmith.answer.resolve import Question
from hintsmith.hints.candidates import Candidates, list_candidates


def candidates(question: Question) -> Candidates:
    """The words that could still be the answer, likeliest first."""
    request = question.request
    if question.boards is None:
        return question.noted(list_candidates(question.position, request.limit))
    from hintsmith.coach.match_hints import match_candidates

    return question.noted(match_candidates(question.match, request.board, request.limit))
