"""A request as a line of JSON: reading it, and checking its fields."""

from functools import cache
from typing import Annotated, Any

import msgspec
from msgspec import UNSET, Meta, Struct

from hintsmith.errors import InputError, quoted
from hintsmith.limits import MAX_BOARDS, MAX_HISTORY_LINES, MAX_MESSAGE_BYTES, MAX_TURNS
from hintsmith.protocol.request import ALIASES, TYPES, Request
from hintsmith.protocol.words import Count, SentWords
from hintsmith.version import SCHEMA, VERSION

_Word = Annotated[str, Meta(max_length=100)]
_Guesses = Annotated[list[_Word], Meta(max_length=MAX_TURNS)]

# A field has its type in Request, unless JSON spells it another way or it needs a limit.
_FIELD_TYPES = Request.__annotations__ | {
    "id": str | int | float,
    "rows": list[str | tuple[str, str | list[str | None]]],
    "words": SentWords,
    "rejected": _Word | Annotated[list[_Word], Meta(max_length=1000)],
    "accepted": _Word | Annotated[list[_Word], Meta(max_length=1000)],
    "entry": dict[str, Any],
    "opening": _Word | _Guesses,
    "guesses": _Guesses,
    "openers": _Word | Annotated[list[_Word], Meta(max_length=1000)],
    "hints": Annotated[list[int], Meta(max_length=MAX_TURNS + MAX_BOARDS)],
    "seed": int | _Word,
    "limit": Count,
    "name": Annotated[str, Meta(max_length=255)],
    "journal": list[Any] | dict[str, Any],
    "history": Annotated[dict[str, str], Meta(max_length=MAX_HISTORY_LINES)],
}


def decode(message: str | bytes) -> dict[str, Any]:
    """The JSON object in a message."""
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


def request_fields(fields: dict[str, Any]) -> dict[str, Any]:
    """The Request fields that a JSON object gives. Null gives nothing, except an unknown date."""
    fields = {ALIASES.get(field, field): value for field, value in fields.items()}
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
    return {"type": name} | {field: getattr(form, field) for field in given}


@cache
def _form(name: str) -> type[Struct]:
    """A struct of one type's fields, for msgspec to check a message against."""
    fields = [(field, _FIELD_TYPES[field] | None, UNSET) for field in ("id", *TYPES[name])]
    return msgspec.defstruct(name, fields, forbid_unknown_fields=True)
