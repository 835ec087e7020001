"""Games from a person's file: a journal, a run of share texts, or a table of days and guesses."""

import re
from collections.abc import Sequence
from datetime import date
from itertools import groupby

from hintsmith.coach.journal import Entry
from hintsmith.errors import InputError, quoted
from hintsmith.rules.language import ENGLISH
from hintsmith.rules.notation import parse_row, parse_word
from hintsmith.rules.patterns import colour
from hintsmith.rules.share import parse_share, split_shares
from hintsmith.sources.journal import FORMAT, Journal, parse_journal
from hintsmith.sources.tables.columns import Record, Table, are_flags
from hintsmith.sources.tables.dated import dated_table
from hintsmith.sources.tables.dates import Order, readings
from hintsmith.sources.tables.days import Days
from hintsmith.sources.tables.headings import GUESSES, HARD, HINTS, RESULT, SOLUTION, Role
from hintsmith.sources.tables.reading import Reading
from hintsmith.sources.text import decode_text

_LENGTH, _TURNS = 5, 6
_SHARE_CHARACTERS = 5_000  # the rest, up to the next game, is talk
# A letter more or less is a slip of the pen, which must be named and not passed over.
_GUESS = re.compile(r"([a-zA-Z]{4,6}(?:[:=][^\s,;|]+)?)(?:[\s,;|/>→.-]+|$)")
_YES = re.compile(r"\(?(true|yes|y|x|1|\*)\)?", re.IGNORECASE)
_HARD = re.compile(r"hard( mode)?|./6\*", re.IGNORECASE)
_LOST = re.compile(r"\(?(x(/6)?\*?|lost|loss|fail(ed)?|no|false|0|7)\)?", re.IGNORECASE)


def parse_games(content: bytes, name: str, order: Order | None = None) -> Journal:
    """The games in a file's bytes. Only a journal's own come with their figures."""
    text, reading = decode_text(content, name), Reading(name)
    if str(FORMAT.tag) in text or re.search(r'"rows": ?\[\s*\[', text):
        if (journal := parse_journal(text, name)).notes and not journal.games:
            raise InputError(FORMAT.code, journal.notes[0])
        return journal
    shares = split_shares(text)
    if shares and not re.match(r"(?i)[^\n]*[,;\t]\W*guess", text):  # a table may hold grids too
        games = _from_shares(shares, reading)
    else:
        games = _from_table(text, order, reading)
    return Journal(tuple(games), reading.notes)


def _from_shares(shares: list[tuple[int, str]], reading: Reading) -> list[Entry]:
    games = []
    for line, text in shares:
        try:
            share = parse_share(text[:_SHARE_CHARACTERS])
            if share.guesses:
                rows = list(zip(share.guesses, share.patterns, strict=True))
                games.append(_entry(share.date, rows, "", share.hard, share.turns or _TURNS))
            else:
                reading.leave_out(text.partition("\n")[0], line, "for having no word for each row")
        except InputError as error:
            raise reading.error(line, error.message, error.code) from None
    if not games:
        why = "no share text has its words. Put each beside its row, or all on a line below."
        raise reading.error(shares[0][0], why, "bad_share")
    return games


def _from_table(text: str, order: Order | None, reading: Reading) -> list[Entry]:
    example = "its guesses, as in 2026-03-14,slate clone ankle"
    table, sound = dated_table(text, _guesses, example, reading)
    days, columns = Days(sound), _Columns(sound)
    rows: list[Record] = []
    for row in table.records:
        if not rows and not any(map(str.isdigit, days.written(row))):
            continue  # a title
        if columns.guesses(row) and (days.written(row) or table.header):
            rows.append(row)
        else:
            reading.leave_out(row.text, row.line, "for holding no game")
    dated = list(zip(days.read(rows, order), rows, strict=True))
    if all(len(columns.guesses(row)) == 1 for row in rows):  # then a game takes several rows
        runs = [(day, [row for _, row in run]) for day, run in groupby(dated, lambda two: two[0])]
        if len(runs) == len(rows):
            why = "each day has just one word. Give all the guesses of each game."
            raise reading.error(table.line, why)
    else:
        runs = [(day, [row]) for day, row in dated]
    games = []
    for day, run in runs:
        try:
            games.append(columns.entry(day, run))
        except InputError as error:
            raise reading.error(run[0].line, error.message, error.code) from None
    return games


