"""Noticing from the rows that a game has its own rule for repeated letters."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Protocol, TypeVar, cast

from hintsmith.errors import NoFitError
from hintsmith.game.game import Game
from hintsmith.game.position import Position
from hintsmith.rules.board import Row
from hintsmith.rules.patterns import GREEN, colour_every_copy
from hintsmith.rules.repeats import Repeats


class Rows(Protocol):
    """A position or a match."""

    def require_candidates(self) -> None: ...


Read = TypeVar("Read", bound=Rows)


def under_fitting_rule(game: Game, rules: Sequence[Repeats], read: Callable[[Game], Read]) -> Read:
    """The rows under the first rule that leaves a word. With none, under the game's own."""
    asked = read(game)
    if _fits(asked):
        return asked
    for rule in rules:
        ruled = game.under(rule)
        if rule is not game.repeats:
            note = f"These colours fit a game that {rule.habit}, so the hints go by that rule."
            ruled = replace(ruled, notes=(*game.notes, note))
        if _fits(found := read(ruled)):
            return found
        if isinstance(found, Position) and (won := _won_without_greens(found)) and _fits(won):
            return cast(Read, won)
    return asked


def _fits(rows: Rows) -> bool:
    try:
        rows.require_candidates()
    except NoFitError:
        return False
    return True


def _won_without_greens(position: Position) -> Position | None:
    """The position as won, if its last row is a win in which the game hid some greens."""
    game, board = position.game, position.board
    if not board.rows or not game.repeats.hides_greens:
        return None
    *earlier, last = board.rows
    if last.pattern != colour_every_copy(last.tiles, last.tiles, game.repeats):
        return None
    return Position(game, replace(board, rows=(*earlier, Row(last.guess, GREEN * board.length))))
