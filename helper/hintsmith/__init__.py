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
    from hintsmith.answer.pictured import Pictured
    from hintsmith.coach.check import Check
    from hintsmith.coach.drill import Drill
    from hintsmith.coach.nudge import Nudge
    from hintsmith.coach.review import Review
    from hintsmith.coach.stats import Stats
    from hintsmith.coach.word import WordFacts
    from hintsmith.hints.best import BestHint
    from hintsmith.hints.candidates import Candidate
    from hintsmith.hints.hint import Hint
    from hintsmith.hints.rank import Ranking
    from hintsmith.lab.functions import BenchResult, Solution, Turn, bench, register_strategy, solve
    from hintsmith.library.drill import drill
    from hintsmith.library.functions import (
        candidates,
        check,
        hint,
        nudge,
        pattern,
        rank,
        read,
        review,
        word,
    )
    from hintsmith.library.journal import (
        journal_add,
        journal_delete,
        journal_export,
        journal_import,
        stats,
    )

__all__ = [
    "BenchResult",
    "BestHint",
    "Candidate",
    "Check",
    "Drill",
    "Hint",
    "HintsmithError",
    "InputError",
    "NoFitError",
    "Nudge",
    "Pictured",
    "Ranking",
    "Review",
    "Solution",
    "Stats",
    "Turn",
    "WordFacts",
    "__version__",
    "bench",
    "candidates",
    "check",
    "drill",
    "hint",
    "journal_add",
    "journal_delete",
    "journal_export",
    "journal_import",
    "nudge",
    "pattern",
    "rank",
    "read",
    "register_strategy",
    "review",
    "solve",
    "stats",
    "word",
]

if not TYPE_CHECKING:
    _HOMES = (
        *("library.functions", "hints.candidates", "hints.best", "hints.rank"),
        *("coach.check", "coach.nudge", "coach.review", "coach.word", "lab.functions"),
        *("library.journal", "answer.pictured", "library.drill"),
    )

    # Names load on first use, so that importing the package does not import numpy.
    def __getattr__(name: str) -> object:
        for home in _HOMES if name in __all__ else ():
            if hasattr(module := import_module(f"hintsmith.{home}"), name):
                globals()[name] = getattr(module, name)
                return globals()[name]
        raise AttributeError(f"module 'hintsmith' has no attribute {name!r}")

    def __dir__() -> list[str]:
        return __all__
