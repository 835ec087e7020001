"""The games that a log proposes."""

import re
from datetime import date

from hintsmith.errors import InputError, quoted
from hintsmith.game.proposal import Proposal
from hintsmith.game.variants import GAMES
from hintsmith.rules.wording import counted, listing
from hintsmith.sources.journal.logs import vocabulary as known
from hintsmith.sources.journal.logs.columns import TURNS, Column, Log
from hintsmith.sources.journal.logs.doubts import require_one_player, require_one_reading
from hintsmith.sources.journal.logs.runs import Run, game_runs
from hintsmith.sources.journal.logs.vocabulary import read_cell, read_heading
from hintsmith.sources.tables.columns import Record, Table
from hintsmith.sources.tables.days import is_dated
from hintsmith.sources.tables.reading import HEADING

_WHOLE = re.compile(r"(?i)\d{1,9}[.,](00?|0{4,20})|\d([.,]\d{1,20})?e\+?0?\d")  # 3.0 or 3e+00


def logged_games(table: Table, needed: bool) -> list[tuple[int, Proposal]]:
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
            rows.append(Record(row.line, tuple(map(_tidied, row.cells))))
    if not (rows or needed):
        return []
    log = Log(table, rows)
    rows = [row for row in rows if _is_played(log, row)]
    runs = game_runs(log, rows) if rows else []
    _find_the_answers(log, runs)
    require_one_player(log, runs)
    games = [(run, game) for run in runs if (game := _proposal(log, run))]
    require_one_reading(log, games)
    if unused := log.having(None):
        names = [quoted(column.heading) if column.heading else str(column) for column in unused]
        reading.note(f"did not use {listing([*names[:9], 'more'] if names[9:] else names)}")
    if needed and not games:
        why = " ".join([f"{reading.name} holds no finished game.", *reading.notes])
        raise InputError("unfinished", why)
    games.sort(key=lambda both: both[0].day or date.min)
    return [(run.rows[0].line, game) for run, game in games]


def _tidied(cell: str) -> str:
    """The cell without a spreadsheet's spelling of a whole number, or its error, as #REF!."""
    if re.fullmatch("#[A-Z/0]+[!?]", cell):
        return ""
    return f"{float(cell.replace(',', '.')):.15g}" if _WHOLE.fullmatch(cell) else cell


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
        if column.named not in ("note", "aside") and is_shown and all(short):
            column.role = "answer"
            log.reading.note(f"took {column} as the answers")
            return


def _proposal(log: Log, run: Run) -> Proposal | None:
    """What the rows say of their game; None if it was not played to its end."""
    line, words, patterns = run.rows[0].line, log.words(run.rows), log.patterns(run.rows)
    marks = [mark for cell in log.cells(run.rows, "guess") for mark in read_cell(cell).marks]
    marks += filter(None, (_result(c, run.says(c)) for c in log.having("result")))
    if any(map(known.STOPPED.fullmatch, marks)) and len(words) < TURNS:
        log.reading.leave_out(run.rows[-1].text, line, "as an unfinished game")
        return None
    if patterns and len(patterns) != len(words):
        why = f"this game has {counted(len(words), 'word')}, but colours for {len(patterns)}."
        raise log.error(line, why, "bad_row")
    verdicts = {_is_win(mark) for mark in marks} - {None}
    answers = {cell.lower().strip("*!.") for cell in log.cells(run.rows, "answer") if cell}
    if len(verdicts) > 1 or len(answers) > 1:
        raise log.error(line, "the cells disagree on how this game ended.")
    mode, helped, name = (run.says(*log.having(role)) for role in ("hard", "hints", "game"))
    hints = () if known.NO.fullmatch(helped.split(" ")[0]) else tuple(range(1, len(words) + 1))
    scores = {int(mark[0]) for mark in marks if known.SCORE.fullmatch(mark)}
    return Proposal(
        rows=list(zip(words, patterns, strict=True)) if patterns else words,
        answer=next(iter(answers), None),
        won=next(iter(verdicts), None),
        guesses=max(scores - {len(words)}, default=None),  # only one that disagrees tells anything
        date=run.day,
        hard=any(map(known.HARD.fullmatch, marks))
        or (not known.EASY.fullmatch(mode) if mode else None),
        hints=hints if helped else None,
        practice=bool(known.PRACTICE.fullmatch(mode)) or None,
        game=name.lower() if name.lower() in GAMES else None,
    )


def _result(column: Column, said: str) -> str:
    """A result's cell, with a flag's yes or no put as won or lost."""
    asks = column.named == "loss" or known.ASKS_IF_WON.search(column.heading)
    is_ticked = said and asks and column.distinct <= {"x", "X"}
    is_flag = column.named != "guess" and not column.has_scores
    is_yes = bool(is_ticked or (is_flag and known.YES.fullmatch(said)))
    if is_yes or known.NO.fullmatch(said):
        return "lost" if is_yes == (column.named == "loss") else "won"
    return said


def _is_win(mark: str) -> bool | None:
    """What a mark says of the result, if anything. A bare 6 is also what a loss takes."""
    if known.LOST.fullmatch(mark) or known.STOPPED.fullmatch(mark):
        return False
    return True if known.WON.fullmatch(mark) or re.match("[1-5]|6/6", mark) else None
