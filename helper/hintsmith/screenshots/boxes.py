"""Patches of one colour that have a tile's shape, wherever they are in a picture."""

import numpy as np
from numpy.typing import NDArray

from hintsmith.screenshots.pixels import Flags, Floats, Pixels

Numbers = NDArray[np.intp]
# The steps of brightness that end a patch: for a dimmed screen, a clean one, and JPEG's noise.
_STEPS = (4, 10, 22)
_SMALLEST = 11  # pixels across


def find_boxes(pixels: Pixels) -> Floats:
    """(box, x y width height), by the box's middle. One tile may give several."""
    red, green, blue = (pixels[..., channel].astype(np.int16) for channel in range(3))
    brightness = (5 * red + 9 * green + 2 * blue) >> 4
    steps = np.zeros(brightness.shape, np.int16)
    for plane in (brightness, (red - blue) >> 2):
        np.maximum(steps[:, 1:], abs(plane[:, 1:] - plane[:, :-1]), out=steps[:, 1:])
        np.maximum(steps[1:], abs(plane[1:] - plane[:-1]), out=steps[1:])
    return np.concatenate([_tile_shaped(steps <= step) for step in _STEPS])


def _tile_shaped(flat: Flags) -> Floats:
    ys, starts, ends = _runs(flat)
    _, patch = np.unique(_joined(ys, starts, ends, flat.shape[1]), return_inverse=True)
    area = np.bincount(patch, ends - starts)
    left, top = np.full((2, len(area)), max(flat.shape))
    right, bottom = np.zeros((2, len(area)), np.intp)
    np.minimum.at(left, patch, starts)
    np.minimum.at(top, patch, ys)
    np.maximum.at(right, patch, ends)
    np.maximum.at(bottom, patch, ys + 1)
    # A step is marked on the pixel after it, which belongs to the patch.
    left, top = np.maximum(left - 1, 0), np.maximum(top - 1, 0)
    width, height = right - left, bottom - top
    fits = (np.minimum(width, height) >= _SMALLEST) & (area > 0.33 * width * height)
    fits &= (width < 2.2 * height) & (height < 1.6 * width)
    boxes: Floats = np.stack([(left + right) / 2, (top + bottom) / 2, width, height], axis=1)
    return np.compress(fits, boxes, axis=0).astype(np.float32)


def _runs(flat: Flags) -> tuple[Numbers, Numbers, Numbers]:
    """The line, the start and the end of each stretch of flat pixels, in reading order."""
    padded = np.zeros((flat.shape[0], flat.shape[1] + 2), bool)
    padded[:, 1:-1] = flat
    changes = np.flatnonzero(padded[:, 1:] != padded[:, :-1])
    ys, xs = np.divmod(changes, flat.shape[1] + 1)
    return ys[::2], xs[::2], xs[1::2]


def _joined(ys: Numbers, starts: Numbers, ends: Numbers, width: int) -> Numbers:
    """For each run, the first run of the patch that it is part of."""
    line = ys * (width + 1)
    above = line - (width + 1)
    first = np.searchsorted(line + ends, above + starts, side="right")
    count = np.maximum(np.searchsorted(line + starts, above + ends) - first, 0)
    lower = np.repeat(np.arange(len(ys)), count)
    upper = np.repeat(first - np.cumsum(count) + count, count) + np.arange(len(lower))
    root = np.arange(len(ys))
    # Hang the later root of each touching pair on the earlier, then shorten every chain.
    while len(lower):
        root[np.maximum(lower, upper)] = np.minimum(lower, upper)
        while not np.array_equal(higher := root[root], root):
            root = higher
        lower, upper = root[lower], root[upper]
        apart = lower != upper
        lower, upper = lower[apart], upper[apart]
    return root
