"""The games that a table proposes. Whether they keep the rules is judged elsewhere."""

import re
from collections.abc import Collection, Iterable, Iterator
from datetime import date, datetime
from itertools import groupby, pairwise
from typing import NamedTuple

from hintsmith.errors import InputError, quoted
from hintsmith.game.proposal import Proposal
from hintsmith.game.variants import GAMES
from hintsmith.rules.wording import counted, listing
from hintsmith.sources.journal import vocabulary as known
from hintsmith.sources.journal.columns import MOMENT, Column, read_columns
from hintsmith.sources.journal.vocabulary import read_cell
from hintsmith.sources.tables.columns import Record, Table, are_labels
from hintsmith.sources.tables.dates import readings
from hintsmith.sources.tables.days import DateStyle, Days, is_dated, puzzle_day
from hintsmith.sources.tables.reading import HEADING

TURNS = 6
_WON = "GGGGG"
_TIMED = re.compile(r"1\d{9,12}|.*[ T]\d\d:\d\d[\d:.Z+-]*")


class _Run(NamedTuple):
    """The rows of one game, in the order of play."""

    day: date | None
    rows: list[Record]

    def says(self, column: Column) -> str:
        return next(filter(None, map(column.cell, reversed(self.rows))), "")


def logged_games(table: Table, style: DateStyle) -> list[tuple[int, Proposal]]:
    """The finished games by their lines. Every column is used, or named in a note or an error."""
    reading = table.reading
    for title in table.titles:
        reading.leave_out(title.text, title.line, HEADING)
    rows = []
    for row in table.records:
        if _is_total(row):
            reading.leave_out(row.text, row.line, "as a total")
        else:
            rows.append(row)
    log = _Log(table, read_columns(table, rows))
    runs = log.runs(log.played(rows), style)
    log.find_the_answers(runs)
    log.require_one_player(runs)
    games = [(run, game) for run in runs if (game := log.game(run))]
    log.require_nothing_overlooked(games)
    if unused := log.having(None):
        reading.note(f"did not use {listing(unused[:8])}" + (" and more" if unused[8:] else ""))
    if not games:
        why = " ".join([f"{reading.name} holds no finished game.", *reading.notes])
        raise InputError("unfinished", why)
    games.sort(key=lambda both: both[0].day or date.min)
    return [(run.rows[0].line, game) for run, game in games]


def _is_total(row: Record) -> bool:
    """Whether it sums up the others, and is no game that opened with TOTAL."""
    first, *others = filter(None, (*row.cells, " "))
    words = [cell for cell in others if read_cell(cell).is_words and not re.search(r"\d", cell)]
    return bool(known.TOTAL.fullmatch(first)) and not is_dated(row) and not words


class _Doubt:
    """What a column could be saying of a game, where we do not understand it."""

    def __init__(self, column: Column, wins: set[tuple[int, str]], in_one_cell: bool) -> None:
        """`wins` has the length of each game that took too few guesses to be lost, and its cell."""
        self._column, self._of_wins = column, {said for _, said in wins}
        self._is_note = column.named == "note"
        # As a result in unknown words would, it goes with the number of guesses.
        self._is_like_a_result = len(wins) == len({length for length, _ in wins})
        is_apart = bool(column.heading) or in_one_cell
        self._is_labels = is_apart and are_labels(column.values, len(column.values))

    def about(self, game: Proposal, said: str) -> str | None:
        """Why the game cannot be taken as it stands, if so."""
        column = self._column
        if not (self._is_note or column.role):
            is_word = column.is_words and not self._is_labels and read_cell(said).is_words
            if is_word or (said and len(game.rows) == 1 and not game.won):
                why = f"{quoted(said)} in {column} could be a guess, the answer or a note."
                return f"{why} Head that column so, in a first line."
        if game.won is not None or (column.role and said):
            return None
        stands_out = said not in self._of_wins and (self._is_like_a_result or said in ("", "0"))
        says_lost = (stands_out and not self._is_note) or known.NO_WIN.search(said)
        if (len(game.rows) == TURNS and says_lost) or known.GAVE_UP.search(said):
            why = f"{column} may say that this game was not won."
            return f'{why} Give its answer in a column headed "answer".'
        return None


