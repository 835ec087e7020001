"""The proof over many openers: on every core, and kept on disk as it goes."""

import hashlib
import random
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from hintsmith.errors import HintsmithError
from hintsmith.lab.workers import spread
from hintsmith.search.effort import EVERY, Meter
from hintsmith.search.problem import Outlook, Problem
from hintsmith.search.proof import MANY, Prover
from hintsmith.sources.home import state_folder
from hintsmith.sources.stored import Format, write_atomically

_FORMAT = Format("hintsmith-proof", 1, "bad_file")
_BATCH = 20  # neighbouring words, which share their groups


@dataclass
class _Kept:
    """What is proved so far, by word."""

    at_least: dict[str, int] = field(default_factory=dict)  # a cost that it does not get below
    exactly: dict[str, tuple[float, float]] = field(default_factory=dict)  # guesses and win chance


def prove_on_cores(
    jobs: int,
    progress: Callable[[int, int], None],
    problem: Problem,
    words: Sequence[int],
    budget: int,
) -> Iterator[tuple[int, Outlook | None]]:
    """Each word's outlook if it beats the budget. `progress` hears how many are done of all."""
    path, texts = _path(problem), problem.game.lexicon.words
    kept = _load(path)
    left = [
        word
        for word in words
        if texts[word] not in kept.exactly and kept.at_least.get(texts[word], 0) < budget
    ]
    many = len(left) > MANY
    size = _BATCH if len(left) > _BATCH * MANY else 1
    batches = [left[start : start + size] for start in range(0, len(left), size)]
    random.Random(0).shuffle(batches)  # so that the pace is even, and the time left can be told
    work = partial(_prove, Prover(problem, Meter(EVERY), many), budget)
    progress(done := len(words) - len(left), len(words))
    for results in spread(work, batches, jobs):
        for word, outlook in results:
            if outlook:
                kept.exactly[texts[word]] = outlook.expected_guesses, outlook.win_chance
            else:
                kept.at_least[texts[word]] = budget
        write_atomically(path, _FORMAT.dump(vars(kept)))
        progress(done := done + len(results), len(words))
    for word in words:
        figures = kept.exactly.get(texts[word])
        outlook = Outlook(*figures, proved=True) if figures else None
        yield word, outlook if outlook and problem.total(outlook) < budget else None


def _prove(prover: Prover, budget: int, words: list[int]) -> list[tuple[int, Outlook | None]]:
    return [(word, prover.outlook_below(word, budget)) for word in words]


def _path(problem: Problem) -> Path:
    """The proof's file, named for everything that a cost depends on."""
    lexicon = problem.game.lexicon
    rules = (lexicon.words, lexicon.repeats.name, problem.turns, problem.hard, problem.price)
    digest = hashlib.sha256(repr(rules).encode())
    for array in (problem.candidates, problem.weights, problem.guesses):
        digest.update(array.tobytes())
    return state_folder() / "proofs" / f"{digest.hexdigest()[:16]}.json"


def _load(path: Path) -> _Kept:
    try:
        return _FORMAT.load(path.read_bytes(), _Kept, path)
    except (OSError, HintsmithError):  # it can all be worked out again
        return _Kept()
