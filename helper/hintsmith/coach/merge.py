"""Merging games into a journal. Each is kept once, and a later word on it corrects it."""

from collections import defaultdict
from collections.abc import Container, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from hintsmith.coach.journal import Drilled, Entry, by_date
from hintsmith.game.lexicon import Lexicon
from hintsmith.game.variants import NYT

_BASIS = ("rows", "answer", "game", "hard", "turns")  # what a review's figures follow from
_FACTS = (*_BASIS, "practice", "hints")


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
        self._offered = offered
        self._days: dict[str | None, dict[str, Entry]] = defaultdict(dict)
        self._by_guesses: dict[tuple[str, ...], str] = {}  # the id of the dated game that has them
        for entry in self._before.values():
            self._put(entry)
        self._counts = {"added": 0, "updated": 0, "known": 0}
        self._notes: list[str] = []
        self._id: str | None = None

    def result(self) -> Added:
        now = {id: entry for games in self._days.values() for id, entry in games.items()}
        games = tuple(entry for id, entry in now.items() if entry != self._before.get(id))
        replaced = tuple(id for id in self._before if id not in now)
        notes = (*self._notes[:3], *_more(len(self._notes) - 3))
        return Added(**self._counts, games=games, replaced=replaced, notes=notes, entry_id=self._id)

    def take_record(self, record: Entry) -> None:
        """Of two copies the more often corrected one stands, so an old backup undoes nothing."""
        old = self._days[record.date].get(record.id)
        if old is None:
            taken = any(other.order == record.order for other in self._days[record.date].values())
            return self._add(replace(record, order=self._next(record)) if taken else record)
        unsaid = frozenset(_FACTS if record.revision < old.revision else ())
        return self._correct(old, record, unsaid)

    def take_told(self, told: Told) -> None:
        new, day = told.entry, self._days[told.entry.date]
        old = day.get(new.id) or self._with_a_date(new)
        if old is None and (old := next(self._mistold(told), None)):
            del self._days[old.date][old.id]
            hints = None if old.hints is None else tuple(n for n in old.hints if n <= len(new.rows))
            order = old.order if old.date == new.date else self._next(new)
            hints = hints if new.hints is None else new.hints
            self._put(replace(new, hints=hints, order=order, revision=old.revision + 1))
            self._counts["updated"] += 1
        elif old is None:
            self._notes += [_two_answers(other) for other in day.values() if _clash(other, new)][:1]
            self._add(replace(new, order=self._next(new)))
        else:
            if "rows" in told.unsaid and old.rows != new.rows:
                why = "Give its answer to correct that."
                self._notes.append(f"{old.id} stays a lost game, as it was kept. {why}")
            self._correct(old, new, told.unsaid)
            new = old
        self._id = new.id

    def _with_a_date(self, new: Entry) -> Entry | None:
        """The kept game that an undated one is a copy of."""
        id = None if new.date else self._by_guesses.get(new.words)
        return self._days[id.partition(":")[0]].get(id) if id else None

    def _mistold(self, told: Told) -> Iterator[Entry]:
        """Kept games that are this one under another id: undated, mistyped, or wrongly ended."""
        new = told.entry
        if new.date and (undated := self._days[None].get(f"undated:{'-'.join(new.words)}")):
            yield undated
        for old in self._days[new.date].values():
            if old.id in self._offered or (old.game, old.boards) != (new.game, new.boards):
                continue
            shared = min(len(old.words), len(new.words))
            if _mistyped(old.words, new.words, told.lexicon) or (
                _clash(old, new) and old.words[:shared] == new.words[:shared]
            ):
                yield old

    def _add(self, entry: Entry) -> None:
        self._put(entry)
        self._counts["added"] += 1

    def _correct(self, old: Entry, new: Entry, unsaid: frozenset[str]) -> None:
        merged = _corrected(old, new, unsaid)
        self._put(merged)
        self._counts["known" if _values(merged, _FACTS) == _values(old, _FACTS) else "updated"] += 1

    def _put(self, entry: Entry) -> None:
        self._days[entry.date][entry.id] = entry
        if entry.date:
            self._by_guesses[entry.words] = entry.id

    def _next(self, entry: Entry) -> int:
        """The place after the other games of its day."""
        return max((other.order + 1 for other in self._days[entry.date].values()), default=0)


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


def _mistyped(old: Sequence[str], new: Sequence[str], accepted: Lexicon) -> bool:
    """Whether the old guesses are the new ones but for words that are none, with like letters."""
    changed = [(a, b) for a, b in zip(old, new, strict=False) if a != b]
    return len(old) == len(new) and all(
        a not in accepted and 2 * len(set(a) & set(b)) > len(set(b)) for a, b in changed
    )


def _clash(old: Entry, new: Entry) -> bool:
    """Whether two games claim different answers for one day's puzzle."""
    daily = all(e.date and e.game == NYT.name and not e.practice and e.answer for e in (old, new))
    return daily and old.boards == new.boards == 1 and old.answer != new.answer


def _two_answers(other: Entry) -> str:
    why = "A day has one answer, so check the date, or delete the game that is wrong."
    return f"The journal has a game with another answer on {other.date}. {why}"


def _more(count: int) -> list[str]:
    return [f"There are {count:,} more such notes."] if count > 0 else []


def _furthest(drills: Iterable[Drilled]) -> tuple[Drilled, ...]:
    """For each row, the record that has come furthest."""
    in_order = sorted(
        drills, key=lambda d: (d.row, d.state == "learnt", d.date, d.state != "missed")
    )
    return tuple({each.row: each for each in in_order}.values())
