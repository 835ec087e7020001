"""Requests and replies as lines of JSON, for the socket, a batch and the engine."""

import logging
from functools import cache
from typing import Annotated, Any

import msgspec
from msgspec import UNSET, Meta, Struct

from hintsmith.errors import HintsmithError, InputError, quoted
from hintsmith.limits import MAX_BOARDS, MAX_HISTORY_LINES, MAX_MESSAGE_BYTES, MAX_TURNS
from hintsmith.protocol.answer import answer
from hintsmith.protocol.hint import SIMPLE, kind_of
from hintsmith.protocol.replies import reply_json
from hintsmith.protocol.request import TYPES, Environment, Request
from hintsmith.protocol.words import Count, SentWords, resolve
from hintsmith.version import SCHEMA, VERSION

log = logging.getLogger(__name__)
_Word = Annotated[str, Meta(max_length=100)]
_Guesses = Annotated[list[_Word], Meta(max_length=MAX_TURNS)]

# A field has its type in Request, unless JSON spells it another way or it needs a limit.
_FIELD_TYPES = Request.__annotations__ | {
    "id": str | int | float,
    "rows": list[str | tuple[str, str | list[str | None]]],
    "words": SentWords,
    "rejected": _Word | Annotated[list[_Word], Meta(max_length=1000)],
    "opening": _Word | _Guesses,
    "opener": _Word | _Guesses,
    "guesses": _Guesses,
    "openers": _Word | Annotated[list[_Word], Meta(max_length=1000)],
    "hints": Annotated[list[int], Meta(max_length=MAX_TURNS + MAX_BOARDS)],
    "seed": int | _Word,
    "limit": Count,
    "journal": list[Any] | dict[str, Any],
    "history": Annotated[dict[str, str], Meta(max_length=MAX_HISTORY_LINES)],
}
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
            fields = _decode(message)
            if isinstance(fields.get("id"), str | int | float):
                self.envelope["id"] = fields["id"]
            given = _validate(fields)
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
                    request = request._replace(words=resolve(self._words, environment.word_lists))
                result = answer(request, environment)
        except HintsmithError as error:
            result = error
        except Exception as error:
            # Only the kind of fault is logged: its text could hold a player's words.
            log.error("A request failed with %s", type(error).__name__)
            result = HintsmithError("internal", f"The helper failed ({type(error).__name__}).")
        return reply_json(result, **self.envelope)


def _decode(message: str | bytes) -> dict[str, Any]:
    if len(message) > MAX_MESSAGE_BYTES:
        raise InputError(
            "too_large", f"The request is past the limit of {MAX_MESSAGE_BYTES >> 20} MiB."
        )
    try:
        fields = msgspec.json.decode(message)
    except RecursionError:
        raise InputError("bad_request", "The request is nested too deeply.") from None
    except (msgspec.MsgspecError, UnicodeError) as error:
        raise InputError("bad_request", f"The request cannot be read. {error}.") from None
    if not isinstance(fields, dict):
        raise InputError("bad_request", "A request must be a JSON object.")
    return fields


def _validate(fields: dict[str, Any]) -> dict[str, Any]:
    """The Request fields that a JSON object gives. Null gives nothing, except an unknown date."""
    schema, name = fields.pop("schema", SCHEMA), fields.pop("type", "hint")
    if type(schema) is not int or not isinstance(name, str):
        raise InputError("bad_request", "`schema` must be a whole number and `type` a string.")
    if schema != SCHEMA:
        raise InputError(
            "unsupported_schema",
            f"Hintsmith {VERSION} speaks schema {SCHEMA}, not {quoted(schema)}. "
            f"Update the {'helper' if schema > SCHEMA else 'extension or script'}.",
            supported=SCHEMA,
        )
    if name not in TYPES:
        raise InputError(
            "unknown_type", f"Hintsmith {VERSION} knows no request of type {quoted(name)}."
        )
    try:
        form = msgspec.convert(fields, _form(name))
    except msgspec.ValidationError as error:
        raise InputError("bad_request", f"The request is not valid. {error!s:.200}.") from None
    given = (f for f, value in fields.items() if f != "id" and (value is not None or f == "date"))
    return {"type": name} | {"opening" if f == "opener" else f: getattr(form, f) for f in given}


@cache
def _form(name: str) -> type[Struct]:
    """A struct of one type's fields, for msgspec to check a message against."""
    names = ["id", *TYPES[name], *["opener"] * ("opening" in TYPES[name])]
    fields = [(field, _FIELD_TYPES[field] | None, UNSET) for field in names]
    return msgspec.defstruct(name, fields, forbid_unknown_fields=True)
