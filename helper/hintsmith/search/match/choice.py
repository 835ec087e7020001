"""Best in a match: exact where few deals are left, and by play-outs where many are."""

import math
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

import numpy as np

from hintsmith.game.arrays import Mask
from hintsmith.game.match import Match
from hintsmith.game.offers import offered, printable
from hintsmith.game.position import Position
from hintsmith.limits import Stop, never
from hintsmith.search.choice import best_word, search
from hintsmith.search.effort import QUICK, Effort, Meter, SpentError
from hintsmith.search.judge import judge
from hintsmith.search.match.endgame import Endgame
from hintsmith.search.match.field import Field
from hintsmith.search.match.race import ROUNDS, UNPROVED, Race
from hintsmith.search.problem import Outlook

_ROUND_SHARE = 36  # a round of the race gets the effort's work divided by this
_MOST_WORK = 20_000_000  # more would only sharpen the last decimal
# An exact search is tried where it has this much work for each deal, and for each pair of the
# fullest board's words.
_DEAL_WORK, _PAIR_WORK = 2400, 680
_MOST_EXACT_WORK = 10_000_000  # leaves the race its time, if the search does not finish
_USUAL_BOARDS = 4  # with more, a play-out is longer, and the work grows to match


class Weighed(NamedTuple):
    """The best word found, and the outlooks of it and of some others, the best first."""

    word: int
    outlooks: dict[int, Outlook]
    proved: bool = False


def match_word(match: Match, effort: Effort = QUICK, stop: Stop = never) -> int:
    """Best's word, without its figures."""
    word = _plain_choice(match)
    return weigh(match, effort, stop).word if word is None else word


def _plain_choice(match: Match) -> int | None:
    """A known word, which is never worse played now; or, on empty boards, one board's opener."""
    if not match.rows and match.spare > 0:
        return best_word(match.start)
    known = (int(p.candidates[0]) for p in match.open.values() if len(p.candidates) == 1)
    return next(known, None)


def weigh(match: Match, effort: Effort, stop: Stop = never, also: Sequence[int] = ()) -> Weighed:
    """Choose a word, and weigh those in `also` by the same measure."""
    weighed = _weigh_open_boards(match, effort, stop, also)
    if match.spare < 0:
        lost = Outlook(match.turns_left, 0, proved=True)
        return Weighed(weighed.word, dict.fromkeys(weighed.outlooks, lost))
    if not match.hidden:
        return weighed
    # Each board that is not open yet takes a guess at the least.
    more = len(match.hidden)
    outlooks = {
        word: Outlook(each.expected_guesses + more, min(each.win_chance, UNPROVED), estimated=True)
        for word, each in weighed.outlooks.items()
    }
    return Weighed(weighed.word, outlooks)


def _weigh_open_boards(match: Match, effort: Effort, stop: Stop, also: Sequence[int]) -> Weighed:
    positions = list(match.open.values())
    if len(positions) == 1:
        if also:
            judged = judge(positions[0], also[0], stop=stop)
            return Weighed(
                judged.best_word, {judged.best_word: judged.best, also[0]: judged.played}
            )
        found = search(positions[0], effort, stop)
        return Weighed(found.word, {found.word: found.outlook(found.word)}, found.proved)

    spare = max(match.spare, 0)  # a lost match goes on, to solve what boards it can
    work = min(effort.work, _MOST_WORK)
    words = np.any([offered(position) for position in positions], axis=0)
    sizes = [len(position.candidates) for position in positions]
    few = math.prod(sizes) * _DEAL_WORK <= work
    with suppress(SpentError):
        if few and max(sizes) ** 2 * _PAIR_WORK <= work:
            meter = Meter(min(work, _MOST_EXACT_WORK), stop)
            if exact := _exactly(positions, words, spare, meter, also):
                return exact

    field = Field(positions, words, whole=few)
    # A board with one word left, but for very rare ones, is as good as known.
    known = [int(p.candidates[0]) for p in field.problems if len(p) == 1 and words[p.candidates[0]]]
    plain = _plain_choice(match)
    shortlist = known[:1] or field.shortlist(ROUNDS[0]).tolist() if plain is None else [plain]
    work = work * max(_USUAL_BOARDS, field.boards) // _USUAL_BOARDS // _ROUND_SHARE
    race = Race(field, np.array(list(dict.fromkeys([*also, *shortlist]))), spare, stop)
    outlooks = race.run(work, len(also))
    return Weighed(next(iter(outlooks)), outlooks)


def _exactly(
    positions: Sequence[Position], words: Mask, spare: int, meter: Meter, also: Sequence[int]
) -> Weighed | None:
    """The best of the offered words; None if the boards cannot have different answers."""

    def among(first: Mask, later: Mask) -> Weighed | None:
        endgame = Endgame(positions, later, spare, meter)
        if not endgame.weight:
            return None
        word, proved = endgame.best_word(first)
        return Weighed(word, {each: endgame.outlook(each) for each in (word, *also)}, proved)

    if not positions[0].board.everyday:
        return among(words, positions[0].legal)
    plain = among(words, words)
    if plain and (chance := plain.outlooks[plain.word].win_chance) < 1:
        freer = among(np.any([printable(each) for each in positions], axis=0), positions[0].legal)
        if freer and freer.outlooks[freer.word].win_chance > chance:
            plain = freer
    return plain and plain._replace(proved=False)
