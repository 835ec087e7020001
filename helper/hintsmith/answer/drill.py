"""The request `drill`. Its progress travels in the journal's games: nothing is stored here."""

import datetime
from collections.abc import Sequence

from hintsmith.answer.fields import needed
from hintsmith.answer.journal import journal_in, replayed
from hintsmith.answer.resolve import Question
from hintsmith.coach.drill import Drill, grade, pose, when
from hintsmith.coach.drill_queue import Exercise, due_today, exercises
from hintsmith.coach.habits import find_habits
from hintsmith.coach.journal import Entry, by_date
from hintsmith.errors import InputError, NoFitError, quoted
from hintsmith.rules.wording import counted


def drill(question: Question) -> Drill:
    """The drill that is named, or else the next one; with a `word`, how that guess does in it."""
    request, environment = question.request, question.environment
    needed(request.journal, "journal")
    games, today = by_date(journal_in(question).games), question.day or environment.today()
    found = exercises(games)
    habits, _ = find_habits([game for game in games if not game.hints])
    due = due_today(found, [habit.code for habit in habits], today)
    skipped = set(request.skip)
    waiting = [exercise for exercise in due if exercise.id not in skipped]
    if request.drill is not None:
        waiting = [exercise for exercise in found if exercise.id == request.drill]
        if not waiting:
            why = f"The journal has no drill {quoted(request.drill, 80)}."
            raise InputError("unknown_entry", why)

    for exercise in waiting:
        if environment.stop():
            break
        then = replayed(exercise.game, exercise.rows, environment, request.everyday)
        try:
            then.position.require_open()
        except (InputError, NoFitError):  # one game that our lists cannot play stops no other
            continue
        posed = pose(exercise, then.position, len(due))
        if request.word is None:
            return posed
        word, informed = request.word, then.informed_game
        return grade(posed, exercise, then.position, word, informed, today, environment.stop)

    why = _why_none(games, found, len(due), today)
    if request.word is not None:
        raise InputError("no_drill", why)
    return Drill(None, why, len(due))


def _why_none(
    games: Sequence[Entry], found: Sequence[Exercise], skipped: int, today: datetime.date
) -> str:
    if skipped:
        return f"That is all for now, but for {counted(skipped, 'position')} passed over."
    if days := [exercise.due_on for exercise in found if exercise.due_on]:
        return f"That is all for today. The next position comes back {when(min(days), today)}."
    if pending := sum(game.pending for game in games):
        return f"No drills yet: first review the {counted(pending, 'game')} without figures."
    if found:
        return "You have played every position well. Your next games will bring more."
    if games:
        return "No drills: your games have no costly guess to play again."
    return "No drills yet. They come from the finished games in your journal."
