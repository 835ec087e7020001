"""The figures of a fixed opening, whoever chose it."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from hintsmith.game.lexicon import BLANK
from hintsmith.lab.letter_statistics import Tally, entropy_of
from hintsmith.lab.openings.cover import opening_scores
from hintsmith.lab.openings.identify import Sights


@dataclass(frozen=True)
class Opening:
    """An opening's figures. Every answer counts equally here, whatever the game's odds."""

    words: list[str]
    answers: int
    letters: int  # of the answers' letters, those that it plays
    answer_letters: int
    percent_covered: float  # of the answers' tiles
    scores: dict[str, float]  # r, rp and sp
    bits: float
    mean_left: float  # candidates after it
    most_left: int
    settled: int  # answers that it leaves as the only candidate
    hard_to_identify: list[str]
    two_greens_alone: list[str]  # those of them that the published counts leave out


def judge_opening(tally: Tally, opening: Sequence[int]) -> Opening:
    lexicon, answers, words = tally.lexicon, tally.words, np.array(opening, np.intp)
    played = np.setdiff1d(lexicon.columns[:, words], [BLANK])
    _, groups = np.unique(lexicon.patterns(words, answers), axis=1, return_counts=True)
    sights = Sights(lexicon, answers)
    shown = sights.of(opening)
    return Opening(
        words=[lexicon.words[word] for word in opening],
        answers=len(answers),
        letters=int(np.count_nonzero(tally.counts[played])),
        answer_letters=int(np.count_nonzero(tally.counts)),
        percent_covered=round(100 * int(tally.counts[played].sum()) / tally.tiles, 6),
        scores=opening_scores(tally, words),
        bits=entropy_of(groups),
        mean_left=round(int(groups @ groups) / len(answers), 6),
        most_left=int(groups.max()),
        settled=int((groups == 1).sum()),
        hard_to_identify=[lexicon.words[word] for word in answers[sights.hard(shown)]],
        two_greens_alone=[lexicon.words[word] for word in answers[sights.two_greens_alone(shown)]],
    )
