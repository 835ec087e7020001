"""The request `read`."""

from hintsmith.answer.pictured import Pictured, pictured
from hintsmith.answer.resolve import Question


def read(question: Question) -> Pictured:
    """What a screenshot shows, with the tiles that are unsure."""
    return pictured(question.request, question.environment)
