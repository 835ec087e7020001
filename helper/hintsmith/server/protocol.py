"""From a request to its reply, with no socket in sight."""

import logging
from collections.abc import Callable
from typing import cast

from msgspec import UNSET

from hintsmith.errors import HintsmithError
from hintsmith.game.position import Position
from hintsmith.hints.ask import ask
from hintsmith.hints.candidates import list_candidates
from hintsmith.library.options import Options, open_position
from hintsmith.library.replies import reply_json
from hintsmith.rules.language import LANGUAGES
from hintsmith.server import messages
from hintsmith.server.wordstore import WordStore
from hintsmith.sources.games import GAMES
from hintsmith.version import VERSION

log = logging.getLogger(__name__)
_PLAIN_OPTIONS = ("game", "lang", "length", "hard", "turns", "past_answers", "rejected")


class Job:
    """One message, read and ready to be answered."""

    def __init__(self, message: str | bytes) -> None:
        self.envelope: dict[str, object] = {}
        self.request: messages.Request | HintsmithError
        try:
            fields = messages.decode(message)
            self.envelope = messages.envelope_of(fields)
            self.request = messages.validate(fields)
        except HintsmithError as error:
            self.request = error

    @property
    def searches(self) -> bool:
        """Whether the answer may take long, and so must not hold up the quick ones."""
        return False


class Responder:
    """Answers jobs. The options stand in for the fields that a request leaves out."""

    def __init__(self, options: Options | None = None, kind: str | None = None) -> None:
        self._options = options or {}
        self._kind = kind
        self._words = WordStore()

    def reply(self, job: Job, stop: Callable[[], bool] | None = None) -> str:
        """The reply as a line of JSON; this never raises."""
        result: object
        try:
            result = self._answer(job.request)
        except HintsmithError as error:
            result = error
        except Exception as error:
            # Only the kind of fault is logged: its text could hold a player's words.
            log.error("A request failed with %s", type(error).__name__)
            result = HintsmithError("internal", f"The helper failed ({type(error).__name__}).")
        return reply_json(result, **job.envelope)

    def _answer(self, request: messages.Request | HintsmithError) -> object:
        match request:
            case HintsmithError():
                return request
            case messages.HelloRequest():
                return _hello()
            case messages.HintRequest():
                return ask(self._position(request), request.kind or self._kind)
            case messages.CandidatesRequest():
                return list_candidates(self._position(request), request.limit)

    def _position(self, request: messages.BoardRequest) -> Position:
        options: dict[str, object] = dict(self._options)
        if request.game is not None or request.words is not None:
            options["game"] = None
            options["words"] = request.words and self._words.resolve(request.words)
        options |= {
            name: value for name in _PLAIN_OPTIONS if (value := getattr(request, name)) is not None
        }
        if request.date is not UNSET:
            options["date"] = request.date
        return open_position(request.rows, **cast(Options, options))


def _hello() -> dict[str, object]:
    return {
        "name": "hintsmith",
        "version": VERSION,
        "types": list(messages.TYPES),
        "games": GAMES,
        "strategies": [],
        "languages": [{"code": code, "name": rules.name} for code, rules in LANGUAGES.items()],
    }
