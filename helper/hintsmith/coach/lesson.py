"""The one thing to take from a game, after a word on what went well."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from hintsmith.coach.focus import focus_of, noun_for
from hintsmith.coach.grades import FINE, Move
from hintsmith.coach.mistakes import Mistake
from hintsmith.game.match import Match
from hintsmith.rules.board import Row
from hintsmith.rules.wording import counted

# Each mistake's code, with its name as a habit.
HABITS = {
    "weak_opener": "opening with a weak word",
    "ignored_clue": "ignoring a clue",
    "known_letter": "trying a ruled-out letter again",
    "same_place": "putting a yellow letter back in its place",
    "plural": "guessing a plural",
    "unlikely_word": "trying the less likely word first",
    "lookalikes": "trying look-alikes one by one",
    "needless_test": "testing letters when it is time to guess",
    "repeated_letter": "doubling a letter too soon",
    "fresh_letters": "testing too few new letters",
    "rare_letter": "testing letters that few words have",
    "better_letters": "leaving useful letters untested",
}
_CLOSE, _GOOD_GAME = 85, 90  # scores
_A_CHOICE = 3  # words left, from which finding a fine guess takes thought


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
    finest = _finest([move for move in moves if move.on_one_board and move.number not in hinted])
    praise = [_praise(finest, end)] if finest else []
    if mistakes:
        worst = max((move for move in moves if move.number in mistakes), key=lambda move: move.cost)
        code, text = mistakes[worst.number]
        if end.won and score >= _GOOD_GAME:
            praise.insert(0, "Well played, on the whole.")
        return Lesson(code, " ".join([*praise, text]), worst.number)

    if len(moves) == 1 and moves[0].number == 1:
        return Lesson("well_played", " ".join(praise) or "That is a sound opener.")
    which = "every guess" if moves[0].score >= _CLOSE else "every guess after the opener"
    if len(moves) < len(end.rows):
        which += " that has a score"
    verdict = f"Well played: {which} was close to Best"
    if luck in ("unlucky", "very unlucky"):
        return Lesson("unlucky", " ".join([f"{verdict}, and the colours were not kind.", *praise]))
    code = "good_test" if finest and _is_test(finest) else "well_played"
    return Lesson(code, " ".join([f"{verdict}.", *praise]))


def _finest(moves: Sequence[Move]) -> Move | None:
    """The fine move that did most: a test word before others, and any of them before the opener."""
    fine = [m for m in moves if m.score >= FINE and len(focus_of(m.position)) >= _A_CHOICE]
    return max(fine, key=lambda m: (m.number > 1, _is_test(m), -m.number), default=None)


def _is_test(move: Move) -> bool:
    return move.number > 1 and not move.position.chance(move.word)


def _praise(move: Move, end: Match) -> str:
    position, words = move.position, focus_of(move.position)
    row = Row(move.guess, end.rows[move.number - 1].patterns[move.match.nearest() - 1] or "")
    played, before = position.game.language.upper(row.guess), len(words)
    if move.number == 1:
        return f"{played} is a strong opener."
    left = counted(before, noun_for(position))
    if position.after(row).board.won:
        return f"{played} was a fine pick from {left}."
    after = len(position.groups(row.guess, words).get(row.pattern, ()))
    effect = f"cut {left} to {after:,}" if after else f"ruled out all {left}"
    return f"{played} was a fine {'test word' if _is_test(move) else 'move'}: it {effect}."
