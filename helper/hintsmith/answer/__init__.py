"""The one way from a request to its result, whichever door it came through. No I/O is done here.

`resolve` turns the request into a Question, and the table below names the handler that takes it.
"""

from importlib import import_module
from typing import Any

from hintsmith.answer.resolve import Question, resolve
from hintsmith.answer.spellings import add_spellings
from hintsmith.protocol.request import TYPES, Environment, Request

# By name, so that a plain hint starts without loading the other handlers.
HANDLERS = {
    "hello": "pages.hello",
    "hint": "hint.hint",
    "candidates": "candidates.candidates",
    "check": "coach.check",
    "read": "read.read",
    "review": "coach.review",
    "word": "coach.word",
    "rank": "rank.rank",
    "practice": "play.practice",
    "colours": "play.colours",
    "days": "pages.days",
    "wordfile": "pages.word_file",
    "historyfile": "pages.history_file",
    "journal_add": "journal.add",
    "journal_import": "journal.import_file",
    "journal_export": "export.journal_file",
    "journal_review": "journal.review_pending",
    "stats": "journal.stats",
    "drill": "drill.drill",
}


def answer(request: Request, environment: Environment) -> Any:
    """The result, as a dataclass or a dict. What cannot be answered raises HintsmithError."""
    return handle(resolve(request, environment))


def handle(question: Question) -> Any:
    """The result of a resolved request, for a door that also shows its game or its board."""
    module, handler = HANDLERS[question.request.type].split(".")
    result = getattr(import_module(f"{__name__}.{module}"), handler)(question)
    kind = question.request.type  # a picture is read even in a language that has no list
    if "game" in TYPES[kind] and kind != "read" and question.game.language.spellings:
        add_spellings(result, question.game.language)
    return result
