"""One way in to every kind of hint."""

from hintsmith.errors import InputError, quoted
from hintsmith.game.position import Position
from hintsmith.hints.hint import Hint
from hintsmith.hints.three import first, second, third
from hintsmith.rules.wording import listing

_SIMPLE = {"first": first, "second": second, "third": third}
KINDS = tuple(_SIMPLE)


def ask(position: Position, kind: str | None = None) -> Hint:
    """The hint of this kind; by default, the one for the number of rows."""
    kind = kind or KINDS[min(len(position.board.rows), 2)]
    if kind not in KINDS:
        raise InputError(
            "unknown_kind", f"There is no hint {quoted(kind)}. Choose {listing(KINDS, 'or')}."
        )
    position.require_open()
    return _SIMPLE[kind](position)
