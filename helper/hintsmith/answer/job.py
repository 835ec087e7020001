"""A line of JSON and its reply, for the socket, a batch and the engine."""

import logging

from hintsmith.answer import answer
from hintsmith.answer.hint import SIMPLE, kind_of
from hintsmith.errors import HintsmithError
from hintsmith.protocol.messages import decode, request_fields
from hintsmith.protocol.replies import reply_json
from hintsmith.protocol.request import Environment, Request
from hintsmith.protocol.words import SentWords, word_list

log = logging.getLogger(__name__)
_NO_DEFAULTS = Request()
_SEARCHING = ("rank", "hint", "check", "review", "word", "journal_add", "journal_review")


def reply_to(
    message: str | bytes, environment: Environment, defaults: Request = _NO_DEFAULTS
) -> str:
    """A message's reply; this never raises. `defaults` stands in for the fields left out."""
    return Job(message, defaults).reply(environment)


class Job:
    """One message, read and ready to be answered."""

    def __init__(self, message: str | bytes, defaults: Request = _NO_DEFAULTS) -> None:
        self.envelope: dict[str, object] = {}
        self._words: SentWords | None = None
        self.request: Request | HintsmithError
        try:
            fields = decode(message)
            if isinstance(fields.get("id"), str | int | float):
                self.envelope["id"] = fields["id"]
            given = request_fields(fields)
            if given.keys() & {"game", "words"}:
                defaults = defaults._replace(game=None, words=None)
            self._words = given.pop("words", None)
            self.request = defaults._replace(**given)
        except HintsmithError as error:
            self.request = error

    @property
    def lane(self) -> str:
        """The kind of work, from quickest to slowest: plain, search, strategy or long."""
        request = self.request
        if isinstance(request, Request) and request.screenshot is not None:
            return "search"
        if isinstance(request, HintsmithError) or request.type not in _SEARCHING or request.brief:
            return "plain"
        if request.type == "hint" and kind_of(request) in SIMPLE:
            return "plain"
        if request.type == "journal_review":  # many games, which nobody is waiting for
            return "long"
        if request.sheet or (request.strategy or "best").lower() != "best":
            return "strategy"
        return "search" if (request.effort or "quick").lower() == "quick" else "long"

    def reply(self, environment: Environment) -> str:
        """The result or the error, as a line of JSON."""
        result = request = self.request
        try:
            if isinstance(request, Request):
                if self._words:
                    request = request._replace(words=word_list(self._words, environment.word_lists))
                result = answer(request, environment)
        except HintsmithError as error:
            result = error
        except ImportError as error:  # the engine then fetches that part, and asks again
            result = HintsmithError(
                "internal", f"Hintsmith lacks {error.name}.", missing=error.name
            )
        except Exception as error:
            # Only the kind of fault is logged: its text could hold a player's words.
            log.error("A request failed with %s", type(error).__name__)
            result = HintsmithError("internal", f"The helper failed ({type(error).__name__}).")
        return reply_json(result, **self.envelope)
