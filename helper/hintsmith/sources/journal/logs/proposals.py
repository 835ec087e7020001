"""The games that a log proposes, and the doubts that stop it."""

import re
from datetime import date

from hintsmith.errors import InputError, quoted
from hintsmith.game.proposal import Proposal
from hintsmith.game.variants import GAMES
from hintsmith.rules.wording import counted, listing
from hintsmith.sources.journal.logs import vocabulary as known
from hintsmith.sources.journal.logs.columns import TURNS, Column, Log
from hintsmith.sources.journal.logs.runs import Run, game_runs
from hintsmith.sources.journal.logs.vocabulary import read_cell, read_heading
from hintsmith.sources.tables.columns import Record, Table, are_labels
from hintsmith.sources.tables.days import DateStyle, is_dated
from hintsmith.sources.tables.reading import HEADING


def logged_games(table: Table, style: DateStyle, needed: bool) -> list[tuple[int, Proposal]]:
    """The finished games by their lines. To have none is an error if some are `needed`.

    Every column is used, or named in a note or an error.
    """
    reading, rows = table.reading, []
    for title in table.titles:
        reading.leave_out(title.text, title.line, HEADING)
    for row in table.records:
        if _is_total(row, table):
            reading.leave_out(row.text, row.line, "as a total")
        else:
            rows.append(row)
    if not (rows or needed):
        return []
    log = Log(table, rows)
    rows = [row for row in rows if _is_played(log, row)]
    runs = game_runs(log, rows, style) if rows else []
    _find_the_answers(log, runs)
    _require_one_player(log, runs)
    games = [(run, game) for run in runs if (game := _proposal(log, run))]
    _require_sure_wins(log, games)
    if unused := log.having(None):
        names = [quoted(column.heading) if column.heading else str(column) for column in unused]
        reading.note(f"did not use {listing([*names[:9], 'more'] if names[9:] else names)}")
    if needed and not games:
        why = " ".join([f"{reading.name} holds no finished game.", *reading.notes])
        raise InputError("unfinished", why)
    games.sort(key=lambda both: both[0].day or date.min)
    return [(run.rows[0].line, game) for run, game in games]


def _is_total(row: Record, table: Table) -> bool:
    """Whether it sums up the others, and is no game or guess that begins with TOTAL."""
    first, *others = filter(None, (*row.cells, " "))
    if not known.TOTAL.fullmatch(first[:100]) or is_dated(row):
        return False
    is_full = len(others) >= min(3, table.width)
    if is_full and read_heading(table.heading(row.cells.index(first))).role == "guess":
        return first.lower() != "total" or first.istitle()
    return not any(read_cell(cell).is_words and not re.search(r"\d", cell) for cell in others)


def _is_played(log: Log, row: Record) -> bool:
    """Whether it holds guesses at our game. If not, a note says so."""
    words, names = log.words([row]), map(str.lower, log.cells([row], "game"))
    is_label = len(words) == 1 and words[0].istitle() and not any(map(str.isdigit, row.text))
    if not re.search(r"[^\W\d]", "".join(words)) or (is_label and log.guesses[1:]):
        log.reading.leave_out(row.text, row.line, "for holding no guesses")
    elif any(name not in ("", *GAMES) and not re.match("(nyt )?wordle", name) for name in names):
        log.reading.leave_out(row.text, row.line, "as another game")
    else:
        return True
    return False


def _find_the_answers(log: Log, runs: list[Run]) -> None:
    """Give that role to a column that has the last word of every game too short to be lost."""
    for column in () if log.having("answer") else log.having(None):
        pairs = [(run.says(column).lower(), log.words(run.rows)) for run in runs]
        short = [said in ("", words[-1].lower()) for said, words in pairs if len(words) < TURNS]
        is_shown = any(said == words[-1].lower() for said, words in pairs)
        if column.named != "note" and is_shown and all(short):
            column.role = "answer"
            log.reading.note(f"took {column} as the answers")
            return


def _require_one_player(log: Log, runs: list[Run]) -> None:
    """Refuse several names, also under another heading if they part the games of one day."""
    for column in log.having("player", None):
        names = sorted({name.casefold() for name in column.distinct})
        days = {(run.day, run.says(column)) for run in runs if run.day}
        could_name = column.named is None and column.mostly(str.isalpha)
        if names[1:] and (column.role or (could_name and len(days) > len(dict(days)))):
            why = f"{column} names several players, such as {listing(map(quoted, names[:2]))}."
            raise log.error(log.line, f"{why} Keep one player's games.")


