"""How far a board goes. Boxes find some of its tiles; a look around them finds the rest."""

from typing import NamedTuple

from hintsmith.limits import MAX_TILES, MAX_TURNS
from hintsmith.screenshots.cells import BOTTOM, TOP, Cells
from hintsmith.screenshots.grids import Grid
from hintsmith.screenshots.pixels import Pixels

USUAL_ROWS = 6


class Extent(NamedTuple):
    """A whole grid, and what lies at its two ends."""

    grid: Grid
    clear_above: bool  # there is room for another row, and plainly none
    clear_below: bool
    cut_below: bool  # the picture ends where another row would be
    cut_beside: bool  # or another column


def extent_of(pixels: Pixels, grid: Grid) -> Extent | None:
    """The grid with every row and column that shows even in part. None if it is too large."""
    while grid.across.tiles <= 2 * MAX_TILES and grid.down.tiles <= MAX_TURNS:
        rows, columns = grid.down.tiles, grid.across.tiles
        above, below = (Cells(pixels, grid.rows(at, at + 1)) for at in (-1, rows))
        left, right = _is_column(pixels, grid, -1), _is_column(pixels, grid, columns)
        clear = above.plain(0, BOTTOM), below.plain(0, TOP)
        up = 0 if clear[0] and rows >= USUAL_ROWS else _more_rows(pixels, above, BOTTOM)
        down = 0 if clear[1] and rows >= USUAL_ROWS else _more_rows(pixels, below, TOP)
        if not (up or down or left or right):
            cut_below = bool(below.shown.max() < 0.15)
            room = min(grid.across.start, pixels.shape[1] - grid.across.end) / grid.across.pitch
            return Extent(grid, *clear, cut_below, room < 0.2)
        grid = grid.rows(-up, rows + down).columns(-left, columns + right)
    return None


def _is_column(pixels: Pixels, grid: Grid, at: int) -> bool:
    # With the picture on its side, a column is a row.
    cells = Cells(pixels.swapaxes(0, 1), Grid(grid.down, grid.across.part(at, at + 1)))
    # Less than this of a column is as likely to be JPEG's echo of the last one.
    if 0.06 < cells.shown.max() < 1 and cells.stubs(0, BOTTOM if at < 0 else TOP).mean() >= 0.6:
        return True
    return bool(cells.in_line.mean() >= 0.5)


def _more_rows(pixels: Pixels, cells: Cells, near_side: int) -> int:
    """1 if these cells are a row of the board; 2 if they are covered, but the next are one."""
    if cells.in_line.mean() >= 0.6 or cells.stubs(0, near_side).mean() >= 0.6:
        return 1
    step = 1 if near_side == TOP else -1
    if cells.shown.max() < 1:
        return 0
    return 2 if Cells(pixels, cells.grid.rows(step, step + 1)).in_line.mean() >= 0.8 else 0
