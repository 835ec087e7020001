"""Boxes of one size in even rows and columns: the places where a board may be."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from hintsmith.screenshots.pixels import Floats

_MOST_BOXES = 1500  # a patterned background may give any number; the largest are kept


class Axis(NamedTuple):
    """A grid's columns, or its rows, in pixels."""

    first: float  # the middle of the first tile
    pitch: float  # from one tile's middle to the next
    size: float  # of a tile, inside any outline
    tiles: int

    @property
    def start(self) -> float:
        return self.first - self.pitch / 2

    @property
    def end(self) -> float:
        return self.start + self.tiles * self.pitch

    def part(self, start: int, stop: int) -> "Axis":
        """These of its tiles, which may lie beyond either end."""
        return self._replace(first=self.first + start * self.pitch, tiles=stop - start)

    def times(self, factor: float) -> "Axis":
        return Axis(self.first * factor, self.pitch * factor, self.size * factor, self.tiles)

    def shared(self, other: "Axis") -> float:
        """The length that both cover."""
        return max(0, min(self.end, other.end) - max(self.start, other.start))


@dataclass(frozen=True)
class Grid:
    across: Axis
    down: Axis

    def rows(self, start: int, stop: int) -> "Grid":
        return replace(self, down=self.down.part(start, stop))

    def columns(self, start: int, stop: int) -> "Grid":
        return replace(self, across=self.across.part(start, stop))

    def times(self, factor: float) -> "Grid":
        return Grid(self.across.times(factor), self.down.times(factor))

    def share_in(self, other: "Grid") -> float:
        """How much of it lies within the other."""
        area = self.across.shared(self.across) * self.down.shared(self.down)
        return self.across.shared(other.across) * self.down.shared(other.down) / area


def find_grids(boxes: Floats) -> list[Grid]:
    """The grids that the boxes suggest, the best supported first. They may overlap."""
    boxes = _distinct(boxes)
    found: dict[tuple[int, ...], tuple[float, Grid]] = {}
    strips = list(_strips(boxes))
    for strip in strips:
        across = _axis(strip[:, 0], np.arange(len(strip)), strip[:, 2])
        # A keyboard may line up with a board, so the rows with just these columns count most.
        alike = sum(
            len(other) == len(strip) and abs(other[0, 0] - strip[0, 0]) < 0.1 * across.pitch
            for other in strips
        )
        grid, members = _grid_through(strip, across, boxes)
        key = tuple(round(edge / 4) for a in (grid.across, grid.down) for edge in (a.start, a.end))
        found[key] = (members * min(alike, grid.down.tiles) * across.pitch, grid)
    return [grid for _, grid in sorted(found.values(), key=lambda pair: -pair[0])]


def _distinct(boxes: Floats) -> Floats:
    """The boxes, largest first, without those that repeat a slightly larger one."""
    boxes = np.unique(boxes, axis=0)
    boxes = boxes[np.argsort(-boxes[:, 2] * boxes[:, 3], kind="stable")[:_MOST_BOXES]]
    same = np.ones((len(boxes), len(boxes)), bool)
    for values, share in zip(boxes.T, (0.12, 0.12, 0.22, 0.22), strict=True):
        same &= abs(values[:, None] - values) < share * boxes[:, 2]
    return boxes[~np.tril(same, -1).any(axis=1)]


def _slack(pitch: float) -> float:
    """How far from its place a tile may be found."""
    return max(1.6, 0.05 * pitch)


def _strips(boxes: Floats) -> Iterator[Floats]:
    """Each run of three or more like boxes, side by side and evenly spaced."""
    boxes = boxes[np.argsort(boxes[:, 0], kind="stable")]
    x, y, width, height = boxes.T
    step = x - x[:, None]
    beside = (step > 0.97 * width) & (step < 1.55 * width)
    beside &= abs(y - y[:, None]) < np.maximum(1.6, 0.06 * height)
    for side in (width, height):
        beside &= abs(side - side[:, None]) < 0.2 * side
    following = {at: int(row.argmax()) for at, row in enumerate(beside) if row.any()}
    while following:
        run = [min(following)]
        while (after := following.get(run[-1])) is not None:
            pitch = float(x[run[-1]] - x[run[0]]) / max(1, len(run) - 1)
            if len(run) > 1 and abs(step[run[-1], after] - pitch) > _slack(pitch):
                break
            del following[run[-1]]
            run.append(after)
        if len(run) >= 3:
            yield boxes[run]


def _axis(middles: Floats, places: np.typing.NDArray[np.intp], sizes: Floats) -> Axis:
    """The even spacing that best fits tiles at these places, of which there are at least two."""
    offsets = places - places.mean()
    pitch = float((offsets * middles).sum() / (offsets**2).sum())
    first = float(middles.mean() - pitch * (places.mean() - places.min()))
    return Axis(first, pitch, _usual(sizes), int(places.max() - places.min()) + 1)


def _usual(sizes: Floats) -> float:
    """The size of the smaller tiles, which are the outlined ones."""
    return float(np.sort(sizes)[len(sizes) // 4])


def _grid_through(strip: Floats, across: Axis, boxes: Floats) -> tuple[Grid, int]:
    """The strip with the rows that go on evenly above and below it, and their number of boxes."""
    y, height = float(strip[:, 1].mean()), _usual(strip[:, 3])
    column = np.round((boxes[:, 0] - across.first) / across.pitch).astype(np.intp)
    lined_up = abs(boxes[:, 0] - across.first - column * across.pitch) < _slack(across.pitch)
    lined_up &= (column >= 0) & (column < across.tiles)
    lined_up &= abs(boxes[:, 2:] / (across.size, height) - 1).max(axis=1) < 0.22
    boxes, column = boxes[lined_up], column[lined_up]
    away = abs(boxes[:, 1] - y)
    nearest = np.sort(away[(away > 0.97 * height) & (away < 1.6 * height)])
    alone = Grid(across, Axis(y, height + across.pitch - across.size, height, 1))
    if len(nearest) < 2:
        return alone, len(strip)
    pitch = float(nearest[len(nearest) // 2])
    row = np.where(away < _slack(pitch), 0, np.nan)
    for direction in (-1, 1):
        place, last = direction, y
        while (here := abs(boxes[:, 1] - last - direction * pitch) < _slack(pitch)).sum() >= 2:
            row[here], last = place, float(boxes[here, 1].mean())
            place += direction
    member = ~np.isnan(row)
    if len(set(row[member])) < 2 or len(set(column[member])) < across.tiles:
        return alone, len(strip)
    x, ys, widths, heights = boxes[member].T
    down = _axis(ys, row[member].astype(np.intp), heights)
    return Grid(_axis(x, column[member], widths), down), int(member.sum())
