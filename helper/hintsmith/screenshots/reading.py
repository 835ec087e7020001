"""A picture's game: its rows, and the tiles that a player should check."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from itertools import product
from typing import NamedTuple

from hintsmith.errors import InputError
from hintsmith.game.game import Game
from hintsmith.rules.language import Language
from hintsmith.rules.match_rows import MatchRow
from hintsmith.screenshots.boards import Sighting, one_game, sightings
from hintsmith.screenshots.colours import family
from hintsmith.screenshots.layout import Last, last_row, may_hide_above, may_hide_below
from hintsmith.screenshots.pixels import Pixels
from hintsmith.screenshots.rows import Played, played_rows, shared_letters, typed_row, unseen_row
from hintsmith.screenshots.settle import BROKEN
from hintsmith.screenshots.shapes import Network

Games = Callable[[int], Game | None]  # the game whose words have so many letters, if there is one
_FIRST_LOOK, _CLOSEST_LOOK = 400_000, 4_000_000  # pixels
_COMFORTABLE = 24  # a pitch, in pixels, at which no board of the picture can have been missed
_WHOLE_MATCHES = (1, 2, 4, 8)  # boards
_NO_BOARD = "No board was found in this picture. Take a screenshot that shows the game's tiles."
_SHARE_GRID = "This picture shows coloured squares but no letters. Take one of the game itself."


class Tile(NamedTuple):
    """A place, counted from 1."""

    row: int
    tile: int
    board: int


@dataclass(frozen=True)
class Reading:
    rows: tuple[MatchRow, ...]  # a row that cannot be seen has ? for each letter
    typed: str  # letters that were not entered
    length: int
    boards: int
    turns: int  # the rows in sight, empty ones too
    unsure: tuple[Tile, ...]
    hidden: tuple[int, ...]  # the rows that cannot be seen

    @property
    def worth(self) -> int:
        """How many tiles were read for sure."""
        return len(self.rows) * self.length * self.boards - len(self.unsure)


def read_picture(pixels: Pixels, network: Network, language: Language, games: Games) -> Reading:
    """The game that a picture shows. Raises `no_board` if it shows none."""
    best: Reading | None = None
    why = _NO_BOARD
    for factor in _factors(*pixels.shape[:2]):
        seen = sightings(pixels, factor, network)
        if any(each.is_share_grid for each in seen):
            why = _SHARE_GRID
        possible = [each for each in seen if each.may_be_a_board(pixels)]
        reading = None
        while possible and not reading:
            boards = one_game(possible)
            possible = [each for each in possible if each not in boards]
            reading = _read(boards, [each for each in seen if each not in boards], language, games)
        if reading and not reading.unsure and boards[0].grid.across.pitch >= _COMFORTABLE * factor:
            return reading
        if reading and (not best or reading.worth >= best.worth):
            best = reading
    if not best:
        raise InputError("no_board", why)
    return best


def _factors(height: int, width: int) -> list[int]:
    """How many times to shrink a picture for each look. Most boards show at the first."""
    first, last = (
        math.ceil(math.sqrt(height * width / most)) for most in (_FIRST_LOOK, _CLOSEST_LOOK)
    )
    factors = sorted({first, max(last, first // 2), last}, reverse=True)
    return [factor for factor in factors if min(height, width) >= 16 * factor > 0]


def _read(
    boards: list[Sighting], others: list[Sighting], language: Language, games: Games
) -> Reading | None:
    """The game on these boards, or None if they turn out to hold none."""
    length, used = boards[0].grid.across.tiles, max(board.used for board in boards)
    played, typed, doubts = Played([], set(), 0), "", set()
    if used:
        letters, game = shared_letters(boards, language, games(length))
        last = last_row(boards)
        played = played_rows(
            boards, letters, game, used - (last in (Last.TYPED, Last.LIKELY_TYPED))
        )
        if last is Last.LIKELY_PLAYED and played.strain >= BROKEN:
            last, played = Last.TYPED, played_rows(boards, letters, game, used - 1)
        if not game and _is_mere_lettering(boards[0], played):
            return None
        doubts = set(played.doubts)
        if length != 5 and boards[0].extent.cut_beside and not _all_listed(played, game):
            doubts |= {(0, row, end) for row in range(used) for end in (0, length - 1)}
        # A board of the match may be out of sight, or have been taken for something else.
        if len(boards) not in _WHOLE_MATCHES or any(map(boards[0].resembles, others)):
            doubts |= set(product(range(len(boards)), range(used), range(length)))
        if last in (Last.LIKELY_PLAYED, Last.LIKELY_TYPED):
            doubts |= {(0, used - 1, tile) for tile in range(length)}
        if len(played.rows) < used:
            typed, unclear = typed_row(boards, letters, used - 1)
            doubts |= {(0, used - 1, tile) for tile in unclear}
    rows, unseen = list(played.rows), unseen_row(length, len(boards))
    in_play = [board for at, board in enumerate(boards) if not played.has_won(at)]
    if not typed and in_play and all(map(may_hide_below, in_play)):
        rows.append(unseen)
    if any(map(boards[0].is_below, others)) or any(map(may_hide_above, boards)):
        rows.insert(0, unseen)
        doubts = {(board, row + 1, tile) for board, row, tile in doubts}
    hidden = [at for at, row in enumerate(rows) if row == unseen]
    doubts |= set(product(range(len(boards)), hidden, range(length)))
    return Reading(
        tuple(rows),
        typed,
        length,
        len(boards),
        max(board.rows for board in boards),
        tuple(sorted(Tile(row + 1, tile + 1, board + 1) for board, row, tile in doubts)),
        tuple(row + 1 for row in hidden),
    )


def _all_listed(played: Played, game: Game | None) -> bool:
    return bool(game and all(row.guess in game.lexicon for row in played.rows))


def _is_mere_lettering(board: Sighting, played: Played) -> bool:
    """Whether letters that spell no known word also lack every other sign of a game."""
    fills = board.faces.fill[: len(played.rows)].reshape(-1, 3)
    colourful = any(family(fill) != "neutral" for fill in fills)
    return not len(board.blanks) and (played.strain >= BROKEN or not colourful)
