"""A drill: a position from the player's own games, and how a new guess compares with the old."""

import datetime
from dataclasses import dataclass, replace

from hintsmith.coach.drill_queue import Exercise, after_try
from hintsmith.coach.focus import focus_of, noun_for
from hintsmith.coach.grades import forgive
from hintsmith.coach.habits import HABITS
from hintsmith.coach.journal import Entry
from hintsmith.coach.mistakes import mistake_in
from hintsmith.errors import InputError
from hintsmith.game.game import Game
from hintsmith.game.match import Match
from hintsmith.game.position import Position
from hintsmith.hints.best import shown
from hintsmith.hints.hint import Remaining
from hintsmith.hints.judge import Move, guesses_to_go, weigh
from hintsmith.hints.slips import unused_clues
from hintsmith.limits import Stop
from hintsmith.rules.tiles import split_tiles
from hintsmith.rules.wording import counted
from hintsmith.strategies.opening import accepted_words


@dataclass(frozen=True)
class Compared:
    who: str  # "now", "then" or "best"
    word: str
    score: int
    guesses_lost: float
    expected_guesses: float  # from here, this one included
    win_chance: float


@dataclass(frozen=True)
class Drill:
    """A position to play again. From `word` on, the fields tell of a guess that was made."""

    drill: str | None  # its id; None if there is nothing to play
    text: str
    due: int  # how many there are to play today
    rows: tuple[tuple[str, str], ...] = ()
    game: str | None = None
    date: str | None = None  # of the game that it comes from
    hard: bool = False
    turns: int | None = None
    length: int | None = None
    remaining: Remaining | None = None
    habit: str | None = None  # the code of the mistake that was made here
    advice: str | None = None
    word: str | None = None
    score: int | None = None
    best: str | None = None
    passed: bool | None = None
    verdict: str | None = None
    compared: tuple[Compared, ...] = ()
    games: tuple[Entry, ...] = ()  # to be stored, each in place of any with its id


def pose(exercise: Exercise, position: Position, due: int) -> Drill:
    """The position, without the guess that was played there or any word that fits."""
    game, board, code = exercise.game, position.board, exercise.fault.code
    source = f"your game of {game.date}" if game.date else "one of your games"
    if board.rows:
        left = counted(len(focus_of(position)), noun_for(position))
        turns = counted(board.turns_left, "turn")
        task = f"With {left} and {turns} left, what would you play?"
    else:
        task = "What would you open with?"
    return Drill(
        drill=exercise.id,
        text=f"Row {exercise.fault.row} of {source}{', in hard mode' if game.hard else ''}. {task}",
        due=due,
        rows=exercise.rows,
        game=game.game,
        date=game.date,
        hard=game.hard,
        turns=board.turns,
        length=board.length,
        remaining=Remaining.of(position),
        habit=code,
        advice=HABITS[code].advice if code in HABITS else None,
    )


def grade(
    drill: Drill,
    exercise: Exercise,
    position: Position,
    guess: str,
    informed: Game | None,
    today: datetime.date,
    stop: Stop,
) -> Drill:
    """The drill with a guess set beside the old one and Best's, as a review would grade it."""
    match, words = Match.of(position), position.lexicon.words
    now = forgive(weigh(match, _legal_word(position, guess), stop), informed, False, stop)
    compared = [_compared("now", now)]
    if (old := position.lexicon.find(exercise.game.rows[exercise.fault.row - 1][0])) is not None:
        compared.append(_compared("then", forgive(weigh(match, old, stop), informed, False, stop)))
    best = now.judgement.best
    figures = round(guesses_to_go(best), 3), shown(best)[1]
    compared.append(Compared("best", words[now.best_word], 100, 0.0, *figures))
    tried = after_try(exercise, now.sound, today)
    was_waiting = exercise.is_due(today) or exercise.is_under_way(today)
    return replace(
        drill,
        due=drill.due - 1 if was_waiting and now.sound else drill.due,
        word=now.guess,
        score=now.score,
        best=words[now.best_word],
        passed=now.sound,
        verdict=f"{_verdict(now, exercise.game.answer)} {_outcome(tried, now.sound, today)}",
        compared=tuple(compared),
        games=() if tried == exercise else (tried.game,),
    )


def _legal_word(position: Position, guess: str) -> int:
    language = position.game.language
    [text] = accepted_words(position.game, [guess])
    breach = next(unused_clues(position.clues, split_tiles(text), language), None)
    if breach and position.board.hard:
        raise InputError("bad_word", f"Hard mode refuses {language.upper(text)}. {breach.text}")
    return position.lexicon.words.index(text)


def _compared(who: str, move: Move) -> Compared:
    expected = round(guesses_to_go(move.judgement.best) + move.guesses_lost, 3)
    win_chance = shown(move.judgement.played)[1]
    return Compared(who, move.guess, move.score, move.guesses_lost, expected, win_chance)


def _verdict(move: Move, answer: str | None) -> str:
    word = move.match.game.language.upper(move.guess)
    if (mistake := mistake_in(move, won=False)) is None:
        how = "as good as Best" if move.score == 100 else "close to Best"
        return f"Well played: {word} is {how}."
    text = mistake.text.removeprefix(f"In row {move.number}, ")
    if move.guess == answer:
        return f"That was the answer, but a drill goes by what you could know. {text}"
    return text


def _outcome(exercise: Exercise, passed: bool, today: datetime.date) -> str:
    if (day := exercise.due_on) is None:
        return "This position will not come back." if passed else "Try again if you like."
    back = f"This position comes back {when(day, today)}."
    return back if passed else f"Try again. {back}"


def when(day: datetime.date, today: datetime.date) -> str:
    """'tomorrow', 'in 3 days'."""
    days = (day - today).days
    return "tomorrow" if days == 1 else f"in {counted(days, 'day')}"
