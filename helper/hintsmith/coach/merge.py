"""Merging games into a journal. Each is kept once, and a later word on it corrects it."""

from collections import Counter, defaultdict
from collections.abc import Container, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from hintsmith.coach.journal import Drilled, Entry, by_date
from hintsmith.game.lexicon import Lexicon
from hintsmith.game.variants import NYT
from hintsmith.rules.wording import first_few

_BASIS = ("rows", "answer", "game", "hard", "turns")  # what a review's figures follow from
_FACTS = (*_BASIS, "practice", "hints")
_COMPARED = 100  # of one date's games, with each new one, so that a huge file stays quick


class Told(NamedTuple):
    """A game that the player has just told us of, and that was held against the rules."""

    entry: Entry
    unsaid: frozenset[str]  # the facts that are only defaults, and so correct nothing
    lexicon: Lexicon  # its game's words, which tell a typing slip from another guess


@dataclass(frozen=True)
class Added:
    """What some games bring to a journal."""

    added: int
    updated: int  # games that were there, and are corrected
    known: int
    games: tuple[Entry, ...]  # to be stored, each in place of any with its id
    replaced: tuple[str, ...] = ()  # the ids to be deleted, as their games now have others
    notes: tuple[str, ...] = ()
    entry_id: str | None = None  # of the last game that was told


def additions(
    journal: Iterable[Entry], records: Iterable[Entry] = (), told: Sequence[Told] = ()
) -> Added:
    """What a journal gains from another journal's records, and from games that are told."""
    merger = _Merger(journal, {each.entry.id for each in told})
    for record in by_date(records):
        merger.take_record(record)
    for each in told:
        merger.take_told(each)
    return merger.result()


class _Merger:
    def __init__(self, journal: Iterable[Entry], offered: Container[str]) -> None:
        self._before = {entry.id: entry for entry in journal}
        self._now: dict[str, Entry] = {}
        self._dated: dict[tuple[str, ...], Entry] = {}  # by their guesses
        self._orders: set[tuple[str | None, int]] = set()  # the places taken, with their dates
        self._next: Counter[str | None] = Counter()  # each date's next place
        # By date, the games that are not told again. A told one may be one of these, mended.
        self._untold: dict[str | None, list[Entry]] = defaultdict(list)
        for entry in self._before.values():
            self._put(entry)
            if entry.id not in offered:
                self._untold[entry.date].append(entry)
        self._counts = {"added": 0, "updated": 0, "known": 0}
        self._notes: list[str] = []
        self._id: str | None = None

    def result(self) -> Added:
        games = tuple(entry for id, entry in self._now.items() if entry != self._before.get(id))
        replaced = tuple(id for id in self._before if id not in self._now)
        notes = tuple(first_few(self._notes, "note"))
        return Added(**self._counts, games=games, replaced=replaced, notes=notes, entry_id=self._id)

    def take_record(self, record: Entry) -> None:
        """Of two copies the more often corrected one stands, so an old backup undoes nothing."""
        if old := self._now.get(record.id):
            self._correct(old, record, frozenset(_FACTS if record.revision < old.revision else ()))
        elif (record.date, record.order) in self._orders:
            self._add(replace(record, order=self._next[record.date]))
        else:
            self._add(record)

    def take_told(self, told: Told) -> None:
        new, unsaid = told.entry, told.unsaid
        self._id = new.id
        if old := self._now.get(new.id) or (None if new.date else self._dated.get(new.words)):
            self._id = old.id
            if old.won:  # a win that is only assumed can mend colours, but cannot undo a loss
                unsaid -= {"rows"}
            elif "rows" in unsaid:
                self._notes.append(f"{old.id} stays a lost game. Give its answer to correct that.")
            self._correct(old, new, unsaid)
        elif old := next(self._mistold(told), None):
            self._replace(old, new)
        else:
            if any(_clash(other, new) for other in self._others(new)):
                why = "A day has one answer, so check the date, or delete the game that is wrong."
                self._notes.append(f"The journal has another answer for {new.date}. {why}")
            self._add(replace(new, order=self._next[new.date]))

    def _mistold(self, told: Told) -> Iterator[Entry]:
        """Kept games that are this one under another id: undated, mistyped, or wrongly ended."""
        new = told.entry
        if undated := self._now.get(replace(new, date=None).id):
            yield undated
        for old in self._others(new):
            shared = min(len(old.words), len(new.words))
            ends_otherwise = _clash(old, new) and old.words[:shared] == new.words[:shared]
            if ends_otherwise or _mistyped(old, new, told.lexicon):
                yield old

    def _others(self, new: Entry) -> list[Entry]:
        return [old for old in self._untold[new.date][-_COMPARED:] if old.id in self._now]

    def _add(self, entry: Entry) -> None:
        self._put(entry)
        self._counts["added"] += 1

    def _correct(self, old: Entry, new: Entry, unsaid: frozenset[str]) -> None:
        merged = _corrected(old, new, unsaid)
        self._put(merged)
        self._counts["known" if _values(merged, _FACTS) == _values(old, _FACTS) else "updated"] += 1

    def _replace(self, old: Entry, new: Entry) -> None:
        """Put a game in the place of its mistold self, whose name the note keeps."""
        del self._now[old.id]
        if new.hints is None and old.hints is not None:
            new = replace(new, hints=tuple(row for row in old.hints if row <= len(new.rows)))
        order = old.order if old.date == new.date else self._next[new.date]
        self._put(replace(new, order=order, revision=old.revision + 1))
        self._counts["updated"] += 1
        self._notes.append(f"{new.id} takes the place of {old.id}.")

    def _put(self, entry: Entry) -> None:
        self._now[entry.id] = entry
        self._orders.add((entry.date, entry.order))
        self._next[entry.date] = max(self._next[entry.date], entry.order + 1)
        if entry.date:
            self._dated[entry.words] = entry


