"""The one thing to take from a game, after a word on what went well."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from hintsmith.coach.focus import focus_of, noun_for
from hintsmith.coach.mistakes import Mistake
from hintsmith.game.match import Match
from hintsmith.hints.judge import FINE, Move
from hintsmith.rules.wording import counted

_CLOSE, _GOOD_GAME = 85, 90  # scores
# Words left, from which a fine guess takes thought. A test word takes it from three.
_A_CHOICE, _A_TRAP = 10, 3


class Lesson(NamedTuple):
    code: str
    text: str
    row: int | None = None


def lesson_of(
    end: Match,
    moves: Sequence[Move],
    mistakes: Mapping[int, Mistake],
    score: int | None,
    luck: str | None,
    hinted: Collection[int],
) -> Lesson:
    """The costliest row's mistake, or else praise. `mistakes` is by row number."""
    if score is None:
        return Lesson("unjudged", "None of these guesses is in the word list, so none has a score.")
    if end.won and len(end.rows) == 1:
        return Lesson("first_guess", "Solved with the first guess: enjoy it, for it is rare.")
    own = [move for move in moves if move.number not in hinted]
    finest = max(filter(_deserves_praise, own), key=_merit, default=None)
    praise = [_praise(finest)] if finest else []
    if mistakes:
        worst = max((move for move in moves if move.number in mistakes), key=lambda move: move.cost)
        code, text = mistakes[worst.number]
        if end.won and score >= _GOOD_GAME and own:
            praise.insert(0, "Well played, on the whole.")
        return Lesson(code, " ".join([*praise, text]), worst.number)

    if not own:
        return Lesson("well_played", "Every guess had a hint, so none is yours to learn from.")
    if len(moves) == 1 and moves[0].number == 1:
        strong = moves[0].score >= FINE
        return Lesson("well_played", f"That is a {'strong' if strong else 'sound'} opener.")
    which = "every guess" if moves[0].score >= _CLOSE else "every guess after the opener"
    if len(moves) < len(end.rows):
        which += " that has a score"
    verdict = f"Well played: {which} was close to Best"
    if luck in ("unlucky", "very unlucky"):
        return Lesson("unlucky", " ".join([f"{verdict}, but the colours were not kind.", *praise]))
    code = "good_test" if finest and _is_test(finest) else "well_played"
    return Lesson(code, " ".join([f"{verdict}.", *praise]))


def _deserves_praise(move: Move) -> bool:
    """Whether it was as good as Best where that was hard. An opener is learnt, not found."""
    if move.number == 1 or not move.on_one_board or move.match.turns_left == 1:
        return False
    words = len(focus_of(move.position))
    hard_to_find = words >= (_A_TRAP if _is_test(move) else _A_CHOICE)
    return move.sound and move.score >= FINE and hard_to_find and 3 * _most_left(move) <= words


def _most_left(move: Move) -> int:
    return max(map(len, move.position.groups(move.guess, focus_of(move.position)).values()))


def _merit(move: Move) -> tuple[bool, int]:
    """A test word comes before others, and then the choice among the most words."""
    return _is_test(move), -move.number


def _is_test(move: Move) -> bool:
    return not move.position.chance(move.word)


def _praise(move: Move) -> str:
    """What the guess was sure to do, whichever way its colours fell."""
    position, words = move.position, focus_of(move.position)
    played, left = position.game.language.upper(move.guess), counted(len(words), noun_for(position))
    most = _most_left(move)
    effect = f"could leave at most {most:,} of the {left}" if most > 1 else f"told all {left} apart"
    return f"{played} was a fine {'test word' if _is_test(move) else 'move'}: it {effect}."
