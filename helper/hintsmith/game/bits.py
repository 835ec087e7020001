"""A mask as the bits of an integer, the first entry lowest."""

import numpy as np

from hintsmith.game.arrays import Mask


def as_bits(mask: Mask) -> int:
    return int.from_bytes(np.packbits(mask, bitorder="little").tobytes(), "little")


def as_mask(bits: int, size: int) -> Mask:
    packed = np.frombuffer(bits.to_bytes(size // 8 + 1, "little"), np.uint8)
    return np.unpackbits(packed, count=size, bitorder="little").view(bool)
