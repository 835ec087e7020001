"""The face of each tile: its colour, what covers it, and the shape of its ink."""

from dataclasses import dataclass

import numpy as np

from hintsmith.screenshots.cells import Cells
from hintsmith.screenshots.pixels import Flags, Floats, distance, middle, resampled, widened
from hintsmith.screenshots.shapes import CAP_HEIGHT, NO_LETTER, WINDOW, Network, levelled

_FAINTEST_INK, _USUAL_INK = 22, 130  # how far a letter stands out from its tile
_LOST = 0.8  # with this share of a letter's place covered, nothing is known of it


@dataclass(frozen=True)
class Faces:
    """Arrays are by row and column first."""

    fill: Floats  # a tone
    outline: Floats  # how strongly the tile's edge stands out from its fill
    intact: Flags  # nothing lies over the tile's margin
    lettered: Flags
    lost: Flags  # covered or cut off, so that it may hold any letter or none
    costs: Floats  # of each shape; all 0 where there is no letter to see


def faces_of(cells: Cells, network: Network) -> Faces:
    """What each cell shows."""
    y, x = cells.inset_down, cells.inset_across
    inner = cells.tones[:, :, y:-y, x:-x]
    fill = _fills(cells, inner)
    away = inner - fill[:, :, None, None]
    strength = distance(away, np.zeros(3, np.float32))
    corners = _corners(strength)
    strength *= ~corners
    covered = _under_something(strength, cells.whole, corners)
    intact = cells.whole & (covered.mean(axis=(2, 3)) < 0.1)
    covered |= ~(cells.seen_down[:, None, y:-y, None] & cells.seen_across[None, :, None, x:-x])
    ink, contrast, stained = _ink(away, strength * ~covered)
    covered |= stained & ~corners
    tall, wide = ink.shape[2:]
    ink *= ~covered & ~corners
    centre = (..., slice(tall // 4, -tall // 4), slice(wide // 4, -wide // 4))
    lettered = (contrast > _FAINTEST_INK) & ((ink[centre] > 0.5).sum(axis=(2, 3)) >= 6)
    hidden = covered[centre].mean(axis=(2, 3))
    lost = (hidden > _LOST) | (~lettered & ((hidden > 0.4) | ~cells.whole | (cells.shown < 0.75)))
    lettered &= ~lost
    costs = np.zeros((*lettered.shape, NO_LETTER + 1), np.float32)
    if lettered.any():
        stretch = cells.grid.down.pitch / cells.grid.across.pitch
        costs[lettered] = network.costs(*_windows(ink[lettered], covered[lettered], stretch))
        # A dimmed screen's hues have faded as its letters have.
        fill[..., 1:] *= np.clip(_USUAL_INK / contrast[lettered].max(), 1, 2.5)
    return Faces(fill, middle(cells.steps, 2), intact, lettered, lost, costs)


def _fills(cells: Cells, inner: Floats) -> Floats:
    """Each tile's colour. Where its sides differ, that of the side most like a whole tile."""
    down, across = (slice(side // 4, -side // 4) for side in inner.shape[2:4])
    sides = [inner[:, :, 1:3, across], inner[:, :, -3:-1, across]]
    sides += [inner[:, :, down, 1:3], inner[:, :, down, -3:-1]]
    fill = middle(np.concatenate([s.reshape(*s.shape[:2], -1, 3) for s in sides], axis=2), 2)
    known = fill[cells.whole]
    for at in zip(*np.nonzero(~cells.whole & cells.whole.any()), strict=True):
        options = cells.insides[at]
        strangeness = distance(options[:, None], known).min(axis=1)
        fill[at] = options[np.argmin(np.maximum(strangeness, 8) - cells.steps[at] / 1000)]
    return fill


def _under_something(strength: Floats, whole: Flags, corners: Flags) -> Flags:
    """The rectangle of each tile that something reaching in over its margin may cover."""
    tall, wide = strength.shape[2:]
    strongest = strength[:, :, tall // 4 : -tall // 4, wide // 4 : -wide // 4].max(axis=(2, 3))
    foreign = strength > np.maximum(24, 0.3 * strongest)[:, :, None, None]
    lines = foreign[..., :2].all(axis=3) | foreign[..., -2:].all(axis=3)
    columns = foreign[:, :, :2].all(axis=2) | foreign[:, :, -2:].all(axis=2)
    corner = int(corners[:, 0].argmin()) + 1
    lines, columns = (_stretch(flags, whole, corner) for flags in (lines, columns))
    some_lines, some_columns = (each.sum(axis=2)[..., None] > 0 for each in (lines, columns))
    # What crosses one margin alone reaches as far as it stays solid.
    block = (lines | ~some_lines)[..., None] & (columns | ~some_columns)[:, :, None]
    block &= (some_lines | some_columns)[..., None]
    solid = foreign & block
    deep = solid.sum(axis=3) > 0.6 * block.sum(axis=3)
    far = solid.sum(axis=2) > 0.6 * block.sum(axis=2)
    lines = np.where(some_lines, lines, _spanned(deep))
    columns = np.where(some_columns, columns, _spanned(far))
    return widened(lines[..., None] & columns[:, :, None])


def _corners(strength: Floats) -> Flags:
    """The samples that the tiles leave out, if their corners are as round as many seem to be."""
    tall, wide = strength.shape[2:]
    steps = np.arange(min(tall, wide) // 5)
    # Walk in from all four corners of each tile, as far as none has the tile's own colour.
    walks = [strength[:, :, y, x] for y in (steps, -1 - steps) for x in (steps, -1 - steps)]
    outside = (np.min(walks, axis=0) > _FAINTEST_INK).sum(axis=(0, 1)) >= 3
    depth = int(np.flatnonzero(outside)[-1]) + 1 if outside.any() else 0
    radius = min(3.4 * (depth + 2), min(tall, wide) / 2)
    down, across = (
        np.maximum(radius - np.minimum(np.arange(side), np.arange(side)[::-1]), 0)
        for side in (tall, wide)
    )
    corners: Flags = np.hypot(down[:, None], across) > radius + (0 if depth < 3 else -1)
    return corners


def _spanned(flags: Flags) -> Flags:
    """Everything from the first flag to the last."""
    spanned: Flags = (flags.cumsum(axis=-1) > 0) & (flags[..., ::-1].cumsum(axis=-1) > 0)[..., ::-1]
    return spanned


def _stretch(flags: Flags, whole: Flags, corner: int) -> Flags:
    """The stretch of a margin that is covered, given where it has not the tile's colour."""
    starts, ends = flags[..., : corner + 1].any(axis=2), flags[..., -corner - 1 :].any(axis=2)
    # A large letter, an accent or a speck may touch the margin too. If all of a tile's sides
    # show, whatever covers it comes in at a corner.
    count = flags.sum(axis=2)
    real = np.where(whole, (starts | ends) & (count > flags.shape[2] // 6), count > 1)
    flags = flags.copy()
    flags[..., 0], flags[..., -1] = starts, ends
    return _spanned(flags & real[..., None])


def _ink(away: Floats, strength: Floats) -> tuple[Floats, Floats, Flags]:
    """How much ink each sample has, each tile's contrast, and the samples of some third colour."""
    tall, wide = strength.shape[2:]
    centre = (slice(None), slice(None), slice(tall // 5, -tall // 5), slice(wide // 5, -wide // 5))
    # Letters are light or dark, while pens and confetti are colourful.
    light = abs(away[centre][..., 0]) * (strength[centre] > 0)
    peak = np.sort(light.reshape(*light.shape[:2], -1), axis=2)[:, :, -5]
    core = light >= 0.9 * peak[:, :, None, None]
    colour = (away[centre] * core[..., None]).sum(axis=(2, 3)) / core.sum(axis=(2, 3))[..., None]
    contrast = np.maximum(distance(colour, np.zeros(3, np.float32)), 1)
    towards = (colour / contrast[..., None])[:, :, None, None]
    along = sum(away[..., axis] * towards[..., axis] for axis in range(3))
    aside = distance(away, np.maximum(along, 0)[..., None] * towards)
    stained = aside > np.maximum(48, 0.3 * contrast)[:, :, None, None]
    # Some screens give a letter's sides a coloured fringe, which is thinner than any stain.
    stained = widened(stained & np.roll(stained, 1, axis=3) & np.roll(stained, -1, axis=3))
    # JPEG smears a tile's hue over its letter, so brightness alone says where the letter is.
    ink = levelled(
        away[..., 0] / np.where(abs(colour[..., 0]) < 1, 1, colour[..., 0])[..., None, None]
    )
    return ink, contrast, stained


def _windows(ink: Floats, covered: Flags, stretch: float) -> tuple[Floats, Flags]:
    """Each letter at the size and place that the network knows, going by all of the board's."""
    marked = ink > 0.45
    top, bottom = _ends(marked.sum(axis=2) > 0)
    left, right = _ends(marked.sum(axis=1) > 0)
    clean = ~(widened(covered) & widened(marked)).any(axis=(1, 2))
    usual = clean if clean.any() else ~clean
    height = max(4.0, float(np.sort((bottom - top)[usual])[(usual.sum() - 1) // 2]))
    # A tile may be on the move, so a letter of the usual height is taken where it is.
    base = np.where(
        clean & (abs(bottom - top - height) < 0.13 * height), bottom, np.median(bottom[usual])
    )
    centre = (left + right) / 2
    usual_centre = np.median(centre[usual])
    centre = np.where(clean & (abs(centre - usual_centre) < 0.15 * height), centre, usual_centre)
    steps = (np.arange(WINDOW, dtype=np.float32) + 0.5 - WINDOW / 2) * height / CAP_HEIGHT
    rim = ((0, 0), (1, 1), (1, 1))
    layers = np.stack([np.pad(ink, rim), np.pad(covered, rim, mode="edge")], axis=3)
    windows = np.stack(
        [
            resampled(layer, 1 + y - height / 2 + steps, 1 + x + steps * stretch)
            for layer, y, x in zip(layers, base, centre, strict=True)
        ]
    )
    return windows[..., 0], windows[..., 1] > 0.5


def _ends(flags: Flags) -> tuple[np.typing.NDArray[np.intp], np.typing.NDArray[np.intp]]:
    """Where each line's flags start and stop."""
    return flags.argmax(axis=1), flags.shape[1] - flags[:, ::-1].argmax(axis=1)
