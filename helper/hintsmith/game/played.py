"""One played game: a proposal, held against the rules, the word list, the calendar and the past.

Typed words, taps, a page, a share text, a picture and a table all come through `played_game`.
"""

import datetime
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from hintsmith.errors import InputError, NoFitError
from hintsmith.game.calendar import Calendar, puzzle_date
from hintsmith.game.game import Game
from hintsmith.game.match import Match, read_match
from hintsmith.game.near import not_accepted, unknown_words
from hintsmith.game.noticing import under_fitting_rule
from hintsmith.game.position import Position, read_position
from hintsmith.game.proposal import (
    Proposal,
    bare_words,
    board_count,
    coloured_rows,
    stated_answers,
)
from hintsmith.rules.board import Board, Row
from hintsmith.rules.clues import Clues
from hintsmith.rules.contradictions import check_rows
from hintsmith.rules.repeats import USUAL, Repeats
from hintsmith.rules.wording import counted, listing


@dataclass(frozen=True)
class Played:
    """A game whose words, colours, result and date agree, as far as it has gone."""

    subject: Position | Match
    answers: tuple[str | None, ...] = ()  # of each board, where known; only on looking back
    date: datetime.date | None = None
    notes: tuple[str, ...] = ()

    @cached_property
    def match(self) -> Match:
        """All its boards, be there only one."""
        return Match.of(self.subject) if isinstance(self.subject, Position) else self.subject


def played_game(
    game: Game,
    proposal: Proposal,
    rules: Sequence[Repeats],
    calendar: Calendar | None = None,
    elsewhere: Callable[[str], bool] = lambda word: False,
) -> Played:
    """The game that the proposal describes, or an error that says what is wrong with it.

    `rules` are those for repeated letters to try. Without a calendar the game is under way, and
    nothing is held against its answer. It may then hold words that are accepted `elsewhere`.
    """
    boards = board_count(proposal.rows, proposal.answer, proposal.boards)
    if calendar is None:
        subject = _read(game, proposal, boards, rules)
        return Played(subject, notes=_notes_on_words(subject, proposal, [], elsewhere))

    daily = game.variant.daily and boards is None
    day = puzzle_date(proposal.date, proposal.number if daily or not proposal.date else None)
    if day is not None:
        calendar.require_played(day, daily)
    on_file = calendar.answers_on(day) if day and daily and not proposal.practice else ()
    # Today's answer is not told to someone who did not name it.
    known = on_file[0] if day and on_file and day < calendar.today else None

    answers = stated_answers(game, _answer_text(proposal, known), boards or 1)
    proposal = proposal._replace(rows=coloured_rows(game, proposal.rows, answers, boards or 1))
    subject = _read(game, proposal, boards, rules)
    notes = _notes_on_words(subject, proposal, answers, elsewhere)
    end = Played(subject).match
    found = _agreed_answers(end, answers)
    if None in found and not (game.variant.partial or proposal.accepted):
        end.require_candidates()
    _require_result(end, proposal)
    if day and on_file and isinstance(subject, Position):
        _require_day(subject, found[0], day, calendar)
        if found == (None,) and subject.board.over:
            found = (known,)

    if proposal.hard and boards is None and (row := _first_breach(subject.board, game.repeats)):
        notes += (f"Row {row} breaks hard mode, so the game is reviewed as a normal one.",)
        proposal = proposal._replace(hard=False)
        subject = _read(game, proposal, boards, rules)
    if lacking := [answer for answer in found if answer and answer not in game.lexicon]:
        subject = _read(game.including(lacking), proposal, boards, rules)
    return Played(subject, found, day, notes)


def _read(
    game: Game, proposal: Proposal, boards: int | None, rules: Sequence[Repeats]
) -> Position | Match:
    """The proposal's rows as a position or a match, under the first rule that fits them."""

    def read(game: Game) -> Position | Match:
        rows, turns = proposal.rows, proposal.turns
        options: dict[str, Any] = {"rejected": proposal.rejected, "everyday": proposal.everyday}
        if boards is None:
            return read_position(game, rows, hard=bool(proposal.hard), turns=turns, **options)
        return read_match(game, rows, boards, turns=turns, **options)

    return under_fitting_rule(game, rules, read)


