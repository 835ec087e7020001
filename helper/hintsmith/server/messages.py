"""The requests of the socket and of `hint --batch`, and how they are read."""

from typing import Annotated, Any, get_args

import msgspec
from msgspec import UNSET, Meta, Struct, UnsetType

from hintsmith.errors import InputError, quoted
from hintsmith.limits import MAX_MESSAGE_BYTES, MAX_TURNS, MAX_WORDS
from hintsmith.version import SCHEMA, VERSION

Count = Annotated[int, Meta(ge=0, le=2**53)]
Word = Annotated[str, Meta(max_length=100)]
FewWords = Annotated[list[Word], Meta(max_length=1000)]
Guesses = Annotated[list[Word], Meta(max_length=MAX_TURNS)]


class Words(Struct, forbid_unknown_fields=True):
    """A page's list: named by its digest, and spelt out when the helper does not know it."""

    digest: Annotated[str, Meta(max_length=64)]
    accepted: list[str] | None = None
    listed: list[str] = []
    weights: Annotated[list[Count], Meta(max_length=MAX_WORDS)] | None = None


class Message(Struct, tag_field="type", forbid_unknown_fields=True, kw_only=True):
    schema: int = SCHEMA
    id: str | int | float | None = None


class BoardRequest(Message, kw_only=True):
    """Every field but `rows` and `words` is the library's option of that name."""

    rows: list[str | tuple[str, str]] = []
    words: Words | None = None
    game: str | None = None
    lang: str | None = None
    length: int | None = None
    hard: bool | None = None
    turns: int | None = None
    date: str | UnsetType | None = UNSET  # null says that the puzzle's date is unknown
    past_answers: bool | None = None
    rejected: FewWords | None = None


class HelloRequest(Message, tag="hello"):
    pass


class HintRequest(BoardRequest, tag="hint"):
    kind: str | None = None
    effort: str | None = None
    timeout: Annotated[float, Meta(gt=0)] | None = None
    level: int | None = None
    opening: Guesses | None = None
    strategy: str | None = None  # a registered name, never a module or a file


class CandidatesRequest(BoardRequest, tag="candidates"):
    limit: Count | None = None


class CheckRequest(BoardRequest, tag="check", kw_only=True):
    word: str


class ReviewRequest(BoardRequest, tag="review"):
    hints: Annotated[list[int], Meta(max_length=MAX_TURNS)] | None = None


class PracticeRequest(BoardRequest, tag="practice", kw_only=True):
    seed: Annotated[str, Meta(max_length=100)]
    guesses: Guesses = []
    lists: bool = False  # whether to send back the lists that `words` names


class WordFileRequest(Message, tag="wordfile", kw_only=True):
    base64: bytes
    lang: str | None = None
    length: int | None = None


Request = (
    HelloRequest
    | HintRequest
    | CandidatesRequest
    | CheckRequest
    | ReviewRequest
    | PracticeRequest
    | WordFileRequest
)
TYPES = {kind.__struct_config__.tag: kind for kind in get_args(Request)}


def decode(message: str | bytes) -> dict[str, Any]:
    """A message's JSON object."""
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


def envelope_of(fields: dict[str, Any]) -> dict[str, object]:
    """The id to send back, if there is a usable one."""
    return {"id": fields["id"]} if isinstance(fields.get("id"), str | int | float) else {}


def validate(fields: dict[str, Any]) -> Request:
    """The request that a JSON object spells. Without a type, it asks for a hint."""
    schema, name = fields.get("schema", SCHEMA), fields.get("type", "hint")
    if not isinstance(schema, int) or not isinstance(name, str):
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
        request: Request = msgspec.convert(fields, TYPES[name])
    except msgspec.ValidationError as error:
        raise InputError("bad_request", f"The request is not valid. {error!s:.200}.") from None
    return request
