"""From a request to its reply, with no socket in sight.

What only some requests need is imported when the first of them comes, to keep an idle helper small.
"""

import logging
from collections.abc import Callable
from typing import Any, cast

from msgspec import UNSET

from hintsmith.errors import HintsmithError
from hintsmith.game.position import Position
from hintsmith.hints.ask import SIMPLE, Question, ask
from hintsmith.hints.candidates import list_candidates
from hintsmith.library.options import Options, open_game, open_position
from hintsmith.library.replies import reply_json
from hintsmith.rules.language import LANGUAGES
from hintsmith.server import messages
from hintsmith.server.practice import practice_reply
from hintsmith.server.wordstore import WordStore, as_sent
from hintsmith.sources.games import GAMES
from hintsmith.version import VERSION

log = logging.getLogger(__name__)
Stop = Callable[[], bool] | None
_PLAIN_OPTIONS = ("game", "lang", "length", "hard", "turns", "past_answers", "rejected")
_QUESTION_FIELDS = ("kind", "effort", "timeout", "level", "opening")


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
        """Whether the answer takes a search, and so must not hold up the plain ones."""
        if isinstance(self.request, messages.HintRequest):
            return self.request.kind not in SIMPLE
        return isinstance(self.request, messages.CheckRequest | messages.ReviewRequest)

    @property
    def long(self) -> bool:
        """Whether that search may take more than a moment."""
        effort = getattr(self.request, "effort", None)
        return self.searches and effort not in (None, "quick")


class Responder:
    """Answers jobs. The options and the question stand in for what a request leaves out.

    Without a question it serves strangers, so each search gets a cap on its work.
    """

    def __init__(self, options: Options | None = None, question: Question | None = None) -> None:
        self._options = options or {}
        self._question = question
        self._words = WordStore()

    def reply(self, job: Job, stop: Stop = None) -> str:
        """The reply as a line of JSON; this never raises."""
        result: object
        try:
            result = self._answer(job.request, stop)
        except HintsmithError as error:
            result = error
        except Exception as error:
            # Only the kind of fault is logged: its text could hold a player's words.
            log.error("A request failed with %s", type(error).__name__)
            result = HintsmithError("internal", f"The helper failed ({type(error).__name__}).")
        return reply_json(result, **job.envelope)

    def _answer(self, request: messages.Request | HintsmithError, stop: Stop) -> object:
        match request:
            case HintsmithError():
                return request
            case messages.HelloRequest():
                return _hello()
            case messages.HintRequest():
                return ask(self._position(request), self._question_in(request, stop))
            case messages.CandidatesRequest():
                return list_candidates(self._position(request), request.limit)
            case messages.CheckRequest():
                from hintsmith.hints.check import check_guess

                return check_guess(self._position(request), request.word, stop)
            case messages.ReviewRequest():
                from hintsmith.hints.review import review_game

                return review_game(self._position(request), request.hints, stop)
            case messages.PracticeRequest():
                request.date = None  # or the answer would change with the day's odds
                reply = practice_reply(self._position(request), request.seed, request.guesses)
                if request.lists and request.words:
                    reply["words"] = as_sent(self._words.resolve(request.words))
                return reply
            case messages.WordFileRequest():
                return _word_file(request)

    def _position(self, request: messages.BoardRequest) -> Position:
        options: dict[str, object] = dict(self._options)
        if request.game is not None or request.words is not None:
            options["game"] = None
            options["words"] = request.words and self._words.resolve(request.words)
        options |= _given(request, _PLAIN_OPTIONS)
        if request.date is not UNSET:
            options["date"] = request.date
        return open_position(request.rows, **cast(Options, options))

    def _question_in(self, request: messages.HintRequest, stop: Stop) -> Question:
        fields = _given(request, _QUESTION_FIELDS)
        if request.strategy is not None:
            from hintsmith.strategies.registry import named_strategy

            fields["strategy"] = named_strategy(request.strategy)
        if self._question is None and request.kind not in SIMPLE:
            from hintsmith.search.effort import SOCKET_WORK

            fields["max_work"] = SOCKET_WORK
        return (self._question or Question())._replace(stop=stop, **fields)


def _given(request: messages.Message, names: tuple[str, ...]) -> dict[str, Any]:
    return {name: value for name in names if (value := getattr(request, name)) is not None}


def _hello() -> dict[str, object]:
    from hintsmith.strategies.registry import hint_strategy_names

    return {
        "name": "hintsmith",
        "version": VERSION,
        "types": list(messages.TYPES),
        "games": GAMES,
        "strategies": hint_strategy_names(),
        "languages": [{"code": code, "name": rules.name} for code, rules in LANGUAGES.items()],
    }


def _word_file(request: messages.WordFileRequest) -> dict[str, object]:
    """The words in a file's bytes. Making a game of them finds what would be set aside."""
    from hintsmith.sources.wordfile import parse_words

    words = parse_words(request.base64, "The word file")
    game = open_game(words=words, lang=request.lang, length=request.length)
    sent = as_sent(words)
    return {"accepted": sent["accepted"], "weights": sent.get("weights"), "notes": game.notes}
