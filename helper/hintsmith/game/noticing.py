"""Noticing from the rows that a game has its own rule for repeated letters."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from hintsmith.game.game import Game
from hintsmith.game.position import Position
from hintsmith.rules.board import Row
from hintsmith.rules.patterns import GREEN, colour_every_copy
from hintsmith.rules.repeats import Repeats


def under_fitting_rule(
    game: Game, rules: Sequence[Repeats], read: Callable[[Game], Position]
) -> Position:
    """The position under the first rule that leaves a word. With none, that under the game's."""
    asked = read(game)
    if len(asked.candidates):
        return asked
    for rule in rules:
        ruled = game.under(rule)
        if rule is not game.repeats:
            note = f"These colours fit a game that {rule.habit}, so the hints go by that rule."
            ruled = replace(ruled, notes=(*game.notes, note))
        for position in (read(ruled), _won_without_greens(ruled, asked)):
            if position and len(position.candidates):
                return position
    return asked


def _won_without_greens(game: Game, position: Position) -> Position | None:
    """A game that hides greens may hide some in the winning row too."""
    board = position.board
    if not board.rows or not game.repeats.hides_greens:
        return None
    *earlier, last = board.rows
    if last.pattern != colour_every_copy(last.tiles, last.tiles, game.repeats):
        return None
    return Position(game, replace(board, rows=(*earlier, Row(last.guess, GREEN * board.length))))
