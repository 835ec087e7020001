"""Hints for Wordle.

>>> import hintsmith
>>> hintsmith.hint(["later:BYBYY"], "second").word
'sonic'
"""

from importlib import import_module
from typing import TYPE_CHECKING

from hintsmith.errors import HintsmithError, InputError, NoFitError
from hintsmith.version import VERSION as __version__

if TYPE_CHECKING:
    from hintsmith.hints.candidates import Candidate
    from hintsmith.hints.hint import Hint
    from hintsmith.library.functions import candidates, hint, pattern

__all__ = [
    "Candidate",
    "Hint",
    "HintsmithError",
    "InputError",
    "NoFitError",
    "__version__",
    "candidates",
    "hint",
    "pattern",
]

if not TYPE_CHECKING:
    # Names load on first use, so that importing the package does not import numpy.
    def __getattr__(name: str) -> object:
        if name not in __all__:
            raise AttributeError(f"module 'hintsmith' has no attribute {name!r}")
        return getattr(import_module("hintsmith.library.functions"), name)

    def __dir__() -> list[str]:
        return __all__
