"""What partitions.py does by comparing bytes, done so as to be quick under WebAssembly.

numpy has no vector instructions there, so comparing every pair is ten times as slow as elsewhere.
`patterns` is shaped (candidate, guess), and holds bytes.
"""

import numpy as np
from numpy.typing import NDArray

from hintsmith.game.arrays import Codes

_EACH_BYTE = 0x0101_0101_0101_0101
_BLOCK = 1024  # guesses at a time, so that their counts stay in the processor's cache


def ranks_by_counting(patterns: Codes) -> Codes:
    """Each candidate's rank under each guess, from a running count of every pattern."""
    count, guesses = patterns.shape
    found = np.empty(patterns.shape, np.min_scalar_type(count))
    for left in range(0, guesses, _BLOCK):
        block = patterns[:, left : left + _BLOCK]
        seen = np.zeros(256 * block.shape[1], found.dtype)  # for each guess and pattern
        for candidate, cells in enumerate(block + np.arange(0, len(seen), 256)):
            found[candidate, left : left + _BLOCK] = rank = seen[cells]
            seen[cells] = rank + 1
    return found


def behind_by_planes(patterns: Codes) -> Codes:
    """1 where a candidate shares its pattern with an earlier one, and else 0.

    Two patterns are equal if none of their eight bits differ. One XOR tries a bit of 64 guesses.
    """
    count, guesses = patterns.shape
    planes = _bit_planes(patterns)
    alone = np.empty((count, 1, planes.shape[2]), np.uint64)
    for candidate, own in enumerate(planes):
        differing = np.bitwise_or.reduce(planes[:candidate] ^ own, axis=1)
        np.bitwise_and.reduce(differing, axis=0, out=alone[candidate, 0])
    eighths = np.arange(8, dtype=np.uint64)[:, None]
    behind: Codes = ((~alone >> eighths) & _EACH_BYTE).view(np.uint8).reshape(count, -1)
    return behind[:, :guesses]


def _bit_planes(patterns: Codes) -> NDArray[np.uint64]:
    """The patterns' bits, shaped (candidate, bit, word), with 64 guesses in a word.

    The guesses are cut into eighths, and bit k of each byte is that of a guess in the k-th eighth.
    """
    count, guesses = patterns.shape
    padded = np.zeros((count, guesses + -guesses % 64), np.uint8)
    padded[:, :guesses] = patterns
    planes = padded.view(np.uint64).reshape(count, 8, -1)
    # Eight bytes are a square of bits. Transpose it by swapping its corners, then the corners' own.
    for size, corner in ((4, 0x0F), (2, 0x33), (1, 0x55)):
        halves = planes.reshape(count, 4 // size, 2, -1)
        upper, lower = halves[:, :, 0], halves[:, :, 1]
        swapped = ((upper >> size) ^ lower) & (corner * _EACH_BYTE)
        lower ^= swapped
        upper ^= swapped << size
    return planes
