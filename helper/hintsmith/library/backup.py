"""Seeing that an export does not destroy a better copy of the journal."""

from pathlib import Path

from hintsmith.errors import HintsmithError, InputError
from hintsmith.library.options import ask
from hintsmith.rules.wording import counted
from hintsmith.sources.journal.store import damaged_copies, journal_path, load_journal
from hintsmith.sources.text import name_of, read_bytes

_WAYS_ON = "name another file, or pass --force to replace it."


def require_replaceable(file: Path, force: bool) -> None:
    """Raise if the file has games that the journal seems to have lost, or is the journal itself.

    A sound journal that lacks a few of the file's games has had them deleted, which is no loss.
    """
    if file.resolve() == journal_path().resolve():
        raise InputError("bad_request", "That file is the journal itself. Name another.")
    if force or not file.is_file() or not file.stat().st_size:
        return
    journal = load_journal()
    is_broken = bool(journal.notes) or not journal.games
    try:
        lacking = ask("journal_import", base64=read_bytes(file), journal=journal).added
    except HintsmithError:
        if not is_broken:
            return
        state = "damaged" if journal.notes else "empty"
        why = f"The journal is {state}, and {name_of(file)} may be a better copy."
        raise InputError("would_lose", f"{why} Look at it first, {_WAYS_ON}") from None
    if lacking > len(journal.games) or (lacking and (is_broken or damaged_copies())):
        why = f"{name_of(file)} has {counted(lacking, 'game')} that the journal lacks."
        raise InputError("would_lose", f"{why} Import it first, {_WAYS_ON}")