def _proposal(log: Log, run: Run) -> Proposal | None:
    """What the rows say of their game; None if it was not played to its end."""
    line, words, patterns = run.rows[0].line, log.words(run.rows), log.patterns(run.rows)
    marks = [mark for cell in log.cells(run.rows, "guess") for mark in read_cell(cell).marks]
    marks += filter(None, (_result(c, run.says(c)) for c in log.having("result", "loss")))
    if any(map(known.STOPPED.fullmatch, marks)) and len(words) < TURNS:
        log.reading.leave_out(run.rows[-1].text, line, "as an unfinished game")
        return None
    for score in filter(None, map(known.SCORE.fullmatch, marks)):
        if int(score[1]) != len(words):
            played = quoted(" ".join(words), 80)
            raise log.error(line, f"the score is {score[1]}, but the guesses are {played}.")
    if patterns and len(patterns) != len(words):
        why = f"this game has {counted(len(words), 'word')}, but colours for {len(patterns)}."
        raise log.error(line, why, "bad_row")
    verdicts = {_is_win(mark) for mark in marks} - {None}
    answers = {cell.lower().strip("*!.") for cell in log.cells(run.rows, "answer") if cell}
    if len(verdicts) > 1 or len(answers) > 1:
        raise log.error(line, "the cells disagree on how this game ended.")
    mode, helped, name = (run.says(*log.having(role)) for role in ("hard", "hints", "game"))
    hints = () if known.NO.fullmatch(helped.split(" ")[0]) else tuple(range(1, len(words) + 1))
    return Proposal(
        rows=list(zip(words, patterns, strict=True)) if patterns else words,
        answer=next(iter(answers), None),
        won=next(iter(verdicts), None),
        date=run.day,
        hard=any(map(known.HARD.fullmatch, marks))
        or (not known.EASY.fullmatch(mode) if mode else None),
        hints=hints if helped else None,
        practice=bool(known.PRACTICE.fullmatch(mode)) or None,
        game=name.lower() if name.lower() in GAMES else None,
    )


def _result(column: Column, said: str) -> str:
    """A result's cell, with a flag's yes or no put as won or lost."""
    is_flag = column.named != "guess" and not column.has_scores
    asks = column.role == "loss" or _asks_if_won(column)
    is_ticked = said and asks and column.distinct <= {"x", "X"}
    is_yes = bool(is_ticked or (is_flag and known.YES.fullmatch(said)))
    if is_yes or known.NO.fullmatch(said):
        return "won" if is_yes == (column.role == "result") else "lost"
    return said


def _asks_if_won(column: Column) -> bool:
    return bool(re.search("(?i)w[oi]n|solved", column.heading))


def _is_win(mark: str) -> bool | None:
    """What a mark says of the result, if anything. A bare 6 is also what a loss takes."""
    if known.LOST.fullmatch(mark) or known.STOPPED.fullmatch(mark):
        return False
    return True if known.WON.fullmatch(mark) or re.match("[1-5]|6/6", mark) else None


def _require_sure_wins(log: Log, games: list[tuple[Run, Proposal]]) -> None:
    """Refuse a game that only its last word calls won, if another column may say otherwise."""
    bare = [(run, game) for run, game in games if isinstance(game.rows[0], str) and not game.answer]
    winners = [game.rows[-1] for _, game in bare]
    is_spread = bool(log.guesses[1:]) and not log.guesses[0].heading  # over columns with no names
    if is_spread and winners and are_labels(winners, len(winners)):
        why = f"{quoted(winners[0])} ends too many games to be an answer."
        raise log.error(log.line, f"{why} Name the columns in a first line.")
    for column in log.having(None, "result", "loss", "answer"):
        wins = {(len(game.rows), run.says(column)) for run, game in games if len(game.rows) < TURNS}
        doubt = _Doubt(column, wins, is_spread)
        for run, game in bare:
            said, line = run.says(column), run.rows[0].line
            if doubt.could_be_played(game, said):
                why = f"{quoted(said)} in {column} could be a guess, the answer or a note."
                raise log.error(line, f"{why} Say which, in a first line of headings.")
            if game.won is None and doubt.could_deny_a_win(game, said, run.rows[-1]):
                why = f"{column} may say that this game was not won."
                raise log.error(line, f'{why} Give its answer in a column headed "answer".')


class _Doubt:
    """What a column could be saying of a game, where we do not understand its cell."""

    def __init__(self, column: Column, wins: set[tuple[int, str]], is_spread: bool) -> None:
        """`wins` has the length and the cell of each game that was too short to be lost."""
        self._column, self._of_wins = column, {said for _, said in wins}
        self._is_note = column.named == "note"
        self._goes_with_length = len(wins) == len(dict(wins))  # as a result in any words does
        self._is_labels = are_labels(column.values, len(column.values)) and not is_spread

    def could_be_played(self, game: Proposal, said: str) -> bool:
        """Whether the cell could be one more guess, or the answer."""
        if self._is_note or self._column.role or not said:
            return False
        is_word = self._column.is_words and not self._is_labels and read_cell(said).is_words
        return is_word or (len(game.rows) == 1 and not game.won)

    def could_deny_a_win(self, game: Proposal, said: str, row: Record) -> bool:
        column, is_full = self._column, len(game.rows) == TURNS
        if column.role == "answer":
            return is_full and bool(self._of_wins) and "" not in self._of_wins
        if column.role and said:
            return False
        if known.GAVE_UP.search(said) or (is_full and known.NO_WIN.search(said)):
            return True
        if is_full and not self._is_note and said not in self._of_wins:
            return self._goes_with_length or said in ("", "0")
        if column.role == "result":  # a dash, or no tick
            return bool(row.cell(column.at)) or _asks_if_won(column)
        is_result = column.named == "result" and len(self._of_wins) > 1
        return is_result and said.isalpha() and not known.WON.fullmatch(said)
