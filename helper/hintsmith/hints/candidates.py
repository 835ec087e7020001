"""The words that are left, with their chances."""

from dataclasses import dataclass

import numpy as np

from hintsmith.game.position import Position
from hintsmith.game.spoilers import answer_is_plain
from hintsmith.hints.hint import Remaining, note_on, shown_chance


@dataclass(frozen=True)
class Candidate:
    word: str
    chance: float
    likely: bool


@dataclass(frozen=True)
class Candidates:
    candidates: list[Candidate]  # likeliest first, then alphabetically
    remaining: Remaining
    spoiler: bool  # the list gives the answer away
    past_answers: bool  # whether they shaped the chances
    note: str | None


def list_candidates(position: Position, limit: int | None = None) -> Candidates:
    """All the candidates, or the likeliest so many. Slurs and obscenities are left out first."""
    if position.lacking:
        from hintsmith.hints.lacking import lacking_note

        return Candidates([], Remaining(0, 0), False, False, lacking_note(position))
    position.require_candidates()
    unfit = position.game.usage.unfit[position.candidates]
    order = np.lexsort((-position.weights, unfit))[:limit]
    order = order[np.argsort(-position.weights[order], kind="stable")]
    words = position.candidates[order]
    chances = position.weights[order] / position.weights.sum()
    entries = zip(
        words.tolist(), chances.tolist(), position.game.likely[words].tolist(), strict=True
    )
    return Candidates(
        [Candidate(position.lexicon.words[w], shown_chance(c), likely) for w, c, likely in entries],
        Remaining.of(position),
        answer_is_plain(position),
        position.game.past_answers,
        note_on(position),
    )
