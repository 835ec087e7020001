"""Games from a person's file: a journal, a run of share texts, or a table of their guesses."""

import re
from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from typing import NamedTuple

from hintsmith.coach.journal import Entry
from hintsmith.errors import InputError, quoted
from hintsmith.game.proposal import Proposal
from hintsmith.rules.language import ENGLISH
from hintsmith.rules.notation import parse_row, parse_word
from hintsmith.rules.patterns import colour
from hintsmith.rules.share import Part, read_part, split_shares
from hintsmith.rules.tiles import composed
from hintsmith.sources.journal import FORMAT, Journal, parse_journal
from hintsmith.sources.journal.logs.layouts import games_table, is_table
from hintsmith.sources.journal.logs.proposals import logged_games
from hintsmith.sources.journal.spreadsheet import is_export, unchanged_games
from hintsmith.sources.tables.dates import Order
from hintsmith.sources.tables.days import DateStyle
from hintsmith.sources.tables.reading import Reading
from hintsmith.sources.text import decode_text

_LENGTH = 5
_SHARE_CHARACTERS = 5_000  # the rest, up to the next game, is talk
_SENDER = re.compile(r"\d:\d\d.{0,8}?(?:\]| -) ([^:\n]{1,40}): *\Z")  # [8:15] Sam:


class Found(NamedTuple):
    """What a file holds."""

    games: tuple[Entry, ...]  # that a journal had stored already, with their figures
    proposals: list[tuple[int, Proposal]]  # the others, each with its line
    notes: tuple[str, ...]
    place: str = "line"  # or "entry", where those are counted in JSON


def read_games(
    content: bytes, name: str, order: Order | None = None, this_year: int = 2099
) -> Found:
    """The games in a file's bytes. `order` and `this_year` settle dates such as 26-03-24."""
    text, reading = decode_text(content, name), Reading(name)
    is_journal = str(FORMAT.tag) in text or re.search(r'"rows": ?\[\s*\[', text)
    if is_journal and not is_export(text):
        if (journal := parse_journal(text, name)).notes and not journal.games:
            raise InputError(FORMAT.code, journal.notes[0])
        return Found(journal.games, [], journal.notes)
    if (parts := split_shares(text)) and not is_table(text):
        return Found((), _from_shares(parts, reading), reading.notes)
    table = games_table(text if is_export(text) else composed(text, "NFKC"), reading)
    games, table.records = unchanged_games(table)
    is_all = games and not table.records
    proposals = [] if is_all else logged_games(table, DateStyle(order, this_year))
    return Found(tuple(games), proposals, reading.notes, reading.place)


def parse_games(content: bytes, name: str, order: Order | None = None) -> Journal:
    """The games in a file's bytes, as a journal's entries."""
    found, reading = read_games(content, name, order), Reading(name)
    games = list(found.games)
    for line, each in found.proposals:
        try:
            if each.won is False and not each.answer and isinstance(each.rows[0], str):
                raise InputError("ambiguous_file", "a lost game needs its answer.")
            game = _entry(each.date, each.rows, each.answer or "", bool(each.hard), each.turns or 6)
        except InputError as error:
            raise reading.error(line, error.message, error.code) from None
        games.append(replace(game, hints=None if each.hints is None else tuple(each.hints)))
    return Journal(tuple(games), found.notes)


def _from_shares(parts: list[Part], reading: Reading) -> list[tuple[int, Proposal]]:
    """The share texts that have their words. In a chat, the others are mostly other people's."""
    games, senders, faults = [], set(), []
    puzzles: dict[int | None, str | None] = {}  # nobody plays one twice
    for part in parts:
        heading = part.text.partition("\n")[0]
        try:
            share = read_part(part._replace(text=part.text[:_SHARE_CHARACTERS]))
        except InputError as error:
            faults.append(error.message)
            reading.leave_out(heading, part.line, "for being no whole share text")
            continue
        if not share.guesses:
            reading.leave_out(heading, part.line, "for having no word for each row")
            continue
        if sender := _SENDER.search(part.above):
            senders.add(sender[1])
        words = None if share.number is None else " ".join(share.guesses).lower()
        rows = list(zip(share.guesses, share.patterns, strict=True))
        hard = share.hard if share.number is not None or share.hard else None
        game = Proposal(rows, share.answer, date=share.date, hard=hard, turns=share.turns)
        games.append((part.line, game))
        if len(senders) > 1 or puzzles.setdefault(share.number, words) != words:
            why = "these words seem to be those of a second player. Keep one player's games."
            raise reading.error(part.line, why)
    if not games:
        why = "no share text has its words. Put each beside its row, or all on a line below."
        raise reading.error(parts[0].line, " ".join([why, *faults[:1]]), "bad_share")
    return games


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
