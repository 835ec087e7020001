"""Games from a person's file: a journal, a run of share texts, or a table of their guesses."""

import re
from typing import NamedTuple

from hintsmith.coach.journal import Entry
from hintsmith.errors import InputError
from hintsmith.game.proposal import Proposal
from hintsmith.rules.share import Part, read_part, split_shares
from hintsmith.rules.tiles import composed
from hintsmith.sources.journal import FORMAT, parse_journal
from hintsmith.sources.journal.logs.layouts import games_table, is_table
from hintsmith.sources.journal.logs.proposals import logged_games
from hintsmith.sources.journal.spreadsheet import is_export, unchanged_games
from hintsmith.sources.tables.dates import Order
from hintsmith.sources.tables.reading import Reading
from hintsmith.sources.text import decode_text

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
    text, reading = decode_text(content, name), Reading(name, order, this_year)
    is_journal = str(FORMAT.tag) in text or re.search(r'"rows": ?\[\s*\[', text)
    if is_journal and not is_export(text):
        if (journal := parse_journal(text, name)).notes and not journal.games:
            raise InputError(FORMAT.code, journal.notes[0])
        return Found(journal.games, [], journal.notes)
    if (parts := split_shares(text)) and not is_table(text):
        return Found((), _from_shares(parts, reading), reading.notes)
    table = games_table(text if is_export(text) else composed(text, "NFKC"), reading)
    games, table.records = unchanged_games(table)
    proposals = logged_games(table, needed=not games)
    return Found(tuple(games), proposals, reading.notes, reading.place)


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
