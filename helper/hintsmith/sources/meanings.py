"""What English words mean, from WordNet; tools/build_data.py makes the files.

Each length has a gzipped file, with a line for each word: the word, then its meanings after tabs.
"""

import gzip
from functools import lru_cache

from hintsmith.limits import MAX_TILES, MIN_TILES
from hintsmith.sources.embedded import embedded_file


def meanings_of(word: str) -> list[str]:
    """A word's meanings, commonest first. One that starts as 'ROSE: ' is that of its stem."""
    if not MIN_TILES <= len(word) <= MAX_TILES:
        return []
    found = _lines(len(word)).partition(f"\n{word}\t")[2]
    return found.partition("\n")[0].split("\t") if found else []


@lru_cache(maxsize=1)
def _lines(length: int) -> str:
    return "\n" + gzip.decompress(embedded_file(f"meanings-{length}.txt.gz")).decode()