class _Columns:
    """Where a table keeps each game's guesses, and whatever else it says of the game."""

    def __init__(self, table: Table) -> None:
        self._table = table
        wordy = [at for at in table.columns if any(map(_guesses, table.values(at)))]
        named = [at for at in table.named(GUESSES) if at in wordy]
        self._answer = [at for at in wordy if at in table.named(SOLUTION)]
        self._answer += [at for at in named if table.heading(at).lower() == "word" and named[1:]]
        flags = [at for at in wordy if len(table.sample) > 1 and are_flags(table.values(at))]
        others = [*self._answer, *flags, *table.named(HARD), *table.named(RESULT)]
        self._skipped = {*others, *(at for at in table.columns if named and at not in named)}

    def guesses(self, row: Record) -> list[str]:
        """A guesses' cell may spill over into more, where its commas were not quoted."""
        cells = [cell for at, cell in enumerate(row.cells) if at not in self._skipped]
        cells = [cell for cell in cells if re.search("[a-zA-Z]{2}", cell) and not _is_remark(cell)]
        return [word for cell in cells for word in _guesses(cell) or [cell]]

    def entry(self, day: date, run: list[Record]) -> Entry:
        last = run[-1]
        guesses = [guess for row in run for guess in self.guesses(row)]
        answer = next((last.cell(at) for at in self._answer), "")
        results = [self._said(last, RESULT)] if self._table.header else last.cells[-1:]
        if not answer and any(map(_LOST.fullmatch, results)) and guesses[-1].isalpha():
            why = 'a lost game needs its answer. Give it in a column headed "answer".'
            raise InputError("ambiguous_file", why)
        hard = _YES.fullmatch(self._said(last, HARD)) or any(map(_HARD.fullmatch, last.cells))
        game = _entry(day, guesses, answer, bool(hard), _TURNS)
        score = re.fullmatch(r"([1-6])(/6)?\*?", self._said(last, RESULT))
        if score and int(score[1]) > len(guesses):  # then the last of them did not win
            why = f"the score is {score[1]}, but there are only {len(guesses)} guesses."
            raise InputError("ambiguous_file", why)
        if said := self._said(last, HINTS):
            helped = _YES.fullmatch(said) or re.search("[1-9]", said)
            game.hints = tuple(range(1, len(game.rows) + 1)) if helped else ()
        return game

    def _said(self, row: Record, role: Role) -> str:
        return next((row.cell(at) for at in self._table.named(role)), "")


def _guesses(cell: str) -> list[str]:
    """The guesses in a cell that holds nothing else."""
    return [] if len(cell) > 1000 or _GUESS.sub("", cell) else _GUESS.findall(cell)


def _is_remark(cell: str) -> bool:
    """A day, a mode or a result, in a table that has no header to say so."""
    remark = re.fullmatch(r"(?i)easy|normal|won|win|yes|no|lost|loss|n/a", cell)
    return bool(remark or _HARD.fullmatch(cell) or readings(cell))


def _entry(
    day: date | None, given: Sequence[str | tuple[str, str]], answer: str, hard: bool, turns: int
) -> Entry:
    """A game from words, which get their colours from the answer, or from rows that have them."""
    if all(isinstance(word, str) and not re.search("[:=]", word) for word in given):
        words = [_five_letters(str(word)) for word in given]
        answer = _five_letters(answer or words[-1])
        rows = [(word, colour(word, answer)) for word in words]
    else:
        rows = [(row.guess, row.pattern) for row in (parse_row(each, ENGLISH) for each in given)]
        answer = answer and _five_letters(answer)
    if len(rows) > turns:
        raise InputError("bad_row", f"this game has {len(rows)} guesses, but only {turns} turns.")
    when = day.isoformat() if day else None
    game = Entry(when, tuple(rows), answer=answer or None, hard=hard, turns=turns)
    if not game.won and len(rows) < turns:
        raise InputError("unfinished", "this game is neither won nor out of turns.")
    for number, (word, pattern) in enumerate(rows, 1):
        if game.answer and (len(word) != len(game.answer) or colour(word, game.answer) != pattern):
            why = f"{word.upper()} would not get these colours from {game.answer.upper()}."
            raise InputError("contradiction", why)
        if word == game.answer and number < len(rows):
            raise InputError("bad_row", f"{word.upper()} had won already in row {number}.")
    return game


def _five_letters(text: str) -> str:
    if len(word := parse_word(text, ENGLISH)) != _LENGTH:
        raise InputError("bad_word", f"{quoted(text)} is not a word of five letters.")
    return word
