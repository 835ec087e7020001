"""The journal as a CSV file that a spreadsheet opens, and that comes back whole."""

import csv
import io
import re
from collections.abc import Iterable

import msgspec

from hintsmith.coach.journal import Entry, by_date
from hintsmith.errors import InputError
from hintsmith.rules.tiles import composed
from hintsmith.sources.journal import FORMAT
from hintsmith.sources.tables.columns import Record, Table
from hintsmith.sources.tables.dates import readings

_RECORD = FORMAT._replace(tag=None)  # the last cell of a row: its game, as the journal stores it
_PLAYED = ("guesses", "colours", "answer", "result", "hard", "hints", "game")
_HEADER = ("date", *_PLAYED, "tries", "score", "luck", "record")


def journal_csv(games: Iterable[Entry]) -> str:
    """A row for each game. The mark at the start tells Excel that the text is UTF-8."""
    text = io.StringIO()
    writer = csv.DictWriter(text, _HEADER)
    writer.writeheader()
    writer.writerows(map(_cells, by_date(games)))
    return "\ufeff" + text.getvalue()


def is_export(text: str) -> bool:
    """Whether the text has the header of such a file, however a spreadsheet saved it."""
    return bool(re.search(r"(?i)\bguesses\b.*\brecord\b", text[:500]))


def unchanged_games(table: Table) -> tuple[list[Entry], list[Record]]:
    """The games of an export's rows that still say what their records do, and the other rows."""
    names = [name.lower() for name in table.header.cells] if table.header else []
    if "record" not in names:
        return [], table.records
    games, others = [], []
    for row in table.records:
        if game := _recorded(dict(zip(names, row.cells, strict=False))):
            games.append(game)
        else:
            others.append(row)
    return games, others


def _recorded(cells: dict[str, str]) -> Entry | None:
    """The game in a row's record, unless the row was edited in more than its date's spelling."""
    try:
        game = _RECORD.load(cells.get("record", ""), Entry, "This export")
    except UnicodeError:
        return None
    except InputError as error:
        if error.code != _RECORD.code:
            raise
        return None
    written, days = _cells(game), map(str, readings(cells.get("date", "")).values())
    is_same = all(_bare(cells.get(name, written[name])) == _bare(written[name]) for name in _PLAYED)
    return game if is_same and (game.date in days if game.date else not cells.get("date")) else None


def _bare(cell: str) -> str | float:
    """What the cell says, however a spreadsheet spelt it."""
    if re.fullmatch(r"(?i)\d+([.,]\d+)?(e\+?\d+)?", cell):
        return float(cell.replace(",", "."))
    return "".join(filter(str.isalnum, composed(cell, "NFKC").lower()))


def _cells(game: Entry) -> dict[str, str]:
    # No cell looks like 3/6, which a spreadsheet would turn into a date.
    cells = {
        "date": game.date,
        "guesses": " ".join(game.words),
        "colours": " ".join(pattern for _, pattern in game.rows),
        "answer": game.answer,
        "result": "won" if game.won else "lost",
        "hard": "yes" if game.hard else "no",
        "hints": None if game.hints is None else len(game.hints),
        "game": game.game,
        "tries": len(game.rows),
        "score": None if game.score is None else round(game.score),
        "luck": None if game.luck is None else round(game.luck),
        "record": _RECORD.dump(
            msgspec.to_builtins(game), separators=(",", ":"), ensure_ascii=False
        ),
    }
    return {name: "" if value is None else _as_text(str(value)) for name, value in cells.items()}


def _as_text(cell: str) -> str:
    """The cell on one line, and behind an apostrophe if a spreadsheet would run it as a formula."""
    cell = " ".join(cell.splitlines())
    return f"'{cell}" if cell.lstrip().startswith(("=", "+", "-", "@")) else cell
