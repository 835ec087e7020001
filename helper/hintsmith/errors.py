"""Errors that name their cause. Codes are only ever added."""

from typing import ClassVar


class HintsmithError(Exception):
    """A fault outside the input, and the base of our other errors."""

    exit_status: ClassVar[int] = 1

    def __init__(self, code: str, message: str, **details: object) -> None:
        super().__init__(code, message)
        self.code = code
        self.message = message
        self.details = details

    def __str__(self) -> str:
        return self.message

    def as_json(self) -> dict[str, object]:
        """The `error` object of a reply."""
        return {"code": self.code, "message": self.message, **self.details}


class InputError(HintsmithError, ValueError):
    """Input that cannot be read, or is past a limit."""

    exit_status = 2


class NoFitError(HintsmithError, ValueError):
    """Rows that no word fits."""

    exit_status = 3


def printable(text: str) -> str:
    """The text with whatever a terminal would obey, such as an escape, spelt out."""
    return "".join(c if c.isprintable() else repr(c)[1:-1] for c in text)


def quoted(text: object, limit: int = 40) -> str:
    """Someone else's text, cut short and with control characters escaped, for a message."""
    text = str(text)
    return repr(text if len(text) <= limit else text[:limit] + "…")
