"""Which rows of a log make each game, in which order, and on which day."""

import math
import re
from collections.abc import Iterator
from datetime import date, datetime
from itertools import groupby
from typing import NamedTuple

from hintsmith.errors import quoted
from hintsmith.rules.wording import counted
from hintsmith.sources.journal.logs.columns import JUST_NUMBER, MOMENT, Column, Log
from hintsmith.sources.tables.columns import Record, Table
from hintsmith.sources.tables.dates import readings
from hintsmith.sources.tables.days import Days, is_dated, is_numbered

_TURN = re.compile(r"\D*0?(\d)(?:/6|\D*)")  # 2, 02, 2nd or Guess 2
_TIMED = re.compile(r"1\d{9,12}|.*[ T]\d\d:\d\d[\d:.Z+-]*")


class Run(NamedTuple):
    """The rows of one game, in the order of play."""

    day: date | None
    rows: list[Record]

    def says(self, *columns: Column) -> str:
        """The last thing that it has in these columns."""
        cells = (column.cell(row) for row in reversed(self.rows) for column in columns)
        return next(filter(None, cells), "")


def game_runs(log: Log, rows: list[Record]) -> list[Run]:
    """Each game's rows: one, or one for each guess."""
    days = _days(log, rows)
    if longer := [row for row in rows if len(log.words([row])) > 1]:
        lone = [day for day, row in zip(days, rows, strict=True) if len(log.words([row])) == 1]
        if len(set(filter(None, lone))) < len(list(filter(None, lone))):
            raise log.error(longer[0].line, "this row has several guesses, and others have one.")
        if any(days) and None in days:
            log.reading.note(f"no date for {counted(days.count(None), 'game')}")
        return [Run(day, [row]) for day, row in zip(days, rows, strict=True)]
    for at in range(1, len(days)):
        days[at] = days[at] or days[at - 1]  # a day may stand in its first row alone
    runs = _guess_by_guess(log, days, rows)
    if not any(run.rows[1:] or _is_won_at_once(log, run) for run in runs):
        raise log.error(log.line, "each day has just one word. Give all the guesses of each game.")
    return runs


def _is_won_at_once(log: Log, run: Run) -> bool:
    """Whether something shows that its one word is a whole game."""
    counts = [column for column in log.having("result") if column.named == "guess"]
    is_board = "board" in log.guesses[0].heading.lower()
    return is_board or run.says(*counts) == "1" or "1/6" in run.rows[0].text or _wins(log, run.rows)


def _wins(log: Log, rows: list[Record]) -> bool:
    """Whether the last of these rows of one guess is seen to win."""
    answers = map(str.lower, log.cells(rows, "answer"))
    return "GGGGG" in log.patterns(rows[-1:]) or log.words(rows[-1:])[0].lower() in answers


def _guess_by_guess(log: Log, days: list[date | None], rows: list[Record]) -> list[Run]:
    """The games of a table with a row for each guess."""
    ids = [
        c
        for c in log.columns
        if c.named in ("id", "game", "player", "block") and c.role != "number"
    ]
    ids += [column for column in log.having("answer") if all(map(column.cell, rows))]
    ids = [column for column in ids if len(column.distinct) < len(column.values)]
    keys = [(day, *(c.cell(row) for c in ids)) for day, row in zip(days, rows, strict=True)]
    by_key: dict[object, Run] = {}
    for key, day, row in zip(keys, days, rows, strict=True):
        by_key.setdefault(key, Run(day, [])).rows.append(row)
    groups = list(by_key.values())
    if turns := _turns(log, [group for _, group in groups if group[1:]]):
        turns.role = "turn"
        runs = [Run(day, game) for day, group in groups for game in _in_turn(log, group, turns)]
        is_sorted = _is_alphabetical(log, groups) or not all(
            r[1:] or _wins(log, r) for _, r in runs
        )
        is_unclear = len(runs) > len(groups) and is_sorted
    else:
        times = [c for c in log.having("date") if c.all(_TIMED) and len(c.distinct) == len(rows)]
        for _, group in groups if times else ():
            group.sort(key=times[0].cell)
        runs = [Run(day, game) for day, group in groups for game in _up_to_each_win(log, group)]
        is_shown = any(group[1:] and _wins(log, group) for _, group in groups)
        may_run_back = str(days[0]) > str(days[-1]) and not is_shown
        is_scattered = len(list(groupby(keys))) > len(groups)
        is_unclear = not times and (may_run_back or is_scattered or _is_alphabetical(log, groups))
    if is_unclear:
        why = "the rows seem to be sorted, so the order of the guesses is not clear."
        raise log.error(log.line, f'{why} Give each its "date" and its "turn".')
    return runs