def _notes_on_words(
    subject: Position | Match,
    proposal: Proposal,
    answers: Sequence[str],
    elsewhere: Callable[[str], bool],
) -> tuple[str, ...]:
    """What to say of words that our list lacks. Raises for one that no game is known to take."""
    game, upper = subject.game, subject.game.language.upper
    unknown = unknown_words(game, [row.guess for row in subject.board.rows], answers)
    taken = set(map(game.language.normalise, proposal.accepted))
    notes = []
    for each in unknown:
        if each.word in taken:
            continue
        if game.variant.partial:  # our list only stands in for the game's own
            notes.append(not_accepted(game, each).message)
        elif elsewhere(each.word):
            notes.append(f"{upper(each.word)} is not in this word list, but other games accept it.")
        else:
            raise not_accepted(game, each, needs="accepted")
    if vouched := [upper(each.word) for each in unknown if each.word in taken]:
        notes.append(f"Your game took {listing(vouched)}, which our word list lacks.")
    return tuple(notes)


def _answer_text(proposal: Proposal, known: str | None) -> str | None:
    """The answer that is given. Bare words of a game that is said to be lost need the day's."""
    if proposal.answer is not None or proposal.won is not False:
        return proposal.answer
    if not any(map(bare_words, proposal.rows)):
        return None
    if known is None:
        why = "A lost game needs its answer, or else the colours of its words."
        raise InputError("bad_row", why, needs="answer")
    return known


def _agreed_answers(end: Match, stated: Sequence[str]) -> tuple[str | None, ...]:
    """Each board's answer where it is stated or was found. Raises unless it gives the colours."""
    answers: list[str | None] = []
    for number in range(1, end.boards + 1):
        board = end.own_board(number)
        winner = board.rows[-1].guess if board.won else None
        answers.append(answer := stated[number - 1] if stated else winner)
        row = _first_miscoloured(board, answer, end.game.repeats) if answer else None
        with end.naming(number):
            if (row or not answer) and end.game.repeats is USUAL:
                check_rows(board.rows, board.length, end.game.language)
            if answer and row:
                guess, pattern = board.rows[row - 1]
                true = Row.played(guess, answer, end.game.repeats).pattern
                shown = end.game.language.upper(answer)
                why = f"If the answer is {shown}, then row {row} should be {true}, not {pattern}."
                raise NoFitError("contradiction", why, rows=[row])
    return tuple(answers)


def _first_miscoloured(board: Board, answer: str, repeats: Repeats) -> int | None:
    """The number of the first row that would get other colours from this answer."""
    rows = enumerate(board.rows, 1)
    return next((at for at, row in rows if Row.played(row.guess, answer, repeats) != row), None)


def _require_result(end: Match, proposal: Proposal) -> None:
    """Raise unless the rows bear out what is said of the result."""
    if proposal.won is not None and proposal.won != end.won:
        said, shown = ("won", "does not end") if proposal.won else ("lost", "ends")
        why = f"The game is marked as {said}, but it {shown} with its answer."
        raise InputError("bad_result", why)
    if proposal.guesses is not None and proposal.guesses != len(end.rows):
        rows = counted(len(end.rows), "word")
        why = f"The score is {proposal.guesses}, but the game has {rows}."
        raise InputError("bad_result", why)
    for number in proposal.hints or ():
        if not 1 <= number <= len(end.rows):
            raise InputError("bad_request", f"There is no row {number} to have had a hint.")


def _require_day(end: Position, answer: str | None, day: datetime.date, calendar: Calendar) -> None:
    """Raise if a game that has ended is not that day's. The message never names the true answer."""
    on_file, board = calendar.answers_on(day), end.board
    if answer is None:
        fits = (not _first_miscoloured(board, each, end.game.repeats) for each in on_file)
        if board.over and not any(fits):
            why = f"These colours do not fit the answer that is on file for {day}."
            raise InputError("wrong_day", f"{why} Check them, and the date.", date=str(day))
    elif answer not in on_file:
        why = f"{answer.upper()} is not the answer that is on file for {day}."
        if other := calendar.last_day_of(answer):
            why += f" It was the answer on {other}."
        may_be_lost = board.won and board.turns_left == 0
        why += " If the game was lost, give its answer." if may_be_lost else " Check the date."
        raise InputError("wrong_day", why, date=str(day))


def _first_breach(board: Board, repeats: Repeats) -> int | None:
    """The number of the first row that hard mode would have refused."""
    clues = Clues(board.length, repeats)
    for number, row in enumerate(board.rows, 1):
        tiles = row.tiles
        for letter, place, copies in clues.demands():
            held = tiles if place is None else tiles[place : place + 1]
            if held.count(letter) < copies:
                return number
        clues.add(row, number)
    return None
