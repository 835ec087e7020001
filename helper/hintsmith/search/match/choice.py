"""Best in a match: exact where few deals are left, and by play-outs where many are."""

import math
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

import numpy as np

from hintsmith.game.match import Match
from hintsmith.game.offers import offered, printable
from hintsmith.limits import Stop, never
from hintsmith.search.choice import best_word, search
from hintsmith.search.effort import QUICK, Effort, Meter, SpentError
from hintsmith.search.judge import judge
from hintsmith.search.match.endgame import Endgame
from hintsmith.search.match.field import Field
from hintsmith.search.match.race import ROUNDS, UNPROVED, Race
from hintsmith.search.problem import Outlook

_EXACT_SHARE, _ROUND_SHARE = 8, 36  # each gets the effort's work divided by this
_MOST_WORK = 20_000_000  # more would only sharpen the last decimal
_DEAL_WORK = 300  # an exact search is tried where it has this much for each deal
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
    work, everyday = min(effort.work, _MOST_WORK), match.start.board.everyday
    words = np.any([offered(position) for position in positions], axis=0)
    few = math.prod(len(p.candidates) for p in positions) * _DEAL_WORK <= work // _EXACT_SHARE
    field = Field(positions, words, whole=few)
    with suppress(SpentError):
        if few:
            meter = Meter(effort.work // _EXACT_SHARE, stop)
            exact = _exactly(field, spare, meter, also)
            if everyday and (chance := exact.outlooks[exact.word].win_chance) < 1:
                wider = np.any([printable(position) for position in positions], axis=0)
                freer = _exactly(Field(positions, wider, whole=True), spare, meter, also)
                exact = freer if freer.outlooks[freer.word].win_chance > chance else exact
            return exact._replace(proved=not everyday)

    # A board with one word left, but for very rare ones, is as good as known.
    known = [int(p.candidates[0]) for p in field.problems if len(p) == 1 and words[p.candidates[0]]]
    plain = _plain_choice(match)
    shortlist = known[:1] or field.shortlist(ROUNDS[0]).tolist() if plain is None else [plain]
    work = work * max(_USUAL_BOARDS, field.boards) // _USUAL_BOARDS // _ROUND_SHARE
    race = Race(field, np.array(list(dict.fromkeys([*also, *shortlist]))), spare, stop)
    outlooks = race.run(work, len(also))
    return Weighed(next(iter(outlooks)), outlooks)


def _exactly(field: Field, spare: int, meter: Meter, also: Sequence[int]) -> Weighed:
    endgame = Endgame(field, spare, meter)
    words = (endgame.best_word(), *also)
    return Weighed(words[0], {word: endgame.outlook(word) for word in words})