def _is_alphabetical(log: Log, groups: list[Run]) -> bool:
    """Whether more words are in that order than chance explains. With no days, three are."""
    lists = [[word.lower() for word in log.words(group)] for _, group in groups]
    orders = math.prod(math.factorial(min(len(words), 6)) for words in lists)
    is_sorted = any(all(w == sorted(w, reverse=back) for w in lists) for back in (False, True))
    return is_sorted and orders > (100 if groups[0].day else 5)


def _up_to_each_win(log: Log, rows: list[Record]) -> Iterator[list[Record]]:
    start = 0
    for end, row in enumerate(rows, 1):
        if end == len(rows) or _wins(log, [row]):
            yield rows[start:end]
            start = end


def _turns(log: Log, groups: list[list[Record]]) -> Column | None:
    """The column that numbers the guesses. Under an unknown heading, 3, 2, 1 may be anything."""
    free = [column for column in log.having("result", None) if column.named != "aside"]
    varying = None
    for column in sorted(free, key=lambda column: column.named != "guess") if groups else ():
        games = [[_turn(column, row) for row in rows] for rows in groups]
        if all({*turns} == {*range(1, max(*turns, 2) + 1)} for turns in games):
            is_named = column.named == "guess" or JUST_NUMBER.fullmatch(column.heading)
            if is_named or all(turns[0] == 1 for turns in games):
                return column
            why = f'if {column} gives the order of the guesses, head it "turn".'
            raise log.error(log.line, why)
        if column.named == "guess" and any(len({*turns} - {-1}) > 1 for turns in games):
            varying = varying or column  # from 0, or with a slip that `_in_turn` will name
    return varying


def _turn(column: Column, row: Record) -> int:
    """The number of the row's turn, or -1 if it has none."""
    return int(turn[1]) if (turn := _TURN.fullmatch(column.cell(row)[:20])) else -1


def _in_turn(log: Log, rows: list[Record], turns: Column) -> Iterator[list[Record]]:
    """The games among rows that belong together. Several must follow one another."""
    numbered = [(_turn(turns, row), row) for row in rows]
    first = 0 if "0" in turns.distinct else 1
    if len(dict(numbered)) == len(rows):
        numbered.sort()
    elif numbered[0][0] != first:  # the latest guess is at the top
        numbered.reverse()
    game: list[Record] = []
    for turn, row in numbered:
        if game and turn == first:
            yield game
            game = []
        if turn != (due := first + len(game)):
            raise log.error(row.line, f"this is turn {quoted(turns.cell(row))}, but {due} is due.")
        game.append(row)
    yield game


def _days(log: Log, rows: list[Record]) -> list[date | None]:
    """Each row's day. Of several dates, the puzzle's own counts, and a moment comes last."""
    numbers, dates = log.having("number")[:1], sorted(log.having("date"), key=_rank)[:1]
    is_moment = any(column.mostly(MOMENT.fullmatch) for column in dates)
    used = numbers if is_moment and numbers else dates + numbers
    for column in log.having("date", "number"):
        if column not in used:
            column.set_aside()
    if not used:
        if parts := [c for c in log.columns if re.match("(?i)month|year", c.heading)]:
            raise log.error(log.line, f"{parts[0]} holds part of a date. Give whole dates.")
        return [None for _ in rows]
    if is_moment and not numbers:
        log.reading.note(f"took the days from {dates[0]}, in this device's time zone")
    said = [Record(row.line, tuple(_local(column.cell(row)) for column in used)) for row in rows]
    given = [row for row in said if any(row.cells)]
    sound = [row for row in given if is_dated(row) or (numbers and is_numbered(row))]
    if not sound:
        why = f"{quoted(said[0].text)} is not a date. Write it with its year, as 2026-08-01."
        raise log.error(said[0].line, why, "bad_date")
    headings = tuple(str(column.role) for column in used)
    days = Days(Table(sound, log.reading, Record(log.line, headings)))
    if numbers and days.numbers is None:  # a count of the player's own
        numbers[0].set_aside()
    found = iter(days.read(given))
    return [next(found) if any(row.cells) else None for row in said]


def _rank(dates: Column) -> tuple[bool, bool, bool]:
    is_the_puzzle_s = re.search("(?i)print|puzzle", dates.heading)
    return dates.mostly(MOMENT.fullmatch), dates.named != "date", not is_the_puzzle_s


def _local(cell: str) -> str:
    """A moment's day where the player was, or else the cell as it is."""
    if not MOMENT.fullmatch(cell):
        return cell
    if cell.isdecimal():
        return str(date.fromtimestamp(int(cell[:10])))
    try:
        is_in_utc = cell.endswith("Z") and not readings(cell)  # but midnight stands for a day
        return str(datetime.fromisoformat(cell).astimezone().date()) if is_in_utc else cell[:10]
    except (ValueError, OverflowError, OSError):
        return cell