def _corrected(old: Entry, new: Entry, unsaid: frozenset[str]) -> Entry:
    """The old entry with the facts that the new one states, and figures that suit those."""
    if new.hints is None:
        unsaid |= {"hints"}
    if "rows" in unsaid or (new.answer is None and new.rows == old.rows):
        unsaid |= {"answer"}
    facts = {name: getattr(old if name in unsaid else new, name) for name in _FACTS}
    revision = max(new.revision, old.revision + (facts != _values(old, _FACTS)))
    merged = Entry(old.date, **facts, order=old.order, revision=revision)
    suited = [each for each in (old, new) if _values(each, _BASIS) == _values(merged, _BASIS)]
    fullest = max(suited, key=lambda each: (each.reviewed, each.figures), default=merged)
    drills = _furthest(drill for each in suited for drill in each.drills)
    return replace(
        fullest, date=old.date, **facts, drills=drills, order=old.order, revision=revision
    )


def _values(entry: Entry, names: Iterable[str]) -> dict[str, Any]:
    return {name: getattr(entry, name) for name in names}


def _mistyped(old: Entry, new: Entry, lexicon: Lexicon) -> bool:
    """Whether the old guesses are the new ones but for words that are none, with like letters."""
    alike = (old.game, old.boards, len(old.rows)) == (new.game, new.boards, len(new.rows))
    return alike and all(
        typed == meant or (typed not in lexicon and 2 * len({*typed} & {*meant}) > len({*meant}))
        for typed, meant in zip(old.words, new.words, strict=True)
    )


def _clash(old: Entry, new: Entry) -> bool:
    """Whether two games claim different answers for one day's puzzle."""
    daily = all(e.date and e.game == NYT.name and not e.practice and e.answer for e in (old, new))
    return daily and old.boards == new.boards == 1 and old.answer != new.answer


def _furthest(drills: Iterable[Drilled]) -> tuple[Drilled, ...]:
    """For each row, the record that has come furthest."""
    in_order = sorted(
        drills, key=lambda d: (d.row, d.state == "learnt", d.date, d.state != "missed")
    )
    return tuple({each.row: each for each in in_order}.values())
