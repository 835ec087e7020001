"""An album of screenshots, imported into the journal picture by picture."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from hintsmith.coach.merge import Added
from hintsmith.errors import InputError, NoFitError
from hintsmith.rules.wording import counted
from hintsmith.sources.text import name_of

_SUFFIXES = (".png", ".jpg", ".jpeg", ".webp", ".avif", ".gif", ".bmp", ".tif", ".tiff", ".heic")


@dataclass(frozen=True)
class Imported(Added):
    """What some pictures brought to the journal."""

    needs_a_look: tuple[dict[str, object], ...] = ()  # each with its `file` and its error's fields


def pictures_in(paths: Iterable[Path]) -> list[Path]:
    """The files, with each folder replaced by the pictures in it."""
    files = []
    for path in paths:
        if not path.is_dir():
            files.append(path)
            continue
        inside = [each for each in sorted(path.iterdir()) if not each.name.startswith(".")]
        if not (pictures := [each for each in inside if each.suffix.lower() in _SUFFIXES]):
            raise InputError("bad_file", f"The folder {name_of(path)} holds no pictures.")
        files += pictures
    return files


def import_each(files: Iterable[Path], keep: Callable[[Path], Added]) -> Imported:
    """Keep the games of each file in turn. One that fails is listed, and stops no other."""
    done: list[Added] = []
    failed = []
    for file in files:
        try:
            done.append(keep(file))
        except (InputError, NoFitError) as error:
            if error.code == "journal_off":
                raise
            failed.append({"file": name_of(file), **error.as_json()})
    return _summed(done, failed)


def _summed(done: Sequence[Added], failed: Sequence[dict[str, object]]) -> Imported:
    notes = [note for each in done for note in each.notes]
    if undated := sum(not game.date for each in done if each.added for game in each.games):
        notes.append(f"The past answers give no date for {counted(undated, 'game')}.")
    return Imported(
        added=sum(each.added for each in done),
        updated=sum(each.updated for each in done),
        known=sum(each.known for each in done),
        games=tuple(game for each in done for game in each.games),
        replaced=tuple(id for each in done for id in each.replaced),
        notes=tuple(dict.fromkeys(notes)),
        needs_a_look=tuple(failed),
    )
