"""Names for the kinds of array that the vocabulary needs."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Words = NDArray[np.intp]  # indices into a lexicon's words
Mask = NDArray[np.bool_]  # one truth for each word of a lexicon
Weights = NDArray[np.int64]  # whole numbers, so that sums and ties are the same everywhere
Codes = NDArray[np.unsignedinteger[Any]]  # letters or patterns, in the smallest type that fits
