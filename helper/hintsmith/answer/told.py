"""From played games to the journal's entries: one that is added, or all those of a file."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from hintsmith.answer.resolve import Question, resolve
from hintsmith.coach.journal import Entry
from hintsmith.coach.merge import Told
from hintsmith.errors import HintsmithError, InputError, NoFitError, quoted
from hintsmith.game.played import Played, played_game
from hintsmith.game.proposal import Proposal
from hintsmith.game.variants import CUSTOM, NYT
from hintsmith.limits import USUAL_TILES
from hintsmith.protocol.request import Request
from hintsmith.rules.wording import first_few

if TYPE_CHECKING:
    from hintsmith.sources.journal.importing import Found


def told_of(played: Played, proposal: Proposal) -> Told:
    """A finished game as an entry without figures, with the facts that nobody stated."""
    end = played.match
    if not end.over:
        why = "The journal keeps finished games, and this one is neither won nor out of turns."
        raise InputError("unfinished", why)
    entry = Entry(
        date=played.date.isoformat() if played.date else None,
        rows=tuple((row.guess, row.joined) for row in end.rows),
        answer=None if None in played.answers else "/".join(map(str, played.answers)),
        game=end.game.name,
        practice=bool(proposal.practice),
        hard=end.hard,
        turns=end.turns,
        hints=None if proposal.hints is None else tuple(sorted(set(proposal.hints))),
    )
    unsaid = {f for f in ("game", "practice", "hard", "turns") if getattr(proposal, f) is None}
    if proposal.assumes_a_win:
        unsaid.add("rows")
    return Told(entry, frozenset(unsaid), end.lexicon)


def told_in(found: "Found", question: Question) -> tuple[list[Told], list[str]]:
    """A file's games and the notes on them, or one error that names each game that is wrong."""
    request, told, notes, faults = question.request, [], [], []
    for line, proposal in found.proposals:
        if question.environment.stop():
            break
        proposal = proposal._replace(game=proposal.game or request.game)
        try:
            played = _played(proposal._replace(accepted=question.proposal.accepted), question)
            game = told_of(played, proposal)
            # A file's star may be the game's own, so it stays even if the words belie it.
            game.entry.hard = bool(proposal.hard) and game.entry.boards == 1
            told.append(game)
            notes += [f"{request.name}, {found.place} {line}: {note}" for note in played.notes]
        except (InputError, NoFitError) as error:
            words = " ".join(row if isinstance(row, str) else row[0] for row in proposal.rows)
            faults.append((line, quoted(words, 60), error))
    if faults:
        raise _all_faults(faults, request.name, found.place)
    return told, first_few(notes, "note")


def doubts_on(records: Sequence[Entry], question: Question) -> list[str]:
    """Notes on those of another journal's games that could not be added today. They are kept."""
    return first_few(list(_doubts(records, question)), "such game")


def _doubts(records: Sequence[Entry], question: Question) -> Iterator[str]:
    for entry in records:
        if entry.game == CUSTOM.name or question.environment.stop():
            continue
        # Another game than the NYT's may well have taken words that we lack.
        proposal = (
            entry.proposal._replace(accepted=()) if entry.game == NYT.name else entry.proposal
        )
        try:
            _played(proposal, question)
        except (InputError, NoFitError) as error:
            yield f"Kept {entry.id} as it is, though: {error}"


def _played(proposal: Proposal, question: Question) -> Played:
    """A file's game in its own lists. Odds play no part here, so it is given no day's."""
    # Unless its game is named, a word with a letter more or less is a slip and not another game.
    length = USUAL_TILES if proposal.game in (None, NYT.name) else None
    request = Request("review", proposal.rows, proposal.game, length=length, date=None)
    own = resolve(request._replace(answer=proposal.answer), question.environment)
    return played_game(own.game, proposal, own.rules, question.calendar)


def _all_faults(
    faults: Sequence[tuple[int, str, HintsmithError]], name: str, place: str
) -> HintsmithError:
    """The first fault's code and details, with a line for each fault in the message."""
    line, _, first = faults[0]
    lines = [f"{name}, {place} {at}: {error} The game is {words}." for at, words, error in faults]
    message = "\n".join([*first_few(lines, "game"), "Nothing was imported."])
    unknown = [error.details["word"] for *_, error in faults if error.code == "not_accepted"]
    details = first.details | {"line": line}
    if unknown:
        details["words"] = list(dict.fromkeys(unknown))[:1000]
    return type(first)(first.code, message, **details)
