"""Pictures as arrays: shrinking, resampling, and how far apart two colours are."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Pixels = NDArray[np.uint8]  # (y, x, red green blue)
Floats = NDArray[np.floating[Any]]  # of 32 bits, wherever speed counts
Flags = NDArray[np.bool_]

# JPEG keeps brightness and smears hue, so a tone counts hue for less.
_TO_TONE = np.array(
    [[0.299, 0.587, 0.114], [-0.101, -0.199, 0.3], [0.3, -0.251, -0.049]], np.float32
).T
_TO_RGB = np.linalg.inv(_TO_TONE)


def shrunk(pixels: Pixels, factor: int) -> Pixels:
    """The picture with each square of factor × factor pixels averaged into one."""
    if factor <= 1:
        return pixels
    height, width = (side // factor for side in pixels.shape[:2])
    kind = np.min_scalar_type(255 * factor**2)
    lines = np.zeros((height, width * factor, 3), kind)
    for at in range(factor):
        lines += pixels[at : height * factor : factor, : width * factor]
    total = np.zeros((height, width, 3), kind)
    for at in range(factor):
        total += lines[:, at::factor]
    return (total // factor**2).astype(np.uint8)


def tones(colours: NDArray[np.generic]) -> Floats:
    """Red, green and blue as brightness and two axes of hue, in which colours are compared."""
    return colours.astype(np.float32) @ _TO_TONE


def rgb_of(tone: Floats) -> Floats:
    """A tone as red, green and blue."""
    return (tone @ _TO_RGB).astype(np.float32)


def distance(one: Floats, other: Floats) -> Floats:
    """How far apart tones are. Black and white are 255 apart."""
    step = one - other
    apart: Floats = np.sqrt(step[..., 0] ** 2 + step[..., 1] ** 2 + step[..., 2] ** 2)
    return apart


def resampled(picture: NDArray[np.generic], ys: Floats, xs: Floats) -> Floats:
    """The picture at these rows and columns, where 0.5 is the middle of the first pixel.

    Beyond an edge, the edge goes on.
    """
    return _along(_along(picture, ys, 0), xs, 1)


def _along(picture: NDArray[np.generic], places: Floats, axis: int) -> Floats:
    last = picture.shape[axis] - 1
    places = np.clip(places - 0.5, 0, last)
    before = places.astype(np.intp)
    share = (places - before).astype(np.float32).reshape(-1, *[1] * (picture.ndim - axis - 1))
    low = picture.take(before, axis).astype(np.float32)
    high = picture.take(np.minimum(before + 1, last), axis).astype(np.float32)
    between: Floats = low + (high - low) * share
    return between


def middle(values: Floats, axis: int) -> Floats:
    """The median along an axis, at a fraction of numpy's cost on small arrays."""
    median: Floats = np.sort(values, axis).take(values.shape[axis] // 2, axis)
    return median


def widened(flags: Flags) -> Flags:
    """The flags, spread to their neighbours along the last two axes."""
    tall = flags.copy()
    tall[..., 1:, :] |= flags[..., :-1, :]
    tall[..., :-1, :] |= flags[..., 1:, :]
    wide = tall.copy()
    wide[..., 1:] |= tall[..., :-1]
    wide[..., :-1] |= tall[..., 1:]
    return wide
