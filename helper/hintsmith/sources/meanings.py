"""What English words mean; tools/build_data.py makes the files.

Each length has a gzipped file, with a line for each word: the word, its kind and its meaning.
"""

import gzip
from functools import lru_cache

from hintsmith.coach.riddle import Meaning
from hintsmith.limits import MAX_TILES, MIN_TILES
from hintsmith.sources.embedded import embedded_file


def meaning_of(word: str) -> Meaning | None:
    """The word's commonest meaning, if we have one."""
    if not MIN_TILES <= len(word) <= MAX_TILES:
        return None
    found = _lines(len(word)).partition(f"\n{word}\t")[2]
    return Meaning(*found.partition("\n")[0].split("\t")) if found else None


@lru_cache(maxsize=1)
def _lines(length: int) -> str:
    return "\n" + gzip.decompress(embedded_file(f"meanings-{length}.txt.gz")).decode()