class _Log:
    def __init__(self, table: Table, columns: list[Column]) -> None:
        self._table, self._columns, self._error = table, columns, table.reading.error
        self._guesses = self.having("guess")

    def having(self, *roles: str | None) -> list[Column]:
        return [column for column in self._columns if column.role in roles]

    def played(self, rows: list[Record]) -> list[Record]:
        """The rows that hold guesses at this game."""
        kept = []
        for row in rows:
            others = [column.cell(row).lower() for column in self.having("game")]
            if not re.search(r"[^\W\d]", "".join(self._words([row]))):
                self._table.reading.leave_out(row.text, row.line, "for holding no guesses")
            elif any(name not in ("", "wordle", "nyt wordle", *GAMES) for name in others):
                self._table.reading.leave_out(row.text, row.line, "as another game")
            else:
                kept.append(row)
        return kept

    def runs(self, rows: list[Record], style: DateStyle) -> list[_Run]:
        """Each game's rows: one, or one for each guess."""
        days = self._days(rows, style)
        if any(len(self._words([row])) > 1 for row in rows):
            if any(days) and (lacking := days.count(None)):
                self._table.reading.note(f"no date for {counted(lacking, 'game')}")
            return [_Run(day, [row]) for day, row in zip(days, rows, strict=True)]
        for at in range(1, len(days)):
            days[at] = days[at] or days[at - 1]  # a day may stand in its first row alone
        runs = list(self._guess_by_guess(days, rows))
        if runs and all(len(run.rows) == 1 and not self._is_won_at_once(run) for run in runs):
            why = "each day has just one word. Give all the guesses of each game."
            raise self._error(self._table.line, why)
        return runs

    def find_the_answers(self, runs: list[_Run]) -> None:
        """Give that role to a column that has the last word of every game but the longest."""
        for column in self.having(None) if not self.having("answer") else ():
            pairs = [(run.says(column).lower(), self._words(run.rows)) for run in runs]
            short = [said in ("", words[-1].lower()) for said, words in pairs if len(words) < TURNS]
            is_shown = any(said == words[-1].lower() for said, words in pairs)
            if column.named != "note" and is_shown and all(short):
                column.role = "answer"
                return

    def require_one_player(self, runs: list[_Run]) -> None:
        """Refuse several names, also under another heading if they part the games of one day."""
        for column in self.having("player", None):
            names = sorted({name.casefold() for name in column.values})
            days = {(run.day, run.says(column)) for run in runs if run.day}
            could_name = column.named is None and column.mostly(str.isalpha)
            parts_days = could_name and len(days) > len({day for day, _ in days})
            if len(names) > 1 and (column.role or parts_days):
                why = f"{column} names several players, such as {listing(map(quoted, names[:2]))}."
                raise self._error(self._table.line, f"{why} Keep one player's games.")

    def game(self, run: _Run) -> Proposal | None:
        """What the rows say of their game; None if it was not played to its end."""
        line, words = run.rows[0].line, self._words(run.rows)
        marks = [mark for cell in self._cells(run.rows, "guess") for mark in read_cell(cell).marks]
        results = [mark for mark in marks if not mark.lower().startswith("hard")]
        results += filter(None, (self._result(run, c) for c in self.having("result", "loss")))
        if any(map(known.STOPPED.fullmatch, results)) and len(words) < TURNS:
            self._table.reading.leave_out(run.rows[-1].text, line, "as an unfinished game")
            return None
        if len(words) == 1 and not (run.day or results or self._is_won_at_once(run)):
            self._table.reading.leave_out(run.rows[0].text, line, "for holding just one word")
            return None
        for score in filter(None, map(known.SCORE.fullmatch, results)):
            if int(score[1]) != len(words):
                why = f"the score is {score[1]}, but the guesses are {quoted(' '.join(words), 80)}."
                raise self._error(line, why)
        # Six guesses are as many as a loss takes.
        verdicts = {
            not (known.LOST.fullmatch(result) or known.STOPPED.fullmatch(result))
            for result in results
            if not (known.SCORE.fullmatch(result) and result.startswith("6"))
        }
        answers = {cell.lower() for cell in self._cells(run.rows, "answer") if cell}
        if len(verdicts) > 1 or len(answers) > 1:
            raise self._error(line, "the columns disagree on how this game ended.")
        mode = next(filter(None, map(run.says, self.having("hard"))), None)
        hard = None if mode is None else not known.NOT_HARD.fullmatch(mode)
        hints = None
        if helped := next(filter(None, map(run.says, self.having("hints"))), None):
            hints = () if known.NO.fullmatch(helped) else tuple(range(1, len(words) + 1))
        name = next(filter(None, map(run.says, self.having("game"))), "").lower()
        return Proposal(
            rows=list(zip(words, self._patterns(run.rows, words), strict=False)) or words,
            answer=next(iter(answers), None),
            won=next(iter(verdicts), None),
            date=run.day,
            hard=any(map(known.HARD.fullmatch, marks + results)) or hard,
            hints=hints,
            game=name if name in GAMES else None,
        )

    def require_nothing_overlooked(self, games: list[tuple[_Run, Proposal]]) -> None:
        """Refuse a game that only its last word calls won, if another column may say otherwise."""
        bare = [(run, g) for run, g in games if isinstance(g.rows[0], str) and not g.answer]
        winners = [game.rows[-1] for _, game in bare]
        is_unheaded = self._guesses[1:] and not self._guesses[0].heading
        if is_unheaded and winners and are_labels(winners, len(winners)):
            why = f"{quoted(winners[0])} ends too many games to be an answer."
            raise self._error(self._table.line, f"{why} Name the columns in a first line.")
        for column in self.having(None, "result", "loss"):
            wins = {(len(g.rows), run.says(column)) for run, g in games if len(g.rows) < TURNS}
            doubt = _Doubt(column, wins, self._guesses[0].most_words > 1)
            for run, game in bare:
                if why := doubt.about(game, run.says(column)):
                    raise self._error(run.rows[0].line, why)

    def _cells(self, rows: list[Record], *roles: str) -> list[str]:
        return [column.cell(row) for row in rows for column in self.having(*roles)]

    def _words(self, rows: list[Record]) -> tuple[str, ...]:
        words: list[str] = []
        for row in rows:
            cells = [read_cell(column.cell(row)).words for column in self._guesses]
            if len(cells) == 2 and len(cells[1]) > 1 and cells[1][:1] == cells[0]:
                cells = cells[1:]  # the opener has a column of its own too
            for (before, _), (after, column) in pairwise(zip(cells, self._guesses, strict=False)):
                if after and not before:
                    raise self._error(row.line, f"a guess is missing before {column}.")
            words += [word for cell in cells for word in cell]
        return tuple(words)

    def _patterns(self, rows: list[Record], words: tuple[str, ...]) -> tuple[str, ...]:
        beside = [read_cell(cell) for cell in self._cells(rows, "guess")]
        cells = [cell for cell in beside if cell.words]  # since ----- may fill an empty cell
        if not any(cell.patterns for cell in cells):
            cells = list(map(read_cell, self._cells(rows, "colours")))
        patterns = tuple(pattern for cell in cells for pattern in cell.patterns)
        if patterns and len(patterns) != len(words):
            why = f"there are {counted(len(words), 'word')}, but colours for {len(patterns)}."
            raise self._error(rows[0].line, why, "bad_row")
        return patterns

    def _result(self, run: _Run, column: Column) -> str:
        """A cell's result, with a flag's yes or no as won or lost."""
        said = run.says(column)
        is_ticked = (
            column.named != "guess"
            and column.all(re.compile("[xX]"))
            and (column.role == "loss" or re.search("(?i)w[oi]n|solved", column.heading))
        )
        is_flag = column.named != "guess" and not any(
            known.SCORE.fullmatch(cell) for cell in column.distinct if cell != "1"
        )
        is_yes = bool(said and is_ticked) or (is_flag and bool(known.YES.fullmatch(said)))
        if is_yes or known.NO.fullmatch(said):
            return "won" if is_yes == (column.role == "result") else "lost"
        return said

    def _is_won_at_once(self, run: _Run) -> bool:
        """Whether something shows that its one word is a whole game."""
        said = [run.says(column) for column in self.having("result") if column.named == "guess"]
        is_board = "board" in self._guesses[0].heading.lower()
        return is_board or "1" in said or "1/6" in run.rows[0].text or self._ends(run.rows[0])

    def _ends(self, row: Record) -> bool:
        """Whether a row of one guess is seen to win."""
        patterns = [
            p for c in self._cells([row], "guess", "colours") for p in read_cell(c).patterns
        ]
        answers = [answer.lower() for answer in self._cells([row], "answer")]
        return _WON in patterns or self._words([row])[0].lower() in answers

    def _guess_by_guess(self, days: list[date | None], rows: list[Record]) -> Iterator[_Run]:
        """The games of a table with a row for each guess."""
        ids = [c for c in self.having(None, "player") if c.named in ("id", "game", "player")]
        ids = [column for column in ids if len(set(column.values)) < len(column.values)]
        keys = [(day, *(c.cell(row) for c in ids)) for day, row in zip(days, rows, strict=True)]
        groups: dict[tuple[object, ...], _Run] = {}
        for key, day, row in zip(keys, days, rows, strict=True):
            groups.setdefault(key, _Run(day, [])).rows.append(row)
        if turns := self._turns(groups.values()):
            turns.role = "turn"
            for day, group in groups.values():
                yield from (_Run(day, game) for game in self._in_turn(group, turns))
            return
        if self._sorted_by_time(groups.values()):
            keys, days = sorted(keys, key=str), sorted(days, key=str)
        is_scattered = len(list(groupby(keys))) > len(groups)
        is_shown = any(group[1:] and self._ends(group[-1]) for _, group in groups.values())
        if is_scattered or (str(days[0]) > str(days[-1]) and not is_shown):
            why = 'the order of the guesses is not clear. Number them in a column headed "turn".'
            raise self._error(self._table.line, why)
        for day, group in groups.values():
            start = 0
            for end, row in enumerate(group, 1):
                if end == len(group) or self._ends(row) or (is_shown and end - start == TURNS):
                    yield _Run(day, group[start:end])
                    start = end

    def _sorted_by_time(self, groups: Collection[_Run]) -> bool:
        """Put each group's rows in the order of the times in their dates, if they all have one."""
        for column in self.having("date"):
            if column.all(_TIMED) and len(column.distinct) == len(column.values):
                for group in groups:
                    group.rows.sort(key=column.cell)
                return True
        return False

    def _turns(self, groups: Iterable[_Run]) -> Column | None:
        """The column that numbers the guesses: headed so, or seen to do it in every game."""
        longer = [group.rows for group in groups if group.rows[1:]]
        free = [c for c in self.having("result", None) if c.named in ("guess", None) and longer]
        for column in sorted(free, key=lambda column: column.named is None):
            if column.all(re.compile(r"\d")):
                games = [sorted(map(column.cell, rows)) for rows in longer]
                counts = all("".join(turns) in "0123456" and turns[0] < "2" for turns in games)
                varies = any(turns[0] != turns[-1] for turns in games)
                if counts or (varies and (column.named or not column.heading)):
                    return column
        return None

    def _in_turn(self, rows: list[Record], turns: Column) -> Iterator[list[Record]]:
        """The games among rows that belong together. Several must follow one another."""
        first = 0 if "0" in turns.distinct else 1
        if len(set(map(turns.cell, rows))) == len(rows):
            rows = sorted(rows, key=turns.cell)
        elif turns.cell(rows[0]) != str(first):  # the latest guess is at the top
            rows = rows[::-1]
        game: list[Record] = []
        for row in rows:
            if game and turns.cell(row) == str(first):
                yield game
                game = []
            if turns.cell(row) != str(first + len(game)):
                why = (
                    f"this is turn {quoted(turns.cell(row))}, but turn {first + len(game)} is due."
                )
                raise self._error(row.line, why)
            game.append(row)
        yield game

    def _days(self, rows: list[Record], style: DateStyle) -> list[date | None]:
        """Each row's day. Of several dates, the puzzle's own counts, and a moment comes last."""
        numbers = self.having("number")[:1]
        dates = self.having("date")
        dates.sort(key=lambda c: (c.mostly(MOMENT.fullmatch), c.named != "date", _is_of_play(c)))
        moments = bool(dates) and dates[0].mostly(MOMENT.fullmatch)
        used = numbers if moments and numbers else [*dates[:1], *numbers]
        for column in self.having("date", "number"):
            column.role = column.role if column in used else None
            column.named = column.named if column in used else "note"
        if not (used and rows):
            if months := [c for c in self._columns if re.match("(?i)month|year", c.heading)]:
                why = f"{months[0]} holds a part of the date. Give whole dates in one column."
                raise self._error(self._table.line, why)
            return [None for _ in rows]
        if moments and not numbers:
            self._table.reading.note(f"took the days from {dates[0]}, in this device's time zone")
        said = [Record(row.line, tuple(_local(c.cell(row)) for c in used)) for row in rows]
        given = [row for row in said if any(row.cells)]
        sound = [row for row in given if is_dated(row) or any(map(puzzle_day, row.cells))]
        if given and not sound:
            why = f"{quoted(given[0].text)} is not a date. Write it with its year, as 2026-08-01."
            raise self._error(given[0].line, why, "bad_date")
        headings = tuple("date" if c.role == "date" else c.heading and "puzzle" for c in used)
        days = Days(Table(sound, self._table.reading, Record(self._table.line, headings)))
        if numbers and days.numbers is None:  # a count of the player's own
            numbers[0].role, numbers[0].named = None, "note"
        found = iter(days.read(given, style))
        return [next(found) if any(row.cells) else None for row in said]


def _is_of_play(column: Column) -> bool:
    return not re.search("(?i)print|puzzle", column.heading)


def _local(cell: str) -> str:
    """A moment's day where the player was, or else the cell as it is."""
    if not MOMENT.fullmatch(cell):
        return cell
    if cell.isdecimal():
        return str(date.fromtimestamp(int(cell[:10])))
    if cell.endswith("Z") and readings(cell[:10]) and not readings(cell):
        try:
            return str(datetime.fromisoformat(cell).astimezone().date())
        except (ValueError, OverflowError):
            return cell
    return cell[:10]
