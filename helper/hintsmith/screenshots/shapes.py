"""Which letter a patch of ink shows, by a small network that tools/shapes trains.

A shape is what the eye sees: Latin P, Cyrillic Р and Greek Ρ are one. A script gives each a letter.
"""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from hintsmith.screenshots.pixels import Flags, Floats, widened

WINDOW = 32  # the side of a patch
CAP_HEIGHT = 16  # of a capital in the middle of it, which leaves room for accents

PLAIN = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
ACCENTED = "ÄÖÜÅÆØÑÇÉÈÊËÁÀÂÃÍÌÎÏÓÒÔÕÚÙÛẞĄĆĘŁŃŚŹŻČĎĚŇŘŠŤŮÝŽĞİŞƏ"
CYRILLIC = "БГДЖЗИЙЛПУФЦЧШЩЪЫЬЭЮЯЄҐ"
GREEK = "ΔΘΛΞΣΨΩ"
SMALL = "abdefghijmnqrtuy"
LIKE_CAPITALS = dict(zip("ckopsvwxzl", "CKOPSVWXZI", strict=True))  # the other small letters
SHAPES = PLAIN + ACCENTED + CYRILLIC + GREEK + SMALL
NO_LETTER = len(SHAPES)  # the network's last output


def _script(own: str, shapes: Iterable[str] = "", letters: Iterable[str] = "") -> dict[str, str]:
    return {shape: shape for shape in own} | dict(zip(shapes, letters, strict=True))


SCRIPTS = {
    "latin": _script(PLAIN + ACCENTED),
    "small": _script(SMALL, LIKE_CAPITALS.values(), LIKE_CAPITALS),
    "cyrillic": _script(CYRILLIC, "ABCEËHIÏKMOPTX", "АВСЕЁНІЇКМОРТХ"),
    "greek": _script(GREEK, "ABEZHIKMNOPTYXГПФ", "ΑΒΕΖΗΙΚΜΝΟΡΤΥΧΓΠΦ"),
}

_ZONES = 8  # along each side
_ZONE_MIDDLES = np.linspace(3.5, WINDOW - 4.5, _ZONES)
_POOL = np.exp(-(((np.arange(WINDOW) - _ZONE_MIDDLES[:, None]) / 2.4) ** 2)).astype(np.float32) / 4
_ANGLES = np.arange(8) * np.pi / 4


def levelled(ink: Floats) -> Floats:
    """Ink from 0 to 1, without the faint ripples that JPEG leaves around it."""
    return np.clip((ink - 0.15) / 0.7, 0, 1)


def features(ink: Floats, covered: Flags) -> Floats:
    """For each patch, by zone: its edges in eight directions, its ink, and what is covered."""
    ink = ink * ~covered
    down, right = np.zeros_like(ink), np.zeros_like(ink)
    down[:, 1:-1] = ink[:, 2:] - ink[:, :-2]
    right[:, :, 1:-1] = ink[:, :, 2:] - ink[:, :, :-2]
    # The rim of whatever covers a letter is no edge of the letter's.
    seen = ~widened(covered)
    down, right = down * seen, right * seen
    floor = 0.65 * np.sqrt(down**2 + right**2)
    planes = [
        4 * np.maximum(float(np.sin(angle)) * down + float(np.cos(angle)) * right - floor, 0)
        for angle in _ANGLES
    ]
    planes += [ink / 2, covered.astype(np.float32) / 2]
    zones: Floats = np.stack([_POOL @ plane @ _POOL.T for plane in planes], axis=1)
    return np.sqrt(zones).reshape(len(ink), -1)


class Network(NamedTuple):
    """The weights and biases of two layers."""

    first: Floats
    first_bias: Floats
    second: Floats
    second_bias: Floats

    def costs(self, ink: Floats, covered: Flags) -> Floats:
        """(patch, shape), then NO_LETTER: minus the logarithm of the chance that it is that."""
        hidden = np.maximum(features(ink, covered) @ self.first + self.first_bias, 0)
        scores = hidden @ self.second + self.second_bias
        scores -= scores.max(axis=1, keepdims=True)
        costs: Floats = np.log(np.exp(scores).sum(axis=1, keepdims=True)) - scores
        return costs
