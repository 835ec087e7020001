"""A grid's cells as small squares of tones, and which of them have a tile's edges."""

from functools import cached_property

import numpy as np

from hintsmith.screenshots.grids import Axis, Grid
from hintsmith.screenshots.pixels import (
    Flags,
    Floats,
    Pixels,
    distance,
    middle,
    resampled,
    shrunk,
    tones,
)

SIDE = 48  # samples across a cell, which is a tile with half of each gap around it
LEFT, RIGHT, TOP, BOTTOM = range(4)
_EDGE = 4  # the faintest step that counts as one
_ALONG = slice(SIDE // 4, SIDE - SIDE // 4, 2)  # the part of a side that no rounded corner bends


class Cells:
    """Arrays are by row and column first."""

    def __init__(self, pixels: Pixels, grid: Grid) -> None:
        self.grid = grid
        ys, xs = _samples(grid.down), _samples(grid.across)
        rows, columns = grid.down.tiles, grid.across.tiles
        self.tones = _sampled(pixels, ys, xs).reshape(rows, SIDE, columns, SIDE, 3).swapaxes(1, 2)
        # Which of each row's, and each column's, samples lie within the picture.
        self.seen_down: Flags = ((ys > 0) & (ys < pixels.shape[0])).reshape(rows, SIDE)
        self.seen_across: Flags = ((xs > 0) & (xs < pixels.shape[1])).reshape(columns, SIDE)
        across, down = middle(self.tones[:, :, _ALONG], 2), middle(self.tones[:, :, :, _ALONG], 3)
        # How many samples lie between a cell's side and the plain inside of its tile.
        self.inset_across = x = _inset(grid.across, across)
        self.inset_down = y = _inset(grid.down, down)
        # For each side, the tones from the cell's rim to just inside the tile.
        self._profiles = [across[:, :, : x + 1], across[:, :, : -x - 2 : -1]]
        self._profiles += [down[:, :, : y + 1], down[:, :, : -y - 2 : -1]]

    @cached_property
    def insides(self) -> Floats:
        """(row, column, side, tone): what is just inside each side."""
        return np.stack([profile[:, :, -1] for profile in self._profiles], axis=2)

    @cached_property
    def steps(self) -> Floats:
        """(row, column, side): how strong the edge is there."""
        steps = [distance(profile, profile[:, :, -1:]).max(axis=2) for profile in self._profiles]
        return np.stack(steps, axis=2)

    @cached_property
    def cut(self) -> Flags:
        """(row, column, side): whether the picture ends before the cell does."""
        across, down = ~self.seen_across[None], ~self.seen_down[:, None]
        sides = (across[..., 0], across[..., -1], down[..., 0], down[..., -1])
        return np.stack(np.broadcast_arrays(*sides), axis=2)

    @cached_property
    def shown(self) -> Floats:
        """The share of each tile that lies within the picture."""
        down = self.seen_down[:, self.inset_down : -self.inset_down].mean(axis=1)
        across = self.seen_across[:, self.inset_across : -self.inset_across].mean(axis=1)
        return np.outer(down, across).astype(np.float32)

    @cached_property
    def whole(self) -> Flags:
        """The cells that hold a tile, with nothing over its sides but the picture's edge."""
        edged = ((self.steps > _EDGE) | self.cut).all(axis=2)
        spread = distance(self.insides, self.insides[:, :, :1]).max(axis=2)
        even = spread < np.maximum(_EDGE, 0.5 * self.steps.max(axis=2))
        whole: Flags = edged & even & (self.shown > 0.12)
        return whole

    @cached_property
    def in_line(self) -> Flags:
        """The whole tiles, less any cell that straddles two, with their gap across its sides."""
        x, y, along = self.inset_across, self.inset_down, slice(_ALONG.start, _ALONG.stop)
        lines = [self.tones[:, :, along, at] for at in (x, -x - 1)]
        lines += [self.tones[:, :, at, along] for at in (y, -y - 1)]
        apart = distance(np.stack(lines, axis=2), self.insides[:, :, :, None])
        broken = apart > np.maximum(3 * _EDGE, 0.6 * self.steps.max(axis=2))[..., None, None]
        in_line: Flags = self.whole & ((broken.sum(axis=3) > 2).sum(axis=2) < 2)
        return in_line

    def stubs(self, row: int, side: int) -> Flags:
        """Which cells of a row show at least the TOP or the BOTTOM end of a tile."""
        at = self.inset_down if side == TOP else SIDE - 1 - self.inset_down
        x, edge = self.inset_across, self.steps[row, :, side]
        # Along a line just inside that end, a tile is even, and differs from the gaps beside it.
        apart = distance(self.tones[row, :, at], self.insides[row, :, side, None])
        beside = np.minimum(apart[:, : x + 2].max(axis=1), apart[:, -x - 2 :].max(axis=1))
        even = apart[:, x + 3 : -x - 3].max(axis=1) < edge / 2
        stubs: Flags = (edge > 2 * _EDGE) & (beside > edge / 2) & even & self.seen_down[row, at]
        return stubs

    def plain(self, row: int, side: int) -> bool:
        """Whether the TOP or BOTTOM half of a row lies within the picture and holds nothing."""
        half = slice(1, SIDE // 2 + 2)
        order = 1 if side == TOP else -1
        inner = self.tones[row, :, ::order][:, half, ::2].reshape(-1, 3)
        marked = distance(inner, middle(inner[::7], 0)) > 4 * _EDGE
        return bool(self.seen_down[row, ::order][half].all() and marked.mean() < 0.01)

    @cached_property
    def ground(self) -> Floats:
        """The tone between the tiles."""
        return middle(self.tones[:, :, 0, 0].reshape(-1, 3), 0)


def _samples(axis: Axis) -> Floats:
    places = axis.start + (np.arange(axis.tiles * SIDE) + 0.5) * axis.pitch / SIDE
    return places.astype(np.float32)


def _inset(axis: Axis, profiles: Floats) -> int:
    """As deep as the tiles' size suggests, and deeper while many are still in their outlines."""
    blur = max(1, 0.025 * axis.pitch)
    least = int(np.clip(round(((axis.pitch - axis.size) / 2 + blur) / axis.pitch * SIDE), 2, 11))
    ends = np.stack([profiles, profiles[:, :, ::-1]])[..., least : least + 4, :]
    unsettled = distance(ends[..., :-1, :], ends[..., -1:, :]) > 2 * _EDGE
    # A whole row may be outlined unlike the others.
    by_depth = (unsettled.mean(axis=2) > 0.7).any(axis=(0, 1))
    return least + int(np.append(by_depth, False).argmin())


def _sampled(pixels: Pixels, ys: Floats, xs: Floats) -> Floats:
    """The tones at these places. Large tiles are averaged first, or thin lines would be missed."""
    factor = max(1, int(min(ys[1] - ys[0], xs[1] - xs[0]) + 0.3))
    top, left = (
        int(np.clip(places[0] - factor, 0, side - factor))
        for places, side in zip((ys, xs), pixels.shape, strict=False)
    )
    bottom, right = max(int(ys[-1]), top) + 2 * factor, max(int(xs[-1]), left) + 2 * factor
    part = shrunk(pixels[top:bottom, left:right], factor)
    return tones(resampled(part, (ys - top) / factor, (xs - left) / factor))
