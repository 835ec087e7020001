"""The boards in a picture, told from its keyboards, calendars, examples and share grids."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from hintsmith.limits import MAX_TILES, MIN_TILES
from hintsmith.screenshots.boxes import find_boxes
from hintsmith.screenshots.cells import Cells
from hintsmith.screenshots.colours import SAME, family
from hintsmith.screenshots.extent import USUAL_ROWS, Extent, extent_of
from hintsmith.screenshots.faces import Faces, faces_of
from hintsmith.screenshots.grids import Grid, find_grids
from hintsmith.screenshots.pixels import Flags, Floats, Pixels, distance, middle, shrunk
from hintsmith.screenshots.shapes import NO_LETTER, SHAPES, Network

_MOST_GRIDS = 24
_ALIKE = 0.06  # the boards of a match differ in size by less than this
# Rows of keys as their shapes read, in QWERTY, QWERTZ, AZERTY and ЙЦУКЕН.
_KEYS = (
    "QWERTYUIOP QWERTZUIOP AZERTYUIOP ASDFGHJKL QSDFGHJKLM ZXCVBNM YXCVBNM ЙЦУKEHГШЩЗXЪ ФЫBAПPOЛДЖЭ"
)


@dataclass(frozen=True, eq=False)
class Sighting:
    """A grid that may be a board, and what its tiles show."""

    extent: Extent
    faces: Faces
    ground: Floats  # the tone between its tiles

    @property
    def grid(self) -> Grid:
        return self.extent.grid

    @cached_property
    def legible(self) -> Flags:
        """The tiles that hold something like a letter."""
        return self.faces.lettered & (self.faces.costs[..., NO_LETTER] > 0.7)

    @cached_property
    def _empty(self) -> Flags:
        return self.faces.intact & ~self.faces.lettered

    def is_squashed(self, row: int) -> bool:
        """Whether this row is where the spare ones, which some games draw small, begin."""
        if not 0 < row < len(self.legible) or not self._empty[row - 1, -1]:
            return False
        return bool((self.faces.lettered & ~self.legible & ~self.faces.intact)[row].mean() >= 0.6)

    @cached_property
    def rows(self) -> int:
        """How many rows it has, down to any keyboard that lines up with it."""
        for row, costs in enumerate(self.faces.costs):
            text = "".join(SHAPES[at] for at in costs[self.legible[row], :NO_LETTER].argmin(axis=1))
            # ERTY is the end of many a word, but five keys in a row are none.
            if any(text[at : at + 5].upper() in _KEYS for at in range(len(text) - 4)):
                return row
            if self.is_squashed(row):
                return row
            if (
                row >= USUAL_ROWS
                and self._empty[row - 1].all()
                and not self.faces.intact[row].all()
            ):
                return row
        return len(self.legible)

    @cached_property
    def used(self) -> int:
        """How many rows there are down to the last that has letters."""
        filled = np.flatnonzero(self.faces.lettered[: self.rows].mean(axis=1) >= 0.6)
        used = int(filled[-1]) + 1 if len(filled) else 0
        begun = used < self.rows and (
            self.legible[used, 0] or (self.legible & self.faces.intact)[used, :3].any()
        )
        return used + bool(begun)

    @cached_property
    def blanks(self) -> Floats:
        """The fills of its empty tiles."""
        below = slice(self.used, self.rows)
        return self.faces.fill[below][self._empty[below]]

    @property
    def is_share_grid(self) -> bool:
        colourful = sum(family(fill) in ("green", "yellow", "orange") for fill in self.blanks)
        return not self.used and self.rows > 1 and colourful >= 3

    def is_below(self, other: "Sighting") -> bool:
        """Whether the other grid may be the first rows of this one, which is short of some."""
        ours, theirs = self.grid, other.grid
        apart = abs(ours.across.start - theirs.across.start) + abs(
            ours.across.end - theirs.across.end
        )
        rows_up = (ours.down.first - theirs.down.first) / ours.down.pitch
        in_step = rows_up > 0.5 and abs(rows_up - round(rows_up)) < 0.15
        return self.rows < USUAL_ROWS and in_step and apart < 0.2 * ours.across.pitch

    def resembles(self, other: "Sighting") -> bool:
        """Whether the other grid has letters, and tiles and rows enough to be of the same match."""
        pitch = self.grid.across.pitch
        alike = abs(other.grid.across.pitch - pitch) < _ALIKE * pitch
        return alike and other.used > 0 and other.rows >= min(self.rows, USUAL_ROWS)

    def may_be_a_board(self, pixels: Pixels) -> bool:
        columns = self.grid.across.tiles
        if not MIN_TILES <= columns <= MAX_TILES or (columns < 4 and self.rows < USUAL_ROWS):
            return False
        if not self.used:
            if self.rows < USUAL_ROWS - 1 or len(self.blanks) < 0.7 * self.rows * columns:
                return False
            return bool(distance(self.blanks, middle(self.blanks, 0)).max() < 2 * SAME)
        lettered = self.faces.lettered[: self.used]
        if self.legible[: self.used].sum() < 0.6 * lettered.sum():
            return False
        if self.rows < 4 and self.faces.intact[: self.rows].mean() < 0.7:
            return False
        # One row alone is an example or a title, unless the picture was cropped to it.
        return self.rows > 1 or (len(self.legible) == 1 and len(pixels) < 2 * self.grid.down.pitch)


def sightings(pixels: Pixels, factor: int, network: Network) -> list[Sighting]:
    """The grids of tiles that show in the picture when it is shrunk so many times."""
    seen: list[Sighting] = []
    taken: list[Grid] = []
    least_pitch = 0.0
    for found in find_grids(find_boxes(shrunk(pixels, factor))):
        grid = found.times(factor)
        if grid.across.pitch < least_pitch or sum(map(grid.share_in, taken)) > 0.6:
            continue
        extent = extent_of(pixels, grid)
        grid = extent.grid if extent else grid
        if extent and sum(map(grid.share_in, taken)) < 0.4:
            seen += _boards_in(pixels, extent, network)
            # Beside a whole board, whatever has smaller tiles is a keyboard or the like.
            if seen[-1].used and seen[-1].rows >= USUAL_ROWS and seen[-1].may_be_a_board(pixels):
                least_pitch = (1 - _ALIKE) * grid.across.pitch
        taken.append(grid)
        if len(taken) == _MOST_GRIDS:
            break
    return seen


def _boards_in(pixels: Pixels, extent: Extent, network: Network) -> list[Sighting]:
    """A grid as one board, or as two that stand side by side with no more than a gap between."""
    whole = _sighted(pixels, extent, network)
    columns = extent.grid.across.tiles
    half = columns // 2
    if columns >= 8 and columns % 2 == 0:
        shapes, legible = (
            whole.faces.costs[: whole.used].argmin(axis=2),
            whole.legible[: whole.used],
        )
        both = legible[:, :half] & legible[:, half:]
        if both.any() and (shapes[:, :half] == shapes[:, half:])[both].mean() > 0.8:
            halves = (extent.grid.columns(start, start + half) for start in (0, half))
            return [_sighted(pixels, extent._replace(grid=grid), network) for grid in halves]
    return [whole]


def _sighted(pixels: Pixels, extent: Extent, network: Network) -> Sighting:
    cells = Cells(pixels, extent.grid)
    return Sighting(extent, faces_of(cells, network), cells.ground)


def one_game(boards: list[Sighting]) -> list[Sighting]:
    """The most striking board with those of its own size, in reading order."""
    main = max(boards, key=lambda b: (b.used > 0, b.rows * b.grid.across.pitch**2))
    pitch = main.grid.across.pitch
    alike = [
        board
        for board in boards
        if board.grid.across.tiles == main.grid.across.tiles
        and abs(board.grid.across.pitch - pitch) < _ALIKE * pitch
    ]
    top = min(board.grid.down.first for board in alike)
    return sorted(
        alike, key=lambda b: (round((b.grid.down.first - top) / pitch / 3), b.grid.across.first)
    )
